// Solves a run of lines at once, by the factors L·D·Lᵀ of their matrix. A row of L has entries only from the first
// line that it shares a body with. Lines are named by their addresses, and by their offsets in arrays of float64.
import { coupling, LINE_BYTES, lineAt, push, speedOf } from './line';
import { Mechanism } from './mechanism';

function offsetOf(mechanism: Mechanism, line: usize): usize {
  return ((line - mechanism.lines) / LINE_BYTES) << 3;
}

/** Puts the factors at `room`, and returns where they end. @noinline */
export function factorise(mechanism: Mechanism, start: usize, end: usize, room: usize): usize {
  const pivots = mechanism.pivots;
  // The row in hand, times D.
  const scaled = mechanism.forward;
  let offset = offsetOf(mechanism, start);
  for (let at = start; at < end; at += LINE_BYTES, offset += 8) {
    const line = lineAt(at);
    const first = offsetOf(mechanism, line.firstShared);
    const factors = room - first;
    let pivot = coupling(line, line);
    for (let k = first, otherAt = line.firstShared; k < offset; k += 8, otherAt += LINE_BYTES) {
      const other = lineAt(otherAt);
      const ofOther = other.factors;
      let entry = coupling(line, other);
      for (let j = max(first, other.first); j < k; j += 8)
        entry -= load<f64>(scaled + j) * load<f64>(ofOther + j);
      const factor = entry * load<f64>(pivots + k);
      store<f64>(scaled + k, entry);
      store<f64>(factors + k, factor);
      pivot -= entry * factor;
    }
    // Lines that others imply leave only rounding, of either sign.
    if (pivot < 0) pivot = 0;
    line.pivot = <f32>pivot;
    line.first = line.isActive ? first : offset;
    line.factors = factors;
    store<f64>(pivots + offset, line.isActive ? 1 / (pivot + line.give) : 0);
    room = factors + offset;
  }
  return room;
}

/** Gives each active line its speed: with `corrects`, one that also closes its error. @noinline */
export function substitute(mechanism: Mechanism, start: usize, end: usize, corrects: bool): void {
  const forward = mechanism.forward;
  const backward = mechanism.backward;
  let offset = offsetOf(mechanism, start);
  for (let at = start; at < end; at += LINE_BYTES, offset += 8) {
    const line = lineAt(at);
    const factors = line.factors;
    let missing = line.target - speedOf(line);
    if (corrects || line.isSpring) missing += line.correction - <f64>line.give * line.impulse;
    for (let k = line.first; k < offset; k += 8) missing -= load<f64>(factors + k) * load<f64>(forward + k);
    store<f64>(forward + offset, missing);
    store<f64>(backward + offset, missing * load<f64>(mechanism.pivots + offset));
  }
  for (let at = end; at > start; ) {
    at -= LINE_BYTES;
    offset -= 8;
    const line = lineAt(at);
    const factors = line.factors;
    const impulse = load<f64>(backward + offset);
    for (let k = line.first; k < offset; k += 8) {
      store<f64>(backward + k, load<f64>(backward + k) - load<f64>(factors + k) * impulse);
    }
    push(line, impulse);
  }
}
