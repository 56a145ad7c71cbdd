import { MAX_SPEED } from '../../dynamics/solver/solver-layout.js';
import { checkOptions, checkRange, MAX_COORDINATE, MAX_MAGNITUDE, refuse } from '../../storage/checks.js';
import { LOWER, MOTOR_MAX_FORCE, MOTOR_SPEED, MOTOR_TARGET, UPPER } from '../../storage/joint-layout.js';
import type { JointLimits, JointMotor } from './joint-options.js';

// Each checks its argument and writes it to a draft of a joint's row.

const MOTOR_KEYS = ['speed', 'maxForce', 'target'];

export function readLimits(
  caller: string,
  limits: JointLimits | null,
  isLength: boolean,
  draft: Float64Array,
): void {
  const lower = limits === null ? Number.NEGATIVE_INFINITY : limits?.[0];
  const upper = limits === null ? Number.POSITIVE_INFINITY : limits?.[1];
  const isPair =
    typeof lower === 'number' && typeof upper === 'number' && (limits === null || limits.length === 2);
  if (!isPair || !(lower <= upper && lower <= MAX_COORDINATE && upper >= -MAX_COORDINATE)) {
    refuse(caller, 'limits', '[least, greatest] or null', limits);
  }
  if (isLength && upper <= 0) refuse(caller, 'limits', 'a range that reaches above 0', limits);
  draft[LOWER] = lower;
  draft[UPPER] = upper;
}

export function readMotor(caller: string, motor: JointMotor | null, draft: Float64Array): void {
  draft[MOTOR_SPEED] = draft[MOTOR_MAX_FORCE] = 0;
  draft[MOTOR_TARGET] = Number.POSITIVE_INFINITY;
  if (motor === null) return;
  checkOptions(caller, 'motor', motor, MOTOR_KEYS);
  draft[MOTOR_SPEED] = checkRange(caller, 'motor.speed', motor.speed, -MAX_SPEED, MAX_SPEED);
  draft[MOTOR_MAX_FORCE] = checkRange(caller, 'motor.maxForce', motor.maxForce, 0, MAX_MAGNITUDE);
  if (motor.target === undefined) return;
  draft[MOTOR_TARGET] = checkRange(caller, 'motor.target', motor.target, -MAX_COORDINATE, MAX_COORDINATE);
}
