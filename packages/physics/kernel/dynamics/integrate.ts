// Here the lanes are x, y, z and w of one body.
import {
  BODIES_ADDRESS,
  BODIES_END,
  MAX_SPEED,
  MAX_SPIN,
  ROW_ACCELERATION,
  ROW_DAMPING,
  ROW_FREE_SPIN,
  ROW_FREE_VELOCITY,
  ROW_ROTATION,
  ROW_SHIFT,
  ROW_SPIN,
  ROW_SPIN_ACCELERATION,
  ROW_STRIDE,
  ROW_TURN,
  ROW_VELOCITY,
  SUBSTEP,
} from '../../src/dynamics/solver/solver-layout';
import {
  add,
  all,
  div,
  headerValue,
  max,
  min,
  mul,
  plus,
  quad,
  setQuad,
  sub,
  wedge,
  word,
} from '../storage/lanes';

/**
 * Applies gravity, forces and damping. It also repeats what the contacts did to each body in the last
 * substep, which is their warm start, without visiting them.
 */
export function integrateVelocities(): void {
  const h = headerValue(SUBSTEP);
  for (let row = word(0, BODIES_ADDRESS), end = word(0, BODIES_END); row < end; row += ROW_STRIDE << 2) {
    accelerate(row, h, ROW_VELOCITY, ROW_FREE_VELOCITY, ROW_ACCELERATION, MAX_SPEED);
    accelerate(row, h, ROW_SPIN, ROW_FREE_SPIN, ROW_SPIN_ACCELERATION, MAX_SPIN);
  }
}

function accelerate(
  row: usize,
  h: v128,
  field: i32,
  freeField: i32,
  accelerationField: i32,
  limit: i32,
): void {
  const velocity = quad(row, field);
  const acceleration = f32x4.replace_lane(quad(row, accelerationField), <u8>ROW_DAMPING, 0);
  const damping = v128.load32_splat(row + ((accelerationField + ROW_DAMPING) << 2));
  const unbounded = div(plus(velocity, h, acceleration), plus(all(1), h, damping));
  const free = max(min(unbounded, all(<f32>limit)), all(<f32>-limit));
  setQuad(row, field, add(free, sub(velocity, quad(row, freeField))));
  setQuad(row, freeField, free);
}

export function integratePositions(): void {
  const h = headerValue(SUBSTEP);
  for (let row = word(0, BODIES_ADDRESS), end = word(0, BODIES_END); row < end; row += ROW_STRIDE << 2) {
    const turn = mul(quad(row, ROW_SPIN), h);
    setQuad(row, ROW_SHIFT, plus(quad(row, ROW_SHIFT), quad(row, ROW_VELOCITY), h));
    setQuad(row, ROW_TURN, add(quad(row, ROW_TURN), turn));

    // q ← (t, 1) · q, normalised, where t = tan(θ/2) × the axis, by the tangent's series.
    const half = mul(turn, all(0.5));
    const squared = min(sum(mul(half, half)), all(2));
    const series = plus(all(1 / 3), squared, plus(all(2 / 15), squared, all(17 / 315)));
    const t = mul(half, plus(all(1), squared, series));
    const q = quad(row, ROW_ROTATION);
    const cross = wedge(yzx(t), zxy(q), zxy(t), yzx(q));
    const vector = plus(cross, t, f32x4.shuffle(q, q, 3, 3, 3, 3));
    const turned = add(q, f32x4.shuffle(vector, f32x4.neg(sum(mul(t, q))), 0, 1, 2, 4));
    setQuad(row, ROW_ROTATION, div(turned, f32x4.sqrt(sum(mul(turned, turned)))));
  }
}

/** The sum of the lanes, in every lane. */
function sum(value: v128): v128 {
  const pairs = add(value, f32x4.shuffle(value, value, 1, 0, 3, 2));
  return add(pairs, f32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
}

function yzx(value: v128): v128 {
  return f32x4.shuffle(value, value, 1, 2, 0, 3);
}

function zxy(value: v128): v128 {
  return f32x4.shuffle(value, value, 2, 0, 1, 3);
}
