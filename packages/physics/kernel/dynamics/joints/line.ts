import { Row, rowAt } from '../bodies/row';
import { wideXY } from '../quads';
import { Joint, Limb, Mechanism } from './mechanism';

/**
 * One equation of a mechanism: an impulse along a line must give it a speed.
 * Its vectors are three pairs of float64 for each body: linear x and y, angular x and y, linear and angular z.
 */
@unmanaged
export class Line {
  jacobianA0: v128;
  jacobianA1: v128;
  jacobianA2: v128;
  jacobianB0: v128;
  jacobianB1: v128;
  jacobianB2: v128;
  /** The change of velocities for a unit impulse. */
  responseA0: v128;
  responseA1: v128;
  responseA2: v128;
  responseB0: v128;
  responseB1: v128;
  responseB2: v128;
  /** The direction of its impulse on A. */
  axis: v128;
  impulse: f32;
  /** speed = target + correction − give × impulse. The last two close an error, and are taken out again. */
  target: f32;
  correction: f32;
  give: f32;
  /** The bounds of the impulse. While the line is out of the system, the impulse is `held` at one of them. */
  least: f32;
  most: f32;
  held: f32;
  isActive: bool;
  isAngular: bool;
  isBounded: bool;
  /** A spring's correction is a real force, and stays. */
  isSpring: bool;
  /** Its inverse mass, were it alone. */
  mobility: f64;
  /** What the last solving added to its impulse. */
  change: f64;
  a: Limb;
  b: Limb;
  /** The cell of the joint's row that keeps its force. */
  field: i32;
  /** The first line that its row of the factors has an entry for, and where the entry for line 0 would be. */
  first: usize;
  factors: usize;
  /** The first line that it shares a body with. */
  firstShared: usize;
  /** Its inverse mass while the lines before it hold. */
  pivot: f32;
  /** Its speed before it was solved. */
  speed: f32;
}

export const LINE_BYTES: usize = (offsetof<Line>() + 15) & ~15;

export function lineAt(address: usize): Line {
  return changetype<Line>(address);
}

function zPair(linear: v128, angular: v128): v128 {
  return wideXY(f32x4.shuffle(linear, angular, 2, 6, 2, 6));
}

function times(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Half of a product of two vectors: the part of one body, as a pair that is still to be summed. */
function product(first: usize, second: usize): v128 {
  const sum = f64x2.mul(v128.load(first), v128.load(second));
  return times(
    times(sum, v128.load(first, 16), v128.load(second, 16)),
    v128.load(first, 32),
    v128.load(second, 32),
  );
}

const SIDE_B: usize = offsetof<Line>('jacobianB0');
const RESPONSE: usize = offsetof<Line>('responseA0');

/** Writes one body's part of the Jacobian and of the response. */
function writeSide(side: usize, row: Row, linear: v128, angular: v128): void {
  const xy = wideXY(angular);
  const z = zPair(linear, angular);
  const ax = f64x2.shuffle(xy, xy, 0, 0);
  const ay = f64x2.shuffle(xy, xy, 1, 1);
  const az = f64x2.shuffle(z, z, 1, 1);
  // Read from one triangle of the inertia, since the factors need it symmetric to the last bit.
  const ofX = wideXY(row.inertiaX);
  const ofY = wideXY(f32x4.shuffle(row.inertiaX, row.inertiaY, 1, 5, 1, 5));
  const ofZ = wideXY(row.inertiaZ);
  const shear = f64x2.mul(ofZ, xy);
  v128.store(side, wideXY(linear));
  v128.store(side, xy, 16);
  v128.store(side, z, 32);
  v128.store(side, f64x2.mul(wideXY(linear), wideXY(row.inverseMass)), RESPONSE);
  v128.store(side, times(times(f64x2.mul(ofX, ax), ofY, ay), ofZ, az), RESPONSE + 16);
  v128.store(side, times(f64x2(0, total(shear)), zPair(row.inverseMass, row.inertiaZ), z), RESPONSE + 32);
}

/** Adds a line that holds its speed at 0. A gets `linear` and `angularA`, and B the opposite of `linear` and `angularB`. */
export function addLine(
  mechanism: Mechanism,
  joint: Joint,
  linear: v128,
  angularA: v128,
  angularB: v128,
): Line {
  const at = mechanism.linesEnd;
  const line = lineAt(at);
  mechanism.linesEnd = at + LINE_BYTES;
  writeSide(at, rowAt(joint.a.row), linear, angularA);
  writeSide(at + SIDE_B, rowAt(joint.b.row), f32x4.neg(linear), f32x4.neg(angularB));
  line.mobility = mobilityOf(at);
  line.a = joint.a;
  line.b = joint.b;
  line.speed = <f32>speedOf(line);
  line.firstShared = joint.first.lines;
  v128.store(at, i32x4.splat(0), offsetof<Line>('impulse'));
  v128.store(at, i32x4(0, 0, 0, 1), offsetof<Line>('least'));
  return line;
}

function mobilityOf(at: usize): f64 {
  return total(f64x2.add(product(at, at + RESPONSE), product(at + SIDE_B, at + SIDE_B + RESPONSE)));
}

/** Follows a change of its bodies' masses. */
export function reweighLine(at: usize): void {
  const line = lineAt(at);
  for (let i: usize = 0; i < 2 * SIDE_B; i += 8) {
    const limb = i < SIDE_B ? line.a : line.b;
    store<f64>(at + i, load<f64>(at + i, RESPONSE) * limb.member.change, RESPONSE);
  }
  line.mobility = mobilityOf(at);
}

export function speedOf(line: Line): f64 {
  const at = changetype<usize>(line);
  return total(
    f64x2.add(product(at, changetype<usize>(line.a)), product(at + SIDE_B, changetype<usize>(line.b))),
  );
}

/** The speeds that a unit impulse on `other` gives two lines between the same bodies. */
export function couplings(line: Line, partner: Line, other: Line): v128 {
  const first = changetype<usize>(line);
  const second = changetype<usize>(partner);
  const response = changetype<usize>(other) + RESPONSE;
  let ofFirst = f64x2.splat(0);
  let ofSecond = ofFirst;
  if (line.a === other.a || line.a === other.b) {
    const side = line.a === other.a ? response : response + SIDE_B;
    ofFirst = product(first, side);
    ofSecond = product(second, side);
  }
  if (line.b === other.b || line.b === other.a) {
    const side = line.b === other.a ? response : response + SIDE_B;
    ofFirst = f64x2.add(ofFirst, product(first + SIDE_B, side));
    ofSecond = f64x2.add(ofSecond, product(second + SIDE_B, side));
  }
  return f64x2.add(f64x2.shuffle(ofFirst, ofSecond, 0, 2), f64x2.shuffle(ofFirst, ofSecond, 1, 3));
}

export function push(line: Line, impulse: f64): void {
  const amount = f64x2.splat(impulse);
  const a = line.a;
  const b = line.b;
  line.impulse = <f32>(line.impulse + impulse);
  a.velocity0 = times(a.velocity0, line.responseA0, amount);
  a.velocity1 = times(a.velocity1, line.responseA1, amount);
  a.velocity2 = times(a.velocity2, line.responseA2, amount);
  b.velocity0 = times(b.velocity0, line.responseB0, amount);
  b.velocity1 = times(b.velocity1, line.responseB1, amount);
  b.velocity2 = times(b.velocity2, line.responseB2, amount);
}

/** `push`, outside the hottest loop. The build keeps a single copy of it. @noinline */
export function pushOnce(line: Line, impulse: f64): void {
  push(line, impulse);
}

/** Takes a line out of the system, with the given impulse. @noinline */
export function hold(line: Line, impulse: f32): void {
  pushOnce(line, <f64>impulse - line.impulse);
  line.impulse = line.held = impulse;
  line.isActive = false;
}
