import { checkSize } from './dimensions.js';
import { Packed } from './packed.js';
import { type Measures, Shape } from './shape.js';
import { BOX } from './shape-layout.js';
import { shapeKind } from './shape-state.js';

const KIND = /* @__PURE__ */ shapeKind('box', ({ numbers: [x, y, z] }): Shape => boxShape(x, y, z));

/** A box about the origin, from its half extents in metres. */
export function boxShape(halfX: number, halfY: number, halfZ: number): Shape {
  checkSize('boxShape', 'halfX', halfX);
  checkSize('boxShape', 'halfY', halfY);
  checkSize('boxShape', 'halfZ', halfZ);
  const [xx, yy, zz] = [halfX * halfX, halfY * halfY, halfZ * halfZ];
  const measures: Measures = {
    volume: 8 * halfX * halfY * halfZ,
    centreOfMass: [0, 0, 0],
    inertia: [(yy + zz) / 3, (xx + zz) / 3, (xx + yy) / 3, 0, 0, 0],
    bounds: [-halfX, -halfY, -halfZ, halfX, halfY, halfZ],
    innerRadius: Math.min(halfX, halfY, halfZ),
    outerRadius: Math.sqrt(xx + yy + zz),
  };
  return new Shape(
    { kind: KIND, numbers: Float64Array.of(halfX, halfY, halfZ) },
    measures,
    new Packed(BOX, measures),
  );
}
