import { refuse } from '../storage/checks.js';
import { boxShape } from './box.js';
import { compoundShape } from './compound.js';
import { hullShape } from './hull.js';
import { meshShape } from './mesh.js';
import { capsuleShape, sphereShape } from './round.js';
import { PART_NUMBERS, type Shape, type ShapeSource } from './shape.js';

/** Makes a shape again, bit for bit. The source is checked as a user's arguments are. */
export function shapeFromSource({ kind, numbers, indices, parts = [] }: ShapeSource): Shape {
  switch (kind) {
    case 'box':
      return boxShape(numbers[0], numbers[1], numbers[2]);
    case 'sphere':
      return sphereShape(numbers[0]);
    case 'capsule':
      return capsuleShape(numbers[0], numbers[1]);
    case 'hull':
      return hullShape(numbers);
    case 'mesh':
      return meshShape(numbers, indices);
    case 'compound':
      return compoundShape(
        parts.map((shape, index) => {
          const own = numbers.subarray(PART_NUMBERS * index, PART_NUMBERS * (index + 1));
          const friction = own[7] < 0 ? undefined : own[7];
          return { shape, position: own.subarray(0, 3), rotation: own.subarray(3, 7), friction };
        }),
      );
    default:
      return refuse('shape', 'kind', 'a kind of shape', kind);
  }
}
