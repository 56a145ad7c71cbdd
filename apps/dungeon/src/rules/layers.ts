/** Stone, doors and bridges, which also stop a blow. */
export const SOLID = 1;
/** Fighters, the cart and things to throw. */
export const MOVING = 2;
const DEBRIS = 4;

/** Bones and splinters lie on the floor and on each other, but trip nobody. */
export const AS_DEBRIS = { layer: DEBRIS, mask: SOLID | DEBRIS };
