import { boxShape, capsuleShape, compoundShape, cylinderShape, hullShape, sphereShape } from '@drift/physics';

const SHAPES = {
  box: ({ extents }) => boxShape(...extents),
  sphere: ({ radius }) => sphereShape(radius),
  capsule: ({ radius, halfHeight }) => capsuleShape(radius, halfHeight),
  cylinder: ({ radius, halfHeight }) => cylinderShape(radius, halfHeight),
  hull: ({ points }) => hullShape(points),
  compound: ({ parts }) => compoundShape(parts.map((part) => ({ ...part, shape: shapeOf(part.shape) }))),
};

export const shapeOf = (description) => SHAPES[description.kind](description);
