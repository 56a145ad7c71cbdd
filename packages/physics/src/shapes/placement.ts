import type { Pose } from '../geometry/collision/pose.js';
import { MAX_COORDINATE, readNumbers, readRotation, refuse } from '../storage/checks.js';
import { Shape } from './shape.js';

const NO_ROTATION = [0, 0, 0, 1];
const numbers = /* @__PURE__ */ new Float64Array(4);

/** Checks a shape and where the user puts it, and loads that into `out`. */
export function readPlacement(
  caller: string,
  shape: Shape,
  position: ArrayLike<number>,
  rotation: ArrayLike<number> | null | undefined,
  out: Pose,
): void {
  if (!(shape instanceof Shape)) refuse(caller, 'shape', 'a shape, such as boxShape(1, 1, 1)', shape);
  readNumbers(caller, 'position', position, 3, MAX_COORDINATE, numbers);
  out.x = numbers[0];
  out.y = numbers[1];
  out.z = numbers[2];
  out.setRotation(readRotation(caller, rotation ?? NO_ROTATION, numbers), 0);
}
