import { MAX_SPEED } from '../../../src/storage/body-layout';
import { add, all, max, min, mul, plus, sub } from '../../storage/lanes';
import { Group } from '../group';
import { allX, allY } from '../quads';
import { ROW_BYTES, rowAt } from './row';

/** In rad/s. Within a step, a spin may pass MAX_SPIN; this only keeps it finite. */
const WILDEST_SPIN: f32 = 1e6;

/**
 * Applies gravity, forces and damping. It also repeats what the contacts did to each body in the last
 * substep, which is their warm start, without visiting them.
 */
export function integrateVelocities(group: Group): void {
  const h = all(group.h);
  for (let at = group.rows + ROW_BYTES, end = group.rowsEnd; at < end; at += ROW_BYTES) {
    const row = rowAt(at);
    const velocity = within(mul(plus(row.velocity, h, row.acceleration), allX(row.kept)), <f32>MAX_SPEED);
    const spin = within(mul(plus(row.spin, h, row.spinUp), allY(row.kept)), WILDEST_SPIN);
    row.velocity = add(velocity, sub(row.velocity, row.freeVelocity));
    row.spin = add(spin, sub(row.spin, row.freeSpin));
    row.freeVelocity = velocity;
    row.freeSpin = spin;
  }
}

/** Stops the next `integrateVelocities` from repeating anything. */
export function forgetContacts(group: Group): void {
  for (let at = group.rows; at < group.rowsEnd; at += ROW_BYTES) {
    const row = rowAt(at);
    row.freeVelocity = row.velocity;
    row.freeSpin = row.spin;
  }
}

export function integratePositions(group: Group): void {
  const h = all(group.h);
  for (let at = group.rows + ROW_BYTES, end = group.rowsEnd; at < end; at += ROW_BYTES) {
    const row = rowAt(at);
    row.shift = plus(row.shift, row.velocity, h);
    row.turn = plus(row.turn, row.spin, h);
  }
}

function within(value: v128, limit: f32): v128 {
  return max(min(value, all(limit)), all(-limit));
}
