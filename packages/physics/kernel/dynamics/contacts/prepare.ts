import {
  CENTRE_OFFSET,
  FRICTION_FORCE,
  MAX_POINTS,
  NORMAL,
  NORMAL_FORCES,
  POINT_COUNT_MASK,
  POINT_WORDS,
  POINTS,
  POINTS_AND_COLOUR,
  SEPARATION,
  STEP_IMPULSE,
} from '../../../src/storage/contact-layout';
import {
  add,
  all,
  div,
  dot,
  gatherOnce,
  get,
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
} from '../../storage/lanes';
import { temporary } from '../../storage/memory';
import { World } from '../../storage/world';
import { ROW_INVERSE_MASS, ROW_SPIN, ROW_VELOCITY, rowAt } from '../bodies/row';
import { Group, UNEVEN_TIER } from '../group';
import { zOf } from '../quads';
import { AFTER_MOTION, measureMotion, pointCount, pointOf, rowOf, speedOf } from './batch';
import {
  APPROACH,
  AXIS,
  BLOW,
  FIRST_POINT,
  FIRST_TANGENT,
  GAP,
  HEADING,
  IMPULSE,
  INERTIA,
  LANE_BODY_A,
  LANE_BODY_B,
  LAST_IMPULSE,
  LEVER,
  MASS,
  MAX_PARTING,
  MAX_SAG,
  MIDDLE,
  MOBILITY_A,
  MOBILITY_B,
  MOMENT,
  NO_LIMIT,
  OFFSET,
  POINT_LENGTH,
  PUSHES_B,
  RESPONSE_V,
  RESPONSE_W,
  RESTITUTION,
  SCHEDULE_BYTES,
  SECOND_TANGENT,
  START_GAP,
  TANGENT_AXIS,
  TOTAL_IMPULSE,
  TWIST,
} from './batch-layout';
import { measureSwerve, prepareSurfaces } from './surfaces';

/** Points farther off the surface than about this, in metres, have little say in where friction acts. */
const FRICTION_REACH: f32 = 0.003;

/**
 * Limbs that touch lever against each other through their joints, and so do bodies that are tangled in each other. Relaxing
 * takes little of a push out of them, and a fast one would throw them. They part by at most this many times their overlap
 * in a second.
 */
const GENTLE_PARTING: f32 = 10;
/** And no faster than this, in m/s. */
const GENTLE_SPEED: f32 = 1;
/** Bodies are tangled if they overlap by this many times what a load may press one into the ground. */
const DEEP_SAGS: f32 = 5;

/**
 * Each point under a slender post reckons with nearly all of its mass. Together they would push faster than relaxing
 * takes the push out of a great weight on top, which would hop and slide. They share this many times its mass.
 */
const STIFFEST: f32 = 1.25;

/**
 * A corner bears on a small spot, and so resists twisting: a crate that is pinched at two points would otherwise swing
 * between them for ever. The spot's radius is this share of how far its force passes from the centre.
 */
const SPOT: f32 = 0.05;
/** So does a ball, or one would spin in place and keep a whole pit awake. This is a share of its radius. */
const LEAST_SPOT: f32 = 0.01;

/** See `easeSag`. */
const SEEN_SAG: f32 = 1 / 16.0;

// Fields of the four contacts, gathered in the scratch space after what `measureMotion` leaves.
const COUNTS = AFTER_MOTION + POINTS_AND_COLOUR;
const FORCES = AFTER_MOTION + 4;
const ARMS = FORCES + 4;

/** Turns the scheduled contacts into batches. */
export function prepareContacts(world: World, group: Group): void {
  const batchCount = (group.scheduleEnd - group.schedule) / SCHEDULE_BYTES;
  let batch = temporary(batchCount * ((FIRST_POINT + MAX_POINTS * POINT_LENGTH) << 4));
  group.batches = batch;
  for (let lanes = group.schedule, end = group.scheduleEnd; lanes < end; lanes += SCHEDULE_BYTES) {
    // The schedule puts a batch's fullest contact first.
    const count = min(<i32>word(word(lanes, 0), POINTS_AND_COLOUR) & POINT_COUNT_MASK, MAX_POINTS);
    set(batch, HEADING, i32x4(count, 0, 0, 0));
    gatherOnce(lanes, NORMAL, 4, batch, AXIS);
    gatherOnce(lanes, CENTRE_OFFSET, 4, batch, OFFSET);
    if (v128.any_true(get(batch, RESTITUTION))) group.isBouncy = true;
    measureMotion(lanes, batch, ROW_VELOCITY, ROW_SPIN, group.scratch);
    const warmth = f32x4(warmthAt(lanes, 0), warmthAt(lanes, 1), warmthAt(lanes, 2), warmthAt(lanes, 3));
    preparePoints(lanes, batch, count, group.scratch, warmth, <f32>world.dt);
    const isCarried = measureSwerve(group.scratch);
    prepareFriction(lanes, batch, group.scratch, warmth);
    weighBatch(group, lanes, batch);
    if (group.tier > 0) easeSag(group, lanes, batch, count);
    if (group.hasSurfaces || isCarried) prepareSurfaces(world, lanes, batch, isCarried);
    batch = pointOf(batch, count);
  }
}

/**
 * Contacts are stiffer in a higher tier, and would make a stack hop out of the sag that it had in a lower one. So of an
 * overlap that is deeper than its load explains, a step sees only a share.
 */
function easeSag(group: Group, lanes: usize, batch: usize, count: i32): void {
  const compliance = all((1 - group.massScale) / (group.massScale * group.biasRate));
  const deepest = f32x4.neg(sagsOf(lanes));
  for (let i = 0; i < count; i++) {
    const point = pointOf(batch, i);
    const excess = plus(get(point, GAP), mul(get(point, IMPULSE), compliance), inverse(get(point, MASS)));
    const gap = sub(get(point, GAP), max(mul(f32x4.pmin(excess, all(0)), all(1 - SEEN_SAG)), deepest));
    set(point, GAP, gap);
    set(point, START_GAP, gap);
  }
}

/** Brings the batches up to date with their bodies' inertia. @noinline */
export function reweighContacts(group: Group): void {
  let batch = group.batches;
  for (let lanes = group.schedule; lanes < group.scheduleEnd; lanes += SCHEDULE_BYTES) {
    weighBatch(group, lanes, batch);
    batch = pointOf(batch, pointCount(batch));
  }
}

function preparePoints(lanes: usize, batch: usize, count: i32, scratch: usize, h: v128, dt: f32): void {
  gatherOnce(lanes, 0, 4, scratch, AFTER_MOTION);
  set(batch, TOTAL_IMPULSE, all(0));
  set(batch, LAST_IMPULSE, get(scratch, AFTER_MOTION + STEP_IMPULSE));
  gatherOnce(lanes, NORMAL_FORCES, 4, scratch, FORCES);
  const counts = v128.and(get(scratch, COUNTS), i32x4.splat(POINT_COUNT_MASK));
  const nx = get(batch, AXIS);
  const ny = get(batch, AXIS + 1);
  const nz = get(batch, AXIS + 2);
  let x = all(0);
  let y = all(0);
  let z = all(0);
  let weights = all(1e-30);
  for (let i = 0; i < count; i++) {
    const arm = rowOf(scratch, ARMS + POINT_WORDS * i);
    const point = pointOf(batch, i);
    const isUsed = i32x4.gt_s(counts, i32x4.splat(i));
    gatherOnce(lanes, POINTS + POINT_WORDS * i, 4, arm, 0);
    setMoment(point, arm, nx, ny, nz);
    const gap = get(arm, SEPARATION);
    // `weighBatch` leaves a mass of 0 as it is.
    set(point, MASS, v128.and(all(1), isUsed));
    set(point, IMPULSE, v128.and(mul(get(scratch, FORCES + i), h), isUsed));
    set(point, GAP, gap);
    set(point, START_GAP, gap);
    set(point, BLOW, mul(get(scratch, FORCES + i), all(-dt)));
    set(point, APPROACH, speedOf(batch, point, scratch));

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
    const arm = rowOf(scratch, ARMS + POINT_WORDS * i);
    const point = pointOf(batch, i);
    const spot = max(mul(sizeOf(rowOf(point, MOMENT)), all(SPOT)), mul(sizeOf(arm), all(LEAST_SPOT)));
    set(point, LEVER, max(spot, length(sub(get(arm, 0), x), sub(get(arm, 1), y), sub(get(arm, 2), z))));
  }
  setVector(batch, MIDDLE, x, y, z);
}

function sizeOf(vector: usize): v128 {
  return length(get(vector, 0), get(vector, 1), get(vector, 2));
}

function prepareFriction(lanes: usize, batch: usize, scratch: usize, h: v128): void {
  const nx = get(batch, AXIS);
  const ny = get(batch, AXIS + 1);
  const nz = get(batch, AXIS + 2);
  gatherOnce(lanes, FRICTION_FORCE, 4, scratch, FORCES);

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
    setMoment(row, rowOf(batch, MIDDLE), tx, ty, tz);
    set(row, IMPULSE, mul(dot(scratch, FORCES, tx, ty, tz), h));
  }
  const twist = rowOf(batch, TWIST);
  setVector(twist, MOMENT, nx, ny, nz);
  set(twist, IMPULSE, mul(get(scratch, FORCES + 3), h));
}

function setMoment(row: usize, arm: usize, ax: v128, ay: v128, az: v128): void {
  const rx = get(arm, 0);
  const ry = get(arm, 1);
  const rz = get(arm, 2);
  setVector(row, MOMENT, wedge(ry, az, rz, ay), wedge(rz, ax, rx, az), wedge(rx, ay, ry, ax));
}

/** Works out each row's mass and response. @noinline */
function weighBatch(group: Group, lanes: usize, batch: usize): void {
  const scratch = group.scratch;
  // The fourth word of the inverse mass is the crowding, which the inertia then overwrites.
  gatherOnce(lanes + LANE_BODY_A, ROW_INVERSE_MASS, 4, batch, MOBILITY_A);
  gatherOnce(lanes + LANE_BODY_B, ROW_INVERSE_MASS, 4, batch, MOBILITY_B);
  const crowding = add(get(batch, MOBILITY_A + 3), get(batch, MOBILITY_B + 3));
  for (let i = 1; i < 4; i++) {
    gatherOnce(lanes + LANE_BODY_A, ROW_INVERSE_MASS + 4 * i, 3, batch, MOBILITY_A + 3 * i);
    gatherOnce(lanes + LANE_BODY_B, ROW_INVERSE_MASS + 4 * i, 3, batch, MOBILITY_B + 3 * i);
  }
  // The rows use their true masses, unless two dynamic bodies meet and one is crowded.
  const ofB = greatest(batch, MOBILITY_B, 1);
  const both = add(greatest(batch, MOBILITY_A, 1), ofB);
  const share = v128.bitselect(div(both, add(both, crowding)), all(1), f32x4.gt(ofB, all(0)));
  const isGround = f32x4.eq(add(ofB, greatest(batch, MOBILITY_B + INERTIA, 4)), all(0));
  const sags = sagsOf(lanes);
  set(batch, MAX_SAG, v128.bitselect(sags, all(NO_LIMIT), isGround));
  const lastRows = i32x4.max_s(v128.load(lanes, LANE_BODY_A), v128.load(lanes, LANE_BODY_B));
  const areLimbs = i32x4.lt_s(lastRows, i32x4.splat(<i32>group.joinedEnd));
  const depth = f32x4.neg(get(pointOf(batch, 0), START_GAP));
  const isDeep = f32x4.gt(depth, mul(sags, all(DEEP_SAGS)));
  const gently = div(all(GENTLE_PARTING), max(mul(depth, all(GENTLE_PARTING / GENTLE_SPEED)), all(1)));
  const isGentle = v128.andnot(v128.or(areLimbs, isDeep), isGround);
  set(batch, MAX_PARTING, v128.bitselect(gently, all(NO_LIMIT), isGentle));
  if (!i32x4.all_true(isGround)) store<i32>(batch, load<i32>(batch, 4) | PUSHES_B, 4);

  const count = pointCount(batch);
  let masses = all(0);
  for (let i = 0; i < count; i++) {
    const point = pointOf(batch, i);
    const mass = mul(inverse(respond(batch, point, rowOf(batch, AXIS))), share);
    set(point, MASS, v128.and(mass, f32x4.gt(get(point, MASS), all(0))));
    masses = add(masses, get(point, MASS));
  }
  for (let i = 0; group.tier >= UNEVEN_TIER && i < count; i++) {
    const point = pointOf(batch, i);
    set(point, MASS, div(get(point, MASS), max(mul(mul(masses, both), all(1 / STIFFEST)), all(1))));
  }
  const first = rowOf(batch, FIRST_TANGENT);
  const second = rowOf(batch, SECOND_TANGENT);
  const ofFirst = respond(batch, first, rowOf(first, TANGENT_AXIS));
  const ofSecond = respond(batch, second, rowOf(second, TANGENT_AXIS));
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
  const mean = mul(add(ofFirst, ofSecond), all(0.5));
  set(first, MASS, mul(inverse(add(mean, length(sub(ofFirst, mean), coupling, all(0)))), share));

  const twist = rowOf(batch, TWIST);
  setVector(scratch, 0, all(0), all(0), all(0));
  set(twist, MASS, mul(inverse(respond(batch, twist, scratch)), share));
}

function warmthAt(lanes: usize, lane: i32): f32 {
  return rowAt(word(lanes + LANE_BODY_A, lane)).warmth;
}

/** @noinline */
function sagsOf(lanes: usize): v128 {
  return f32x4(sagAt(lanes, 0), sagAt(lanes, 1), sagAt(lanes, 2), sagAt(lanes, 3));
}

function sagAt(lanes: usize, lane: i32): f32 {
  return zOf(rowAt(word(lanes + LANE_BODY_A, lane)).kept);
}

function greatest(batch: usize, index: i32, stride: i32): v128 {
  return max(max(get(batch, index), get(batch, index + stride)), get(batch, index + 2 * stride));
}

/** Works out how V and W answer a unit impulse along `axis` with the row's moment, and returns its inverse mass. @noinline */
function respond(batch: usize, row: usize, axis: usize): v128 {
  const ax = get(axis, 0);
  const ay = get(axis, 1);
  const az = get(axis, 2);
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
