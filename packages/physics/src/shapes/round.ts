import { Convex, POINT, SEGMENT } from './convex.js';
import { checkSize } from './dimensions.js';
import { ConvexShape, type Shape, type ShapeKind } from './shape.js';
import { shapeKind } from './shape-state.js';

const SPHERE = /* @__PURE__ */ shapeKind('sphere', ({ numbers }): Shape => sphereShape(numbers[0]));
const CAPSULE = /* @__PURE__ */ shapeKind(
  'capsule',
  ({ numbers }): Shape => capsuleShape(numbers[0], numbers[1]),
);

/** A ball about the origin. */
export function sphereShape(radius: number): Shape {
  checkSize('sphereShape', 'radius', radius);
  return roundShape(SPHERE, radius, 0);
}

/** A cylinder along Y with round ends. It is `2 * (halfHeight + radius)` tall. */
export function capsuleShape(radius: number, halfHeight: number): Shape {
  checkSize('capsuleShape', 'radius', radius);
  checkSize('capsuleShape', 'halfHeight', halfHeight);
  return roundShape(CAPSULE, radius, halfHeight);
}

function roundShape(kind: ShapeKind, radius: number, halfHeight: number): Shape {
  const convex =
    halfHeight > 0
      ? new Convex(SEGMENT, Float64Array.of(0, -halfHeight, 0, 0, halfHeight, 0))
      : new Convex(POINT);
  convex.radius = radius;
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
  return new ConvexShape({ kind, numbers: Float64Array.of(radius, halfHeight) }, convex, {
    volume,
    centreOfMass: [0, 0, 0],
    inertia: [across, along, across, 0, 0, 0],
    bounds: [-radius, -reach, -radius, radius, reach, radius],
    innerRadius: radius,
    outerRadius: reach,
  });
}
