import {
  BATCHES_ADDRESS,
  LANE_BODY_A,
  LANE_BODY_B,
  ROW_CROWDING,
  ROW_INVERSE_MASS,
  ROW_SPIN,
  ROW_VELOCITY,
  SCHEDULE_ADDRESS,
  SUBSTEP,
} from '../../src/dynamics/solver/solver-layout';
import {
  CENTRE_OFFSET,
  FRICTION_FORCE,
  NORMAL,
  NORMAL_FORCES,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
} from '../../src/storage/contact-layout';
import {
  add,
  all,
  div,
  dot,
  gatherOnce,
  get,
  headerValue,
  inverse,
  length,
  max,
  mul,
  plus,
  set,
  setVector,
  sub,
  wedge,
  word,
} from '../storage/lanes';
import { MOTION, measureMotion, pointOf, rowOf, SCHEDULE_BYTES, scheduleEnd, V, W } from './batch';
import {
  APPROACH,
  AXIS,
  FIRST_TANGENT,
  GAP,
  IMPULSE,
  INERTIA,
  LEVER,
  MASS,
  MOBILITY_A,
  MOBILITY_B,
  MOMENT,
  OFFSET,
  POINT_COUNT,
  RESPONSE_V,
  RESPONSE_W,
  SECOND_TANGENT,
  START_GAP,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';

/** Points farther off the surface than about this, in metres, have little say in where friction acts. */
const FRICTION_REACH: f32 = 0.003;

// Fields of the four contacts, gathered after V and W.
const FIELDS: usize = MOTION + (6 << 4);
const COUNTS = POINTS_AND_COLOUR;
const FORCES = 4;
const ARMS = 8;
const CROWDING = ROW_CROWDING - ROW_INVERSE_MASS;

/** Turns the scheduled contacts into batches. */
export function prepare(): void {
  let batch = word(0, BATCHES_ADDRESS);
  for (let lanes = word(0, SCHEDULE_ADDRESS), end = scheduleEnd(); lanes < end; lanes += SCHEDULE_BYTES) {
    // The schedule puts a batch's fullest contact first.
    const count = <i32>word(word(lanes, 0), POINTS_AND_COLOUR) & POINT_COUNT_MASK;
    set(batch, POINT_COUNT, i32x4.splat(count));
    set(batch, TOTAL_IMPULSE, all(0));
    gatherOnce(lanes, NORMAL, 4, batch, AXIS);
    gatherOnce(lanes, CENTRE_OFFSET, 4, batch, OFFSET);
    for (let i = 0; i < 4; i++) {
      gatherOnce(lanes + (LANE_BODY_A << 2), ROW_INVERSE_MASS + 4 * i, 3, batch, MOBILITY_A + 3 * i);
      gatherOnce(lanes + (LANE_BODY_B << 2), ROW_INVERSE_MASS + 4 * i, 3, batch, MOBILITY_B + 3 * i);
    }
    const share = measureShare(lanes);
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN);
    preparePoints(lanes, batch, count, share);
    batch = pointOf(batch, count);
  }
}

/** How much of their true masses the rows use: all, unless two dynamic bodies meet and one is crowded. */
function measureShare(lanes: usize): v128 {
  gatherOnce(lanes + (LANE_BODY_A << 2), ROW_INVERSE_MASS, 4, FIELDS, 0);
  gatherOnce(lanes + (LANE_BODY_B << 2), ROW_INVERSE_MASS, 4, FIELDS, 4);
  const ofB = max(max(get(FIELDS, 4), get(FIELDS, 5)), get(FIELDS, 6));
  const both = add(max(max(get(FIELDS, 0), get(FIELDS, 1)), get(FIELDS, 2)), ofB);
  const crowded = add(both, add(get(FIELDS, CROWDING), get(FIELDS, 4 + CROWDING)));
  return v128.bitselect(div(both, crowded), all(1), f32x4.gt(ofB, all(0)));
}

function preparePoints(lanes: usize, batch: usize, count: i32, share: v128): void {
  gatherOnce(lanes, 0, 3, FIELDS, 0);
  gatherOnce(lanes, NORMAL_FORCES, 4, FIELDS, FORCES);
  const counts = v128.and(get(FIELDS, COUNTS), i32x4.splat(POINT_COUNT_MASK));
  const nx = get(batch, AXIS);
  const ny = get(batch, AXIS + 1);
  const nz = get(batch, AXIS + 2);
  let x = all(0);
  let y = all(0);
  let z = all(0);
  let weights = all(1e-30);
  for (let i = 0; i < count; i++) {
    const arm = rowOf(FIELDS, ARMS + POINT_WORDS * i);
    const point = pointOf(batch, i);
    const isUsed = i32x4.gt_s(counts, i32x4.splat(i));
    gatherOnce(lanes, POINTS + POINT_WORDS * i, 4, arm, 0);
    const inverseMass = prepareRow(batch, point, nx, ny, nz, get(arm, 0), get(arm, 1), get(arm, 2));
    const gap = get(arm, SEPARATION);
    set(point, MASS, v128.and(mul(inverse(inverseMass), share), isUsed));
    set(point, IMPULSE, mul(get(FIELDS, FORCES + i), headerValue(SUBSTEP)));
    set(point, GAP, gap);
    set(point, START_GAP, gap);
    const spinPart = dot(point, MOMENT, get(MOTION, W), get(MOTION, W + 1), get(MOTION, W + 2));
    set(point, APPROACH, add(dot(MOTION, V, nx, ny, nz), spinPart));

    const height = mul(max(gap, all(0)), all(1 / FRICTION_REACH));
    const weight = v128.and(div(all(1), plus(all(1), height, height)), isUsed);
    x = plus(x, weight, get(arm, 0));
    y = plus(y, weight, get(arm, 1));
    z = plus(z, weight, get(arm, 2));
    weights = add(weights, weight);
  }
  x = div(x, weights);
  y = div(y, weights);
  z = div(z, weights);
  for (let i = 0; i < count; i++) {
    const arm = rowOf(FIELDS, ARMS + POINT_WORDS * i);
    set(pointOf(batch, i), LEVER, length(sub(get(arm, 0), x), sub(get(arm, 1), y), sub(get(arm, 2), z)));
  }
  prepareFriction(lanes, batch, x, y, z, share);
}

/** (x, y, z) is the arm to the middle of the contact. */
function prepareFriction(lanes: usize, batch: usize, x: v128, y: v128, z: v128, share: v128): void {
  const nx = get(batch, AXIS);
  const ny = get(batch, AXIS + 1);
  const nz = get(batch, AXIS + 2);
  const h = headerValue(SUBSTEP);
  gatherOnce(lanes, FRICTION_FORCE, 4, FIELDS, FORCES);

  // The tangents are where X and Z go in the shortest turn from ±Y to the normal.
  const sign = v128.or(all(1), v128.and(ny, i32x4.splat(1 << 31)));
  const k = div(all(-1), add(sign, ny));
  const shear = mul(mul(nx, nz), k);
  const first = rowOf(batch, FIRST_TANGENT);
  const second = rowOf(batch, SECOND_TANGENT);
  setVector(first, TANGENT_AXIS, plus(sign, mul(nx, nx), k), f32x4.neg(nx), shear);
  setVector(second, TANGENT_AXIS, shear, f32x4.neg(nz), plus(sign, mul(nz, nz), k));
  for (let row = first; row <= second; row += second - first) {
    const tx = get(row, TANGENT_AXIS);
    const ty = get(row, TANGENT_AXIS + 1);
    const tz = get(row, TANGENT_AXIS + 2);
    set(row, MASS, prepareRow(batch, row, tx, ty, tz, x, y, z));
    set(row, IMPULSE, mul(dot(FIELDS, FORCES, tx, ty, tz), h));
  }
  // Both tangents take the mass of the lightest direction, so that sliding friction opposes the slide exactly.
  const coupling = add(
    dot(
      first,
      TANGENT_AXIS,
      get(second, RESPONSE_V),
      get(second, RESPONSE_V + 1),
      get(second, RESPONSE_V + 2),
    ),
    dot(first, MOMENT, get(second, RESPONSE_W), get(second, RESPONSE_W + 1), get(second, RESPONSE_W + 2)),
  );
  const mean = mul(add(get(first, MASS), get(second, MASS)), all(0.5));
  set(first, MASS, mul(inverse(add(mean, length(sub(get(first, MASS), mean), coupling, all(0)))), share));

  const twist = rowOf(batch, TWIST);
  setVector(twist, MOMENT, nx, ny, nz);
  set(twist, MASS, mul(inverse(respond(batch, twist, all(0), all(0), all(0))), share));
  set(twist, IMPULSE, mul(get(FIELDS, FORCES + 3), h));
}

/** Fills in a row along the axis a at the arm r, and returns its inverse mass. */
function prepareRow(
  batch: usize,
  row: usize,
  ax: v128,
  ay: v128,
  az: v128,
  rx: v128,
  ry: v128,
  rz: v128,
): v128 {
  setVector(row, MOMENT, wedge(ry, az, rz, ay), wedge(rz, ax, rx, az), wedge(rx, ay, ry, ax));
  return respond(batch, row, ax, ay, az);
}

/** Works out how V and W answer a unit impulse along the axis a with the row's moment, and returns its inverse mass. @noinline */
function respond(batch: usize, row: usize, ax: v128, ay: v128, az: v128): v128 {
  const a = rowOf(batch, MOBILITY_A);
  const b = rowOf(batch, MOBILITY_B);
  const dx = get(batch, OFFSET);
  const dy = get(batch, OFFSET + 1);
  const dz = get(batch, OFFSET + 2);
  const mx = get(row, MOMENT);
  const my = get(row, MOMENT + 1);
  const mz = get(row, MOMENT + 2);
  // The moment about B's centre of mass, and the spin that it gives B.
  const bx = sub(mx, wedge(dy, az, dz, ay));
  const by = sub(my, wedge(dz, ax, dx, az));
  const bz = sub(mz, wedge(dx, ay, dy, ax));
  const wx = dot(b, INERTIA, bx, by, bz);
  const wy = dot(b, INERTIA + 3, bx, by, bz);
  const wz = dot(b, INERTIA + 6, bx, by, bz);
  setVector(
    row,
    RESPONSE_V,
    sub(mul(add(get(a, 0), get(b, 0)), ax), wedge(wy, dz, wz, dy)),
    sub(mul(add(get(a, 1), get(b, 1)), ay), wedge(wz, dx, wx, dz)),
    sub(mul(add(get(a, 2), get(b, 2)), az), wedge(wx, dy, wy, dx)),
  );
  setVector(
    row,
    RESPONSE_W,
    add(wx, dot(a, INERTIA, mx, my, mz)),
    add(wy, dot(a, INERTIA + 3, mx, my, mz)),
    add(wz, dot(a, INERTIA + 6, mx, my, mz)),
  );
  return add(dot(row, RESPONSE_V, ax, ay, az), dot(row, RESPONSE_W, mx, my, mz));
}
