import { checkSize } from './dimensions.js';
import { Packed } from './packed.js';
import { type Measures, Shape, type ShapeKind } from './shape.js';
import { CAPSULE, SPHERE } from './shape-layout.js';
import { shapeKind } from './shape-state.js';

const SPHERE_KIND = /* @__PURE__ */ shapeKind('sphere', ({ numbers }): Shape => sphereShape(numbers[0]));
const CAPSULE_KIND = /* @__PURE__ */ shapeKind(
  'capsule',
  ({ numbers }): Shape => capsuleShape(numbers[0], numbers[1]),
);

/** A ball about the origin. */
export function sphereShape(radius: number): Shape {
  checkSize('sphereShape', 'radius', radius);
  return roundShape(SPHERE_KIND, radius, 0);
}

/** A cylinder along Y with round ends. It is `2 * (halfHeight + radius)` tall. */
export function capsuleShape(radius: number, halfHeight: number): Shape {
  checkSize('capsuleShape', 'radius', radius);
  checkSize('capsuleShape', 'halfHeight', halfHeight);
  return roundShape(CAPSULE_KIND, radius, halfHeight);
}

function roundShape(kind: ShapeKind, radius: number, halfHeight: number): Shape {
  const squared = radius * radius;
  const cylinder = 2 * Math.PI * squared * halfHeight;
  const ends = (4 / 3) * Math.PI * squared * radius;
  const volume = cylinder + ends;
  const along = (cylinder * 0.5 * squared + ends * 0.4 * squared) / volume;
  const across =
    (cylinder * (squared / 4 + (halfHeight * halfHeight) / 3) +
      ends * (0.4 * squared + halfHeight * (halfHeight + 0.75 * radius))) /
    volume;
  const reach = halfHeight + radius;
  const measures: Measures = {
    volume,
    centreOfMass: [0, 0, 0],
    inertia: [across, along, across, 0, 0, 0],
    bounds: [-radius, -reach, -radius, radius, reach, radius],
    innerRadius: radius,
    outerRadius: reach,
  };
  const packed = new Packed(halfHeight > 0 ? CAPSULE : SPHERE, measures, radius);
  return new Shape({ kind, numbers: Float64Array.of(radius, halfHeight) }, measures, packed);
}
