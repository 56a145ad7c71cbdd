import { Convex, topology } from './convex.js';
import { checkSize } from './dimensions.js';
import { ConvexShape, type Shape } from './shape.js';
import { shapeKind } from './shape-state.js';

// Bits 0, 1 and 2 of a vertex's index are set where its x, y and z are negative. Faces go +x, -x, +y, -y, +z, -z.
const BOX = topology(
  8,
  [
    [0, 2, 6, 4],
    [1, 5, 7, 3],
    [0, 4, 5, 1],
    [2, 3, 7, 6],
    [0, 1, 3, 2],
    [4, 6, 7, 5],
  ],
  [
    [0, 1, 2, 4, 2, 3, 3, 4, 4, 5, 2, 5, 6, 7, 3, 5],
    [0, 2, 0, 4, 1, 3, 1, 4, 4, 6, 0, 5, 5, 7, 1, 5],
    [0, 4, 0, 2, 1, 5, 1, 2, 2, 6, 0, 3, 3, 7, 1, 3],
  ].flat(),
);

const KIND = /* @__PURE__ */ shapeKind('box', ({ numbers: [x, y, z] }): Shape => boxShape(x, y, z));

/** A box about the origin, from its half extents in metres. */
export function boxShape(halfX: number, halfY: number, halfZ: number): Shape {
  checkSize('boxShape', 'halfX', halfX);
  checkSize('boxShape', 'halfY', halfY);
  checkSize('boxShape', 'halfZ', halfZ);
  const half = [halfX, halfY, halfZ];
  const convex = new Convex(BOX);
  convex.isBox = true;
  half.forEach((extent, axis) => {
    for (let i = 0; i < 8; i++) convex.vertices[3 * i + axis] = (i >> axis) & 1 ? -extent : extent;
    convex.planes[8 * axis + axis] = 1;
    convex.planes[8 * axis + 4 + axis] = -1;
    convex.planes[8 * axis + 3] = convex.planes[8 * axis + 7] = extent;
  });
  const [xx, yy, zz] = half.map((extent) => extent * extent);
  return new ConvexShape({ kind: KIND, numbers: Float64Array.from(half) }, convex, {
    volume: 8 * halfX * halfY * halfZ,
    centreOfMass: [0, 0, 0],
    inertia: [(yy + zz) / 3, (xx + zz) / 3, (xx + yy) / 3, 0, 0, 0],
    bounds: [-halfX, -halfY, -halfZ, halfX, halfY, halfZ],
    innerRadius: Math.min(halfX, halfY, halfZ),
    outerRadius: Math.sqrt(xx + yy + zz),
  });
}
