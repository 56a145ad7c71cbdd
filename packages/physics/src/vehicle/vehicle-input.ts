import { checkBoolean, checkOptions, refuse } from '../storage/checks.js';

/** What the driver does for one step. Numbers past their range are held to it. */
export interface VehicleInput {
  /** From −1 to 1. Against the way that the vehicle is rolling it brakes, so two keys are enough. 0 by default. */
  throttle?: number;
  /** From −1, full left, to 1, full right. 0 by default. */
  steer?: number;
  /** From 0 to 1. 0 by default. */
  brake?: number;
  /** Locks the back wheels. False by default. */
  handbrake?: boolean;
}

const KEYS = ['throttle', 'steer', 'brake', 'handbrake'];

/** Checks the input, and copies it to `out` with every field set. */
export function readInput(input: VehicleInput, out: Required<VehicleInput>): void {
  checkOptions('drive', 'input', input, KEYS);
  // A default in a pattern would box the numbers.
  out.throttle = out.steer = out.brake = 0;
  if (isNumber('throttle', input.throttle)) out.throttle = Math.max(-1, Math.min(1, input.throttle));
  if (isNumber('steer', input.steer)) out.steer = Math.max(-1, Math.min(1, input.steer));
  if (isNumber('brake', input.brake)) out.brake = Math.max(0, Math.min(1, input.brake));
  out.handbrake = input.handbrake !== undefined && checkBoolean('drive', 'handbrake', input.handbrake);
}

function isNumber(name: string, value: unknown): value is number {
  return value !== undefined && (Number.isFinite(value) || refuse('drive', name, 'a finite number', value));
}
