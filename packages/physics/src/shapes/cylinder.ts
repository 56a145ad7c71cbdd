import { checkSize } from './dimensions.js';
import { Packed } from './packed.js';
import { type Measures, Shape } from './shape.js';
import { CYLINDER } from './shape-layout.js';
import { shapeKind } from './shape-state.js';

const KIND = /* @__PURE__ */ shapeKind(
  'cylinder',
  ({ numbers }): Shape => cylinderShape(numbers[0], numbers[1]),
);

/** A cylinder along Y with flat ends. It is truly round, and `2 * halfHeight` tall. */
export function cylinderShape(radius: number, halfHeight: number): Shape {
  checkSize('cylinderShape', 'radius', radius);
  checkSize('cylinderShape', 'halfHeight', halfHeight);
  const squared = radius * radius;
  const across = squared / 4 + (halfHeight * halfHeight) / 3;
  const measures: Measures = {
    volume: 2 * Math.PI * squared * halfHeight,
    centreOfMass: [0, 0, 0],
    inertia: [across, squared / 2, across, 0, 0, 0],
    bounds: [-radius, -halfHeight, -radius, radius, halfHeight, radius],
    innerRadius: Math.min(radius, halfHeight),
    outerRadius: Math.sqrt(squared + halfHeight * halfHeight),
  };
  return new Shape(
    { kind: KIND, numbers: Float64Array.of(radius, halfHeight) },
    measures,
    new Packed(CYLINDER, measures),
  );
}
