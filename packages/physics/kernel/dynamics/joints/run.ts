// Solves a run of lines, some of which have bounds, by the method of active sets. A solution that passes a bound is
// followed only as far as that. Each revision then lowers the energy, so they cannot go round in circles, and whichever
// is the last is safe to use.
import { factorise, roomOf, substitute } from './factors';
import { hold, LINE_BYTES, Line, lineAt, pushOnce, speedOf } from './line';
import { Mechanism } from './mechanism';

/** A limit, or a motor, changes between holding and not once it is wrong by this speed, in m/s or rad/s. */
const TOLERANCE = 0.02;
const MOTOR_TOLERANCE = 0.001;
/** How often one solving may revise which lines hold; and until when that may bring one in. */
const MAX_REVISIONS = 40;
const MAX_RECALLS = 30;

/** Lines that are `isNew` get their factors at `room`. Returns where those end. @noinline */
export function solveRun(
  mechanism: Mechanism,
  start: usize,
  end: usize,
  room: usize,
  corrects: bool,
  isNew: bool,
): usize {
  let isBounded = false;
  for (let at = start; at < end; at += LINE_BYTES) {
    const line = lineAt(at);
    if (line.isBounded) isBounded = true;
    if (!line.isActive && line.impulse !== line.held) hold(line, line.held);
  }
  const roomEnd = isNew ? factorise(mechanism, start, end, room) : room;
  for (let revision = 0; ; revision++) {
    substitute(mechanism, start, end, corrects);
    if (!isBounded || revision === MAX_REVISIONS) break;
    let changed = stopAtBound(start, end);
    if (!changed && revision < MAX_RECALLS) changed = recall(start, end, corrects);
    if (!changed) break;
    factorise(mechanism, changed, end, roomOf(mechanism, lineAt(changed)));
  }
  return roomEnd;
}

/** Goes back to where a line first passed a bound, and takes that out of the system. Returns the first such, or 0. */
function stopAtBound(start: usize, end: usize): usize {
  let share: f32 = 1;
  let first: usize = 0;
  for (let at = start; at < end; at += LINE_BYTES) {
    const own = shareWithin(lineAt(at));
    if (!(own < share)) continue;
    share = own;
    first = at;
  }
  for (let at = start; first && at < end; at += LINE_BYTES) {
    const line = lineAt(at);
    if (shareWithin(line) === share) hold(line, line.impulse < line.least ? line.least : line.most);
    else if (line.isActive) pushOnce(line, (<f64>share - 1) * line.change);
  }
  return first;
}

/** The share of its last change that keeps a line within its bounds. */
function shareWithin(line: Line): f32 {
  if (!line.isBounded || !line.isActive) return 1;
  const excess = line.impulse < line.least ? line.least - line.impulse : line.impulse - line.most;
  if (excess * line.mobility <= TOLERANCE && (line.least === 0 || excess <= <f32>0.01 * line.most)) return 1;
  return max<f32>(0, 1 - excess / <f32>abs(line.change));
}

/** Brings in the limits and motors that are wanted. Returns the first, or 0. */
function recall(start: usize, end: usize, corrects: bool): usize {
  let first: usize = 0;
  for (let at = start; at < end; at += LINE_BYTES) {
    const line = lineAt(at);
    if (!line.isBounded || line.isActive) continue;
    const missing = line.target + (corrects ? line.correction - line.give * line.impulse : 0) - speedOf(line);
    if (!((line.held > 0 ? -missing : missing) > (line.least < 0 ? MOTOR_TOLERANCE : TOLERANCE))) continue;
    line.isActive = true;
    if (!first) first = at;
  }
  return first;
}
