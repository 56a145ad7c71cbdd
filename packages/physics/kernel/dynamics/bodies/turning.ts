// The solver takes a body's inertia as fixed, which makes its spin stand for its angular momentum. Here the body
// then turns as a free one with that momentum would, and gets the spin that the same momentum has in its new
// attitude. That is the gyroscopic term, and it keeps both momentum and energy. Four bodies are turned at once.
import {
  add,
  all,
  div,
  gather,
  get,
  max,
  min,
  mul,
  plus,
  scatter,
  set,
  setVector,
  sub,
  wedge,
} from '../../storage/lanes';
import { Group } from '../group';
import { compose, conjugate, inner, innerOnce, rotateOnce, scale } from '../quads';
import { ROTATION_LOCKS } from './mobility';
import { ROW_AXES, ROW_BYTES, ROW_MOMENTS, ROW_SPIN, ROW_TURN, Row, rowAt } from './row';

// Sets of lanes in the group's scratch space. A quaternion takes four and a vector three.
const ROWS = 0;
const RESULTS = 1;
const AXES = 2;
const MOMENTS = 6;
const SPIN = 10;
const TURN = 13;
const TURNED = 16;
const STEP = 19;
const FLOW = 23;
/** Four bodies' results: a step of rotation and a spin each. */
const OUTPUT = 27;

/** Brings `rotation`, `axes` and `spin` up to date with `turn`, for the rows from `first` to before `end`. @noinline */
export function turnBodies(group: Group, first: usize, end: usize): void {
  const scratch = group.scratch;
  const output = scratch + (OUTPUT << 4);
  set(scratch, RESULTS, i32x4.add(i32x4.splat(<i32>output), i32x4(0, 32, 64, 96)));
  for (let at = first; at < end; at += 4 * ROW_BYTES) {
    const bytes = <i32>ROW_BYTES;
    const rows = i32x4.add(i32x4.splat(<i32>at), i32x4(0, bytes, 2 * bytes, 3 * bytes));
    set(scratch, ROWS, i32x4.min_s(rows, i32x4.splat(<i32>(end - ROW_BYTES))));
    turnFour(scratch);
    for (let i: usize = 0; i < 4 && at + i * ROW_BYTES < end; i++) {
      adopt(rowAt(at + i * ROW_BYTES), v128.load(output + (i << 5)), v128.load(output + (i << 5), 16));
    }
  }
}

function adopt(row: Row, step: v128, spin: v128): void {
  const turned = compose(step, row.axes);
  // The next step is worked out in these axes, so at a fast spin an error in their length would feed itself.
  const axes = scale(turned, <f32>1.5 - <f32>0.5 * inner(turned, turned));
  let kept = row.spin;
  if (f32x4.extract_lane(row.moments, 3) > 0) kept = spin;
  else if (row.flags & ROTATION_LOCKS) kept = withoutGain(row, axes);
  row.freeSpin = add(row.freeSpin, sub(kept, row.spin));
  row.spin = kept;
  row.axes = axes;
  row.rotation = compose(step, row.rotation);
  row.turned = row.turn;
}

/** A body with a locked axis keeps its spin, unless that would have more energy about its new axes. @noinline */
function withoutGain(row: Row, axes: v128): v128 {
  const moments = f32x4.replace_lane(row.moments, 3, 1);
  const before = rotateOnce(conjugate(row.axes), row.spin);
  const after = rotateOnce(conjugate(axes), row.spin);
  const had = innerOnce(before, div(before, moments));
  const has = innerOnce(after, div(after, moments));
  return has > 1.0001 * had ? scale(row.spin, sqrt<f32>(had / has)) : row.spin;
}

function turnFour(scratch: usize): void {
  const results = scratch + (RESULTS << 4);
  gather(scratch, ROW_MOMENTS, 4, scratch, MOMENTS);
  gather(scratch, ROW_TURN, 3, scratch, TURN);
  gather(scratch, <i32>offsetof<Row>('turned') >> 2, 3, scratch, TURNED);
  setVector(
    scratch,
    TURN,
    sub(get(scratch, TURN), get(scratch, TURNED)),
    sub(get(scratch, TURN + 1), get(scratch, TURNED + 1)),
    sub(get(scratch, TURN + 2), get(scratch, TURNED + 2)),
  );
  const precesses = f32x4.gt(get(scratch, MOMENTS + 3), all(0));
  if (v128.any_true(precesses)) {
    precess(scratch, precesses);
    scatter(results, 4, get(scratch, SPIN), get(scratch, SPIN + 1), get(scratch, SPIN + 2), all(0), false);
  } else {
    exponential(scratch + (STEP << 4), get(scratch, TURN), get(scratch, TURN + 1), get(scratch, TURN + 2));
  }
  scatter(
    results,
    0,
    get(scratch, STEP),
    get(scratch, STEP + 1),
    get(scratch, STEP + 2),
    get(scratch, STEP + 3),
    false,
  );
}

/**
 * In the principal frame, the energy splits into |L|² / I₂, whose motion is a turn about L, and a term for each of the
 * other two axes, whose motions are turns about them. That is exact when two moments are equal, as a needle's are.
 */
function precess(scratch: usize, precesses: v128): void {
  const axes = scratch + (AXES << 4);
  const spin = scratch + (SPIN << 4);
  const turn = scratch + (TURN << 4);
  const step = scratch + (STEP << 4);
  const flow = scratch + (FLOW << 4);
  gather(scratch, ROW_AXES, 4, scratch, AXES);
  gather(scratch, ROW_SPIN, 3, scratch, SPIN);
  // The other lanes go through it as balls.
  setVector(
    axes,
    0,
    v128.and(get(axes, 0), precesses),
    v128.and(get(axes, 1), precesses),
    v128.and(get(axes, 2), precesses),
  );
  const first = v128.bitselect(div(get(scratch, MOMENTS), get(scratch, MOMENTS + 1)), all(1), precesses);
  const last = v128.bitselect(div(get(scratch, MOMENTS + 2), get(scratch, MOMENTS + 1)), all(1), precesses);
  rotateFour(axes, -1, spin);
  rotateFour(axes, -1, turn);

  // From here on both are momenta, over the middle moment of inertia.
  const energy = energyOf(div(all(1), first), div(all(1), last), get(spin, 0), get(spin, 1), get(spin, 2));
  set(spin, 0, div(get(spin, 0), first));
  set(spin, 2, div(get(spin, 2), last));
  set(turn, 0, div(get(turn, 0), first));
  set(turn, 2, div(get(turn, 2), last));
  exponential(step, get(turn, 0), get(turn, 1), get(turn, 2));
  const halfLast = mul(sub(last, all(1)), all(0.5));
  turnAbout(step, turn, flow, 2, halfLast);
  turnAbout(step, turn, flow, 0, sub(first, all(1)));
  turnAbout(step, turn, flow, 2, halfLast);

  rotateFour(step, -1, spin);
  restoreEnergy(spin, first, last, energy);
  rotateFour(step, 1, spin);
  rotateFour(axes, 1, spin);
  rotateFour(axes, 1, step);
}

/** Adds to `step` a turn about one principal axis, by `rate` × the momentum about it, which turns the other way. */
function turnAbout(step: usize, momentum: usize, flow: usize, axis: i32, rate: v128): void {
  const next = (axis + 1) % 3;
  const other = (axis + 2) % 3;
  const angle = mul(rate, get(momentum, axis));
  halfAngle(flow, mul(angle, angle));
  const s = mul(get(flow, 0), angle);
  const c = get(flow, 1);
  spinPair(step, next, other, s, c);
  spinPair(step, axis, 3, s, c);
  spinPair(momentum, next, other, mul(add(s, s), c), wedge(c, c, s, s));
}

function spinPair(base: usize, first: i32, second: i32, sine: v128, cosine: v128): void {
  const u = get(base, first);
  const v = get(base, second);
  set(base, first, plus(mul(u, cosine), v, sine));
  set(base, second, wedge(v, cosine, u, sine));
}

/** Twice the energy, where the middle axis has the weight 1. */
function energyOf(first: v128, last: v128, x: v128, y: v128, z: v128): v128 {
  return plus(plus(mul(y, y), mul(x, x), first), mul(z, z), last);
}

/**
 * Turns a momentum into a spin that has the given energy. A blow late in the step was reckoned with the inertia that
 * the body had at its start, which for a needle can be far out. The least change of momentum is along the spin.
 */
function restoreEnergy(momentum: usize, first: v128, last: v128, energy: v128): void {
  const tiny = all(1e-30);
  let x = get(momentum, 0);
  let y = get(momentum, 1);
  let z = get(momentum, 2);
  const wx = mul(x, first);
  const wz = mul(z, last);
  // E(L − tω) = E(L) − 2t |ω|² + t² E(ω)
  const squared = plus(plus(plus(tiny, wx, wx), y, y), wz, wz);
  const bend = div(add(energyOf(first, last, wx, y, wz), tiny), squared);
  const excess = min(div(sub(energyOf(first, last, x, y, z), energy), squared), div(all(1), bend));
  const t = div(excess, add(all(1), f32x4.sqrt(max(sub(all(1), mul(bend, excess)), all(0)))));
  x = sub(x, mul(t, wx));
  y = sub(y, mul(t, y));
  z = sub(z, mul(t, wz));
  const share = f32x4.sqrt(div(add(energy, tiny), add(energyOf(first, last, x, y, z), tiny)));
  setVector(momentum, 0, mul(mul(x, first), share), mul(y, share), mul(mul(z, last), share));
}

/** Turns four vectors by four quaternions, or with a `sign` of −1 back. @noinline */
function rotateFour(q: usize, sign: f32, v: usize): void {
  const x = get(q, 0);
  const y = get(q, 1);
  const z = get(q, 2);
  const w = mul(get(q, 3), all(sign));
  const vx = get(v, 0);
  const vy = get(v, 1);
  const vz = get(v, 2);
  const tx = mul(wedge(y, vz, z, vy), all(2));
  const ty = mul(wedge(z, vx, x, vz), all(2));
  const tz = mul(wedge(x, vy, y, vx), all(2));
  setVector(
    v,
    0,
    add(plus(vx, w, tx), wedge(y, tz, z, ty)),
    add(plus(vy, w, ty), wedge(z, tx, x, tz)),
    add(plus(vz, w, tz), wedge(x, ty, y, tx)),
  );
}

/** Writes the quaternions of four rotation vectors. */
function exponential(out: usize, x: v128, y: v128, z: v128): void {
  halfAngle(out, plus(plus(mul(x, x), y, y), z, z));
  const factor = get(out, 0);
  set(out, 3, get(out, 1));
  setVector(out, 0, mul(x, factor), mul(y, factor), mul(z, factor));
}

/** Writes sin(θ/2) / θ and cos(θ/2), given θ²: a short series for a part of the angle, doubled back up. @noinline */
export function halfAngle(out: usize, angleSquared: v128): void {
  let s = mul(angleSquared, all(0.25));
  let doublings = 0;
  for (; doublings < 32 && v128.any_true(f32x4.gt(s, all(0.1))); doublings++) s = mul(s, all(0.25));
  let sinc = plus(all(1), s, plus(all(-1.0 / 6), s, plus(all(1.0 / 120), s, all(-1.0 / 5040))));
  let cosine = plus(all(1), s, plus(all(-0.5), s, plus(all(1.0 / 24), s, all(-1.0 / 720))));
  for (; doublings > 0; doublings--) {
    const sineSquared = mul(mul(sinc, sinc), s);
    const cosineSquared = mul(cosine, cosine);
    const whole = add(cosineSquared, sineSquared);
    sinc = div(mul(sinc, cosine), whole);
    cosine = div(sub(cosineSquared, sineSquared), whole);
    s = mul(s, all(4));
  }
  set(out, 0, mul(sinc, all(0.5)));
  set(out, 1, cosine);
}
