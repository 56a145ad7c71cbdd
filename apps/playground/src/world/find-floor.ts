import type { Triangles, Vec3 } from '@drift/gltf';
import { CastHit, CharacterController, capsuleShape, PhysicsWorld, type Shape } from '@drift/physics';

interface Face {
  centre: Vec3;
  area: number;
  /** The y of its unit normal. */
  upness: number;
}

const STOREY = 0.5;
const WALKABLE = 0.8;
const TRIES_PER_STOREY = 200;
/** Lets the capsule clear a slope or a bump. */
const LIFT = 0.2;

function faceOf({ positions, indices }: Triangles, triangle: number): Face {
  const [a, b, c] = [0, 1, 2].map((corner) => indices[triangle * 3 + corner] * 3);
  const [ux, uy, uz] = [0, 1, 2].map((axis) => positions[b + axis] - positions[a + axis]);
  const [vx, vy, vz] = [0, 1, 2].map((axis) => positions[c + axis] - positions[a + axis]);
  const twiceArea = Math.hypot(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
  return {
    centre: [0, 1, 2].map(
      (axis) => (positions[a + axis] + positions[b + axis] + positions[c + axis]) / 3,
    ) as Vec3,
    area: twiceArea / 2,
    upness: (uz * vx - ux * vz) / twiceArea,
  };
}

/** Walkable faces grouped by height. Large storeys come first, lowest first: a floor before its roof. */
function storeysOf(triangles: Triangles): Face[][] {
  const storeys = new Map<number, { height: number; area: number; faces: Face[] }>();
  let largest = 0;
  for (let triangle = 0; triangle * 3 < triangles.indices.length; triangle++) {
    const face = faceOf(triangles, triangle);
    if (!(face.upness > WALKABLE)) continue;
    const height = Math.round(face.centre[1] / STOREY);
    const storey = storeys.get(height) ?? { height, area: 0, faces: [] };
    storeys.set(height, storey);
    storey.faces.push(face);
    storey.area += face.area;
    largest = Math.max(largest, storey.area);
  }
  const rank = (area: number): number => Math.min(area, largest / 2);
  return [...storeys.values()]
    .sort((a, b) => rank(b.area) - rank(a.area) || a.height - b.height)
    .map(({ faces }) => faces);
}

/** For a level that marks no spawn point: a spot on its main floor, near the middle, with room to stand. */
export function findFloor(triangles: Triangles, shape: Shape): Vec3 {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape });
  const { radius, halfHeight } = new CharacterController();
  const capsule = capsuleShape(radius, halfHeight);
  const hit = new CastHit();
  const hasRoom = ({ centre: [x, y, z] }: Face): boolean => {
    const centre = [x, y + LIFT + radius + halfHeight, z];
    if (physics.overlap(capsule, centre, null, []) > 0) return false;
    // Seeing the back of a surface overhead means being inside something.
    return !physics.castRay(centre, [0, 1, 0], 1e6, hit) || faceOf(triangles, hit.triangle).upness < 0;
  };

  const [minX, , minZ, maxX, top, maxZ] = shape.bounds;
  const middle: Vec3 = [(minX + maxX) / 2, top, (minZ + maxZ) / 2];
  const distance = ({ centre }: Face): number => Math.hypot(centre[0] - middle[0], centre[2] - middle[2]);
  for (const faces of storeysOf(triangles)) {
    // Slivers are mostly rims and bevels, so they come last.
    const sliver = faces.reduce((sum, { area }) => sum + area, 0) / faces.length / 2;
    faces.sort((a, b) => Number(a.area < sliver) - Number(b.area < sliver) || distance(a) - distance(b));
    const stride = Math.ceil(faces.length / TRIES_PER_STOREY);
    const face = faces.find((face, i) => i % stride === 0 && hasRoom(face));
    if (face) return face.centre;
  }
  return middle;
}
