// Solves a run of lines at once, by the factors L·D·Lᵀ of their matrix. A row of L has entries only from the first
// line that it shares a body with. Lines are named by their addresses, and by their offsets in arrays of float64.
import { couplings, LINE_BYTES, Line, lineAt, push, speedOf } from './line';
import { Mechanism } from './mechanism';

function offsetOf(mechanism: Mechanism, line: usize): usize {
  return ((line - mechanism.lines) / LINE_BYTES) << 3;
}

/** Where a line's row of the factors begins. */
export function roomOf(mechanism: Mechanism, line: Line): usize {
  return line.factors + offsetOf(mechanism, line.firstShared);
}

// Two lines of one joint are taken side by side, in the halves of a vector. An odd one is paired with itself.
/** Puts the factors at `room`, and returns where they end. @noinline */
export function factorise(mechanism: Mechanism, start: usize, end: usize, room: usize): usize {
  const pivots = mechanism.pivots;
  // The rows in hand, times D. It takes the room of both `forward` and `backward`.
  const scaled = mechanism.forward;
  let offset = offsetOf(mechanism, start);
  for (let at = start; at < end; ) {
    const line = lineAt(at);
    const next = lineAt(at + LINE_BYTES);
    const isPair =
      at + LINE_BYTES < end &&
      next.a === line.a &&
      next.b === line.b &&
      next.firstShared === line.firstShared;
    const partner = isPair ? next : line;
    const first = offsetOf(mechanism, line.firstShared);
    const factors = room - first;
    const partnerFactors = isPair ? factors + offset - first : factors;
    let pivot = f64x2(line.mobility, partner.mobility);
    let between = isPair ? f64x2.extract_lane(couplings(line, partner, line), 1) : 0;
    for (let k = first, otherAt = line.firstShared; k < offset; k += 8, otherAt += LINE_BYTES) {
      const other = lineAt(otherAt);
      const ofOther = other.factors;
      let entry = other.isActive ? couplings(line, partner, other) : f64x2.splat(0);
      for (let j = max(first, other.first); j < k; j += 8) {
        entry = f64x2.sub(entry, f64x2.mul(v128.load(scaled + 2 * j), v128.load64_splat(ofOther + j)));
      }
      const factor = f64x2.mul(entry, v128.load64_splat(pivots + k));
      v128.store(scaled + 2 * k, entry);
      store<f64>(factors + k, f64x2.extract_lane(factor, 0));
      store<f64>(partnerFactors + k, f64x2.extract_lane(factor, 1));
      pivot = f64x2.sub(pivot, f64x2.mul(entry, factor));
      between -= f64x2.extract_lane(entry, 1) * f64x2.extract_lane(factor, 0);
    }
    const inverse = closeRow(line, f64x2.extract_lane(pivot, 0), factors, first, offset);
    store<f64>(pivots + offset, inverse);
    if (isPair) {
      store<f64>(partnerFactors + offset, between * inverse);
      offset += 8;
      at += LINE_BYTES;
      const rest = f64x2.extract_lane(pivot, 1) - between * between * inverse;
      store<f64>(pivots + offset, closeRow(partner, rest, partnerFactors, first, offset));
    }
    room = partnerFactors + offset;
    offset += 8;
    at += LINE_BYTES;
  }
  return room;
}

/** Returns the inverse of the line's entry in D, which is 0 for one that is out of the system. */
function closeRow(line: Line, pivot: f64, factors: usize, first: usize, offset: usize): f64 {
  // Lines that others imply leave only rounding, of either sign.
  const mobility = pivot > 0 ? pivot : 0;
  line.pivot = <f32>mobility;
  line.first = line.isActive ? first : offset;
  line.factors = factors;
  return line.isActive ? 1 / (mobility + line.give) : 0;
}

/** Gives each active line its speed: with `corrects`, one that also closes its error. */
export function substitute(mechanism: Mechanism, start: usize, end: usize, corrects: bool): void {
  const forward = mechanism.forward;
  const backward = mechanism.backward;
  let offset = offsetOf(mechanism, start);
  for (let at = start; at < end; at += LINE_BYTES, offset += 8) {
    const line = lineAt(at);
    const factors = line.factors;
    let missing = line.isActive ? line.target - speedOf(line) : 0;
    if (corrects || line.isSpring) missing += line.correction - <f64>line.give * line.impulse;
    for (let k = line.first; k < offset; k += 8) missing -= load<f64>(factors + k) * load<f64>(forward + k);
    store<f64>(forward + offset, missing);
    store<f64>(backward + offset, missing * load<f64>(mechanism.pivots + offset));
  }
  for (let at = end; at > start; ) {
    at -= LINE_BYTES;
    offset -= 8;
    const line = lineAt(at);
    if (!line.isActive) continue;
    const factors = line.factors;
    const impulse = load<f64>(backward + offset);
    for (let k = line.first; k < offset; k += 8) {
      store<f64>(backward + k, load<f64>(backward + k) - load<f64>(factors + k) * impulse);
    }
    line.change = impulse;
    push(line, impulse);
  }
}
