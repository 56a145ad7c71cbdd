import { NavMesh } from '@drift/navigation';
import { bakeNavMesh } from '@drift/navigation/bake';
import { meshShape } from '@drift/physics';

/** A floor 16 m square, and a wall across it with a gate from x = 4 to 6. */
const QUADS = [
  [-8, 0, -8, -8, 0, 8, 8, 0, 8, 8, 0, -8],
  [-8, 0, 0, 4, 0, 0, 4, 3, 0, -8, 3, 0],
  [6, 0, 0, 8, 0, 0, 8, 3, 0, 6, 3, 0],
];
const positions = Float32Array.from(QUADS.flat());
const indices = Uint32Array.from(QUADS.flatMap((_, quad) => [0, 1, 2, 0, 2, 3].map((at) => 4 * quad + at)));

// #region bake
const areas = { Gate: { min: [4, 0, -0.1], max: [6, 3, 0.1] } };
export const navMesh = new NavMesh(bakeNavMesh({ positions, indices }, { areas }));
// #endregion bake

export const solid = meshShape(positions, indices);
