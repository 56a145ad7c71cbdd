// After the solver. Contacts foresee most impacts; this catches the rest, such as a ball that is batted at a wall in the
// middle of a step, or a prop that a great weight would press through a floor.
// @compact
import {
  ANGULAR_VELOCITY,
  CHARACTER,
  CONTINUOUS,
  DYNAMIC,
  FLAGS,
  INNER_RADIUS,
  LOCAL_CENTRE,
  NONE,
  OUTER_RADIUS,
  PREVIOUS_POSE,
  ROTATION,
  STATIC,
  TURNING_REACH,
  TYPE,
  VELOCITY,
} from '../../src/storage/body-layout';
import { BODY_A, BODY_B } from '../../src/storage/contact-layout';
import { AWAKE_TABLE, CONTACT_TABLE, MOVING_TREE_TABLE } from '../../src/storage/memory-layout';
import { blocks } from '../broad-phase/filter';
import { bodiesWithin, STATIC_BODIES } from '../broad-phase/pairs';
import { keepInTree, placeAtRest, proxyOnce } from '../broad-phase/proxy';
import { timeOfImpact } from '../geometry/cast-shape';
import { Figure } from '../geometry/figure';
import { rounding } from '../shapes/bounds';
import { firstHalf } from '../storage/joint-graph';
import { add, all, max, min, sub } from '../storage/lanes';
import { List } from '../storage/list';
import { mark, release } from '../storage/memory';
import { Pose, partOfTurn, readPose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';
import { CONTACT_BYTES, Contact } from './contact';
import { isSwerving, runOn } from './curves';
import { liftBy, liftSpinner, payForLift } from './lift';

/** A body is fast when its surface moves more than this many inner radii in a step, and sunk when it is so deep in. */
export const FAST = 0.5;
export const SUNK = 0.25;
/** A dynamic body that is this many times as large as a loose one is a platform to it, as a table is to a coin. */
const DWARFED = 2.0;
/** A corner takes a lift for each of its walls. */
const MAX_LIFTS = 4;
/** In radians a step. Contacts lose track of a body that spins, and the poses of one that whirls do not show its way. */
const SPINNING = 0.5;
const WHIRLING = 2.0;

/** Takes each fast body back to where it struck a static one or a platform, and updates the proxies of all awake bodies. */
export function finishMoves(world: World): void {
  noteFootings(world);
  const awake = world.table(AWAKE_TABLE);
  for (let i = 0; i < awake.count; i++) {
    const slot = awake.at(i);
    const proxy = proxyOnce(world, slot);
    const motion = world.motion(slot);
    const properties = world.properties(slot);
    const shift = Vector.local().copy(proxy.figure.centre);
    // Its poses do not show a whole turn.
    const foreseen = proxy.figure.swing;
    const isRunning =
      proxy.figure.isRunning && isSwerving(proxy.figure.shift, vectorIn(motion, VELOCITY << 3));
    placeAtRest(world, slot, proxy);
    const before = vectorIn(motion, (PREVIOUS_POSE + ROTATION) << 3);
    const after = vectorIn(motion, ROTATION << 3);
    const cosine = before.dot(after) + before.at(3) * after.at(3);
    const reach = cell(properties, TURNING_REACH);
    const swing = Math.max(2 * sqrt(Math.max(0, 1 - cosine * cosine)) * reach, foreseen);
    const travel = shift.difference(shift, proxy.figure.centre).length() + swing;
    const isGuarded = wholeCell(properties, TYPE) === DYNAMIC && wholeCell(properties, FLAGS) & CONTINUOUS;
    if (isGuarded && (travel > FAST * cell(properties, INNER_RADIUS) || proxy.isSunk)) {
      // Moving a body tears its joints, so for one that has any it is the last resort.
      const isJoined = firstHalf(world, slot) >= 0;
      const byCentre = isJoined || swing > WHIRLING * reach;
      const platform = proxy.platform - 1;
      if (platform >= 0)
        stopAtImpact(
          world,
          slot,
          byCentre || wholeCell(world.properties(platform), TYPE) === DYNAMIC,
          platform,
        );
      // Static bodies have the last word.
      stopAtImpact(world, slot, byCentre, NONE, isRunning);
      if (!isJoined && swing > SPINNING * reach && liftSpinner(world, slot))
        stopAtImpact(world, slot, true, NONE);
    }
    proxy.isSunk = false;
    proxy.platform = 0;
    keepInTree(world, slot, proxy, MOVING_TREE_TABLE, false);
  }
}

function noteFootings(world: World): void {
  const contacts = world.table(CONTACT_TABLE);
  for (let i = 0; i < contacts.count; i++) {
    const contact = changetype<Contact>(contacts.address + i * CONTACT_BYTES);
    const other = world.properties(contact.word(BODY_B));
    const own = world.properties(contact.word(BODY_A));
    const isLoose = wholeCell(other, TYPE) === DYNAMIC;
    const isDwarfed = cell(other, OUTER_RADIUS) >= DWARFED * cell(own, OUTER_RADIUS);
    if (isLoose && !(isDwarfed && firstHalf(world, contact.word(BODY_A)) < 0)) continue;
    if (wholeCell(other, FLAGS) & CHARACTER) continue;
    const proxy = proxyOnce(world, contact.word(BODY_A));
    const isSunk = !isLoose && contact.separation() < -SUNK * cell(own, INNER_RADIUS);
    if (isSunk) proxy.isSunk = true;
    if (wholeCell(other, TYPE) !== STATIC && (proxy.platform === 0 || (isSunk && proxy.platform > 0)))
      proxy.platform = contact.word(BODY_B) + 1;
  }
}

/** Makes a last move begin where a platform has since carried its start, and returns the platform as it is now. */
function moveWith(world: World, platform: i32, figure: Figure): Figure {
  const now = Figure.local();
  now.shape = proxyOnce(world, platform).figure.shape;
  readPose(world.motion(platform), now.pose);
  const carried = readPose(world.motion(platform) + (PREVIOUS_POSE << 3), Pose.local()).untransform(
    figure.centre,
    Vector.local(),
  );
  carried.difference(now.pose.transform(carried, carried), figure.centre);
  figure.centre.sum(figure.centre, carried, 1);
  figure.pose.origin.sum(figure.pose.origin, carried, 1);
  figure.shift.difference(figure.shift, carried);
  return now;
}

/** Against a `platform`, or else all static bodies. The body keeps its velocity, for the next step's contact to stop or bounce. @noinline */
function stopAtImpact(world: World, slot: i32, byCentre: bool, platform: i32, isRunning: bool = false): void {
  const lift = Vector.local();
  for (let lifts = 0, time: f64 = -1; time !== 0; lifts++) {
    const top = mark();
    const figure = readLastMove(world, slot, Figure.local());
    const obstacles = bodiesOnWay(world, slot, figure, platform < 0 ? STATIC_BODIES : 0);
    time = platform < 0 ? 1 : timeOfImpact(figure, moveWith(world, platform, figure), 1, byCentre, lift);
    for (let at = obstacles.address; at < obstacles.end && time > 0; at += 4) {
      if (blocks(world, slot, load<i32>(at)))
        time = timeOfImpact(figure, proxyOnce(world, load<i32>(at)).figure, time, byCentre, lift);
    }
    release(top);
    if (time === 1) return;
    if (lifts >= MAX_LIFTS) time = Math.max(time, 0);
    if (time < 0) {
      liftBy(world, slot, lift);
    } else if (isRunning) {
      runOn(world, slot, figure.shift, 1 - time);
      return;
    } else {
      takeBack(world, slot, figure, time);
      payForLift(world, slot, lift.scaled(figure.shift, time - 1));
      // Part of the way round its turn, its centre may be deeper than at either end.
      byCentre = true;
    }
  }
}

/** A body as the last step began, with the motion that it then made. Its proxy must be up to date. @noinline */
export function readLastMove(world: World, slot: i32, out: Figure): Figure {
  const motion = world.motion(slot);
  const properties = world.properties(slot);
  const now = proxyOnce(world, slot).figure;
  out.shape = now.shape;
  readPose(motion + (PREVIOUS_POSE << 3), out.pose).transform(
    vectorIn(properties, LOCAL_CENTRE << 3),
    out.centre,
  );
  out.shift.difference(now.centre, out.centre);
  // after · before⁻¹, the short way round. The angle is 8 atan of tan(θ/8), by its series.
  const before = vectorIn(motion, (PREVIOUS_POSE + ROTATION) << 3);
  const after = vectorIn(motion, ROTATION << 3);
  const axis = out.turn.cross(before, after);
  axis.sum(axis.sum(axis, after, before.at(3)), before, -after.at(3));
  const cosine = before.dot(after) + before.at(3) * after.at(3);
  let tangent = axis.normalise() / (1 + abs(cosine));
  tangent /= 1 + sqrt(1 + tangent * tangent);
  const squared = tangent * tangent;
  out.angle = 8 * tangent * (1 - squared * (1.0 / 3 - squared * (1.0 / 5 - squared / 7)));
  axis.scaled(axis, copysign(out.angle, cosine));
  out.swing = out.angle * cell(properties, TURNING_REACH);
  return out;
}

/** @noinline */
export function bodiesOnWay(world: World, slot: i32, figure: Figure, which: i32): List {
  const from = figure.centre.lanes();
  const to = add(from, figure.shift.lanes());
  const reach = add(all(<f32>cell(world.properties(slot), OUTER_RADIUS)), add(rounding(from), rounding(to)));
  return bodiesWithin(world, sub(min(from, to), reach), add(max(from, to), reach), which);
}

function takeBack(world: World, slot: i32, figure: Figure, time: f64): void {
  const motion = world.motion(slot);
  const properties = world.properties(slot);
  const turn = vectorIn(memory.data(32, 128), 0);
  const before = vectorIn(motion, (PREVIOUS_POSE + ROTATION) << 3);
  const rotation = vectorIn(motion, ROTATION << 3);
  partOfTurn(figure.turn, time, turn);
  rotation.sum(rotation.sum(rotation.cross(turn, before), turn, before.at(3)), before, turn.at(3));
  rotation.setAt(3, turn.at(3) * before.at(3) - turn.dot(before));
  // The spin turns back with it, or a needle's spin about its length would become a tumble.
  const back = memory.data(56, 128);
  partOfTurn(figure.turn, time - 1, vectorIn(back, ROTATION << 3));
  const spin = vectorIn(motion, ANGULAR_VELOCITY << 3);
  readPose(back, Pose.local()).rotate(spin, spin);
  // It is the centre of mass, not the origin, that went in a straight line.
  const arm = readPose(motion, Pose.local()).rotate(vectorIn(properties, LOCAL_CENTRE << 3), Vector.local());
  const position = vectorIn(motion, 0);
  position.difference(position.sum(figure.centre, figure.shift, time), arm);
}
