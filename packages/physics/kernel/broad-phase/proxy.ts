// A body's proxy is what geometry has worked out about it. None of it is in a snapshot. Its figure and bounds follow
// from the body's rows, but its fat box depends on history, and must never steer a result.
// @compact
import { PROXY_STRIDE } from '../../src/geometry/query-layout';
import { CYLINDER } from '../../src/shapes/shape-layout';
import {
  ANGULAR_VELOCITY,
  FLAGS,
  LOCAL_CENTRE,
  LOCAL_INVERSE_INERTIA,
  OFF_CENTRE,
  OUTER_RADIUS,
  PREVIOUS_POSE,
  PRINCIPAL_AXES,
  REMOVED,
  STATIC,
  TURNING_REACH,
  TYPE,
  VELOCITY,
} from '../../src/storage/body-layout';
import { CONTACT_MARGIN } from '../../src/storage/contact-layout';
import {
  CHANGED_TABLE,
  MOVING_TREE_TABLE,
  PROPERTY_TABLE,
  PROXY_TABLE,
  STALE_TABLE,
  STATIC_TREE_TABLE,
} from '../../src/storage/memory-layout';
import { Figure } from '../geometry/figure';
import { Bounds, boundShape, rounding } from '../shapes/bounds';
import { firstHalf } from '../storage/joint-graph';
import { add, all, max, min, mul, plus, sub } from '../storage/lanes';
import { mark, release } from '../storage/memory';
import { Pose, readPose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';
import { Homes, insertLeaf, moveLeaf, removeLeaf } from './body-tree';
import { followDrives } from './drives';

/** A moving body's box in the tree is this much larger than it needs, in outer radii, so that it seldom changes. */
const FAT_MARGIN = 0.25;
/** And it reaches this many steps ahead. */
const STEPS_AHEAD: f32 = 4;
/** A needle is this many times as easy to turn about its length as across it. */
const NEEDLE = 300.0;
const ROUND_NEEDLE = 4.0;
/** In radians a step. */
const ROCKING = 0.5;
const FIGURE = 128;

export const MOVED = 1;
export const SHOVED = 2;

@unmanaged
export class BodyProxy {
  /** Its bounds, with half the contact margin. During a step, an awake body's cover its way ahead. */
  low: v128;
  high: v128;
  /** During a step: MOVED if its contacts are to be found again, SHOVED if it may need more, or else 0. */
  hasMoved: i32;
  /** The last listing of pairs at which it was awake. */
  awakeAt: i32;
  /** Whether it waits in the CHANGED table to have its pairs listed again. */
  isChanged: i32;
  /** The entry of the tree that it is in, or 0, and its place there: 4 × the node + the lane. */
  tree: i32;
  leaf: i32;
  /** During a step, for a character: the slot of what it stands on. */
  ground: i32;
  /** During a step: where its last seam is in their list, plus 1. */
  lastSeam: i32;
  /** During a step: the slot of a kinematic or a far larger body that it touches, plus 1; or NONE if no platform may move it. */
  platform: i32;
  /** During a step: whether it is sunk in a static or a kinematic body. */
  isSunk: bool;
  /** During a step: whether the arc of its centre is well off its tangent. */
  isBowed: bool;
  /** During a step: how far its joints may pull it off its foreseen way, if that is long. */
  stray: f32;
  fatLow: v128;
  fatHigh: v128;

  get figure(): Figure {
    return changetype<Figure>(changetype<usize>(this) + FIGURE);
  }

  meets(low: v128, high: v128): bool {
    return (i32x4.bitmask(v128.or(f32x4.gt(this.low, high), f32x4.gt(low, this.high))) & 7) === 0;
  }
}

export function proxyOf(world: World, slot: i32): BodyProxy {
  return changetype<BodyProxy>(world.table(PROXY_TABLE).address + slot * (PROXY_STRIDE << 2));
}

/** `proxyOf`, where it is rare. @noinline */
export function proxyOnce(world: World, slot: i32): BodyProxy {
  return proxyOf(world, slot);
}

/** Catches up with the bodies that have come, gone or been moved. */
export function placeStale(world: World): void {
  const top = mark();
  const stale = world.table(STALE_TABLE);
  for (let i = 0; i < stale.count; i++) {
    const slot = stale.at(i);
    const proxy = proxyOf(world, slot);
    const type = slot < world.table(PROPERTY_TABLE).count ? wholeCell(world.properties(slot), TYPE) : REMOVED;
    // The contacts of a removed body end as those of one that has moved away do.
    proxy.hasMoved = <i32>(type === REMOVED);
    if (type !== REMOVED) placeAtRest(world, slot, proxy);
    if (type === REMOVED) rehouse(world, slot, proxy, 0);
    else
      keepInTree(
        world,
        slot,
        proxy,
        type === STATIC ? STATIC_TREE_TABLE : MOVING_TREE_TABLE,
        type === STATIC,
      );
  }
  stale.count = 0;
  release(top);
}

/** @noinline */
export function placeAtRest(world: World, slot: i32, proxy: BodyProxy): void {
  const figure = proxy.figure;
  readPose(world.motion(slot), figure.pose).transform(
    vectorIn(world.properties(slot), LOCAL_CENTRE << 3),
    figure.centre,
  );
  figure.standStill();
  proxy.isBowed = false;
  proxy.stray = 0;
  const bounds = boundShape(figure.shape, figure.pose, Bounds.local());
  proxy.low = sub(bounds.lowLanes(), all(<f32>CONTACT_MARGIN / 2));
  proxy.high = add(bounds.highLanes(), all(<f32>CONTACT_MARGIN / 2));
}

/** Gives an awake body's figure the motion of the coming step, and stretches its bounds over that. */
export function predict(world: World, slot: i32, proxy: BodyProxy): void {
  const figure = proxy.figure;
  const motion = world.motion(slot);
  const properties = world.properties(slot);
  const reach = cell(properties, TURNING_REACH);
  const radius = cell(properties, OUTER_RADIUS);
  figure.shift.scaled(vectorIn(motion, VELOCITY << 3), world.dt);
  figure.turn.scaled(vectorIn(motion, ANGULAR_VELOCITY << 3), reach > 0 ? world.dt : 0);
  const spoke = Vector.local();
  const isPivoted = followDrives(world, slot, figure, spoke);
  const stray =
    firstHalf(world, slot) >= 0 && figure.shift.length() > radius ? strayOf(motion, properties, figure) : 0;
  proxy.stray = <f32>stray;
  if (!isPivoted) untwist(properties, figure);
  figure.angle = figure.turn.length();
  figure.swing = figure.angle * reach;
  const bow = isPivoted ? (spoke.length() * figure.angle * figure.angle) / 2 : 0;
  proxy.isBowed = bow > figure.shape.innerRadius;
  const bulge = Math.max(bow, stray);
  const shift = figure.shift.lanes();
  // No turn takes it out of the sphere about its centre.
  const centre = figure.centre.lanes();
  const sphere = add(all(<f32>(radius + CONTACT_MARGIN + bulge)), rounding(centre));
  const swing = all(<f32>(figure.swing + bulge));
  proxy.low = add(min(proxy.low, max(sub(proxy.low, swing), sub(centre, sphere))), min(shift, all(0)));
  proxy.high = add(max(proxy.high, min(add(proxy.high, swing), add(centre, sphere))), max(shift, all(0)));
  keepInTree(world, slot, proxy, MOVING_TREE_TABLE, true);
}

/** A ball that whirls on a rope or a chain has no pivot of its own. Its way bends about as much as in the last step. */
function strayOf(motion: usize, properties: usize, figure: Figure): f64 {
  const before = readPose(motion + (PREVIOUS_POSE << 3), Pose.local()).transform(
    vectorIn(properties, LOCAL_CENTRE << 3),
    Vector.local(),
  );
  return before.sum(before.difference(before, figure.centre), figure.shift, 1).length();
}

/** A needle swings about its angular momentum, and its spin about its length, however fast, takes it nowhere. */
function untwist(properties: usize, figure: Figure): void {
  const ofLength = cell(properties, LOCAL_INVERSE_INERTIA);
  const across = cell(properties, LOCAL_INVERSE_INERTIA + 1);
  const isRound = figure.shape.form <= CYLINDER && !(wholeCell(properties, FLAGS) & OFF_CENTRE);
  if (ofLength <= (isRound ? ROUND_NEEDLE : NEEDLE) * across) return;
  // A lopsided one may be rocking about its length.
  if (!isRound && figure.turn.dot(figure.turn) < ROCKING * ROCKING) return;
  // Only the rotation is read: the cells before it are no position.
  const axis = readPose(properties + ((PRINCIPAL_AXES - 3) << 3), Pose.local()).axis(0);
  figure.pose.rotate(axis, axis);
  figure.turn.sum(figure.turn, axis, figure.turn.dot(axis) * (across / ofLength - 1));
}

/** Gives a body a new fat box unless its own holds its bounds and, if `snugly`, is not far larger than a new one. @noinline */
export function keepInTree(world: World, slot: i32, proxy: BodyProxy, tree: i32, snugly: bool): void {
  const radius = cell(world.properties(slot), OUTER_RADIUS);
  const ahead = mul(proxy.figure.shift.lanes(), all(STEPS_AHEAD));
  const below = sub(proxy.low, proxy.fatLow);
  const above = sub(proxy.fatHigh, proxy.high);
  const spare = snugly ? plus(all(<f32>(1.5 * radius)), f32x4.abs(ahead), all(2)) : all(Infinity);
  const misfits = v128.or(f32x4.lt(min(below, above), all(0)), f32x4.gt(add(below, above), spare));
  if (proxy.tree === tree && (i32x4.bitmask(misfits) & 7) === 0) return;
  const wasNear = proxy.meets(proxy.fatLow, proxy.fatHigh);
  const margin = all(tree === MOVING_TREE_TABLE ? <f32>(FAT_MARGIN * Math.min(radius, 2)) : 0);
  proxy.fatLow = add(sub(proxy.low, margin), min(ahead, all(0)));
  proxy.fatHigh = add(add(proxy.high, margin), max(ahead, all(0)));
  if (proxy.tree !== tree || !wasNear) rehouse(world, slot, proxy, tree);
  else {
    moveLeaf(world.table(tree), homesOf(world), proxy.leaf, proxy.fatLow, proxy.fatHigh);
    noteChange(world, slot, proxy);
  }
}

/** @noinline */
function rehouse(world: World, slot: i32, proxy: BodyProxy, tree: i32): void {
  if ((proxy.tree | tree) === 0) return;
  if (proxy.tree !== 0) removeLeaf(world.table(proxy.tree), homesOf(world), proxy.leaf);
  proxy.tree = tree;
  if (tree !== 0) insertLeaf(world.table(tree), homesOf(world), slot, proxy.fatLow, proxy.fatHigh);
  noteChange(world, slot, proxy);
}

function homesOf(world: World): Homes {
  return changetype<Homes>(world.table(PROXY_TABLE).address + offsetof<BodyProxy>('leaf'));
}

/** @noinline */
export function noteChange(world: World, slot: i32, proxy: BodyProxy): void {
  if (!proxy.isChanged) world.table(CHANGED_TABLE).push(slot);
  proxy.isChanged = 1;
}
