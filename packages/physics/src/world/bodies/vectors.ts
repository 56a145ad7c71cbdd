/** A point or a direction. */
export type Vec3 = [number, number, number];
/** A rotation, as a quaternion [x, y, z, w]. */
export type Quat = [number, number, number, number];
/** A plain or typed array that a result is written to. */
export type NumberArray = { [index: number]: number; readonly length: number };
