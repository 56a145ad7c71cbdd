import { MAX_SPEED } from '../../storage/body-layout.js';
import { checkOptions, checkRange, MAX_COORDINATE, MAX_MAGNITUDE, refuse } from '../../storage/checks.js';
import {
  LOWER,
  MOTOR_MAX_FORCE,
  MOTOR_SPEED,
  MOTOR_TARGET,
  SPRING_DAMPING,
  SPRING_REST,
  SPRING_STIFFNESS,
  UPPER,
} from '../../storage/joint-layout.js';
import type { JointLimits, JointMotor, JointSpring } from './joint-options.js';

// Each checks its argument and writes it to a draft of a joint's row.

const MOTOR_KEYS = ['speed', 'maxForce', 'target'];
const SPRING_KEYS = ['stiffness', 'damping', 'rest'];

export function readLimits(
  caller: string,
  limits: JointLimits | null,
  isLength: boolean,
  draft: Float64Array,
): void {
  const lower = limits === null ? -Infinity : limits?.[0];
  const upper = limits === null ? Infinity : limits?.[1];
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
  draft[MOTOR_TARGET] = Infinity;
  if (motor === null) return;
  checkOptions(caller, 'motor', motor, MOTOR_KEYS);
  draft[MOTOR_SPEED] = checkRange(caller, 'motor.speed', motor.speed, -MAX_SPEED, MAX_SPEED);
  draft[MOTOR_MAX_FORCE] = checkRange(caller, 'motor.maxForce', motor.maxForce, 0, MAX_MAGNITUDE);
  if (motor.target === undefined) return;
  draft[MOTOR_TARGET] = checkRange(caller, 'motor.target', motor.target, -MAX_COORDINATE, MAX_COORDINATE);
}

export function readSpring(
  caller: string,
  spring: JointSpring | null,
  defaultRest: number,
  draft: Float64Array,
): void {
  draft[SPRING_STIFFNESS] = draft[SPRING_DAMPING] = draft[SPRING_REST] = 0;
  if (spring === null) return;
  checkOptions(caller, 'spring', spring, SPRING_KEYS);
  const { stiffness, damping = 0, rest = defaultRest } = spring;
  draft[SPRING_STIFFNESS] = checkRange(caller, 'spring.stiffness', stiffness, 0, MAX_MAGNITUDE);
  draft[SPRING_DAMPING] = checkRange(caller, 'spring.damping', damping, 0, MAX_MAGNITUDE);
  draft[SPRING_REST] = checkRange(caller, 'spring.rest', rest, -MAX_COORDINATE, MAX_COORDINATE);
}

/** Returns a force or torque at which to break. */
export function checkStrength(caller: string, name: string, strength: number): number {
  if (!(typeof strength === 'number' && strength >= 0))
    refuse(caller, name, 'a number from 0 to Infinity', strength);
  return strength;
}
