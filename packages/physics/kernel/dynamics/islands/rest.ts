// Whether a body is at rest goes by its speed smoothed over a moment, so that one which only trembles can sleep.
import {
  ANGULAR_VELOCITY,
  CAN_SLEEP,
  CREEP,
  OUTER_RADIUS,
  REST_TIME,
  TIME_TO_SLEEP,
  VELOCITY,
} from '../../../src/storage/body-layout';
import { all, plus, sub } from '../../storage/lanes';
import { cell, setCell, World } from '../../storage/world';
import { rowAt } from '../bodies/row';
import { inner, scale, size, vectorCells, withoutW } from '../quads';
import { Member } from './member';
import { isHeap } from './tiers';

/** A body rests while its surface is slower than this, in m/s. */
const REST_SPEED = 0.03;
/** The same in an island that nothing holds, which would otherwise freeze as it drifts. */
const LOOSE_REST_SPEED = 0.001;
/** The same in a heap, for each metre of radius up to 1. Among hundreds, one is nearly always left rocking on an edge. */
const HEAP_REST_SPEED = 0.2;
/** A long pendulum lingers at the end of its swing. So what hangs must rest so many times as long, above this speed. */
const SWING_PATIENCE = 6;
const SWING_SPEED = 0.01;
/**
 * So does a see-saw. One of a few bodies takes the last moment of its rest this many times as slowly while it keeps
 * accelerating one way, by over STEADY m/s².
 */
const SURGE_PATIENCE = 69;
const STEADY = 0.01;
const NEARLY_ASLEEP = TIME_TO_SLEEP - 0.02;
const FEW_BODIES = 8;
/** Smaller bodies count as this large, in metres, or they would sleep while they visibly spin. */
const REST_RADIUS = 0.2;
/** In seconds. */
const SMOOTHING = 0.1;
/** Long enough to pass over a crate's last rocking in a heap, and a fallen figure's last swaying. */
const HEAP_SMOOTHING = 0.2;
/** A coin that leans on another rocks faster than contacts are found, and so never quite stops. It is under this radius. */
const TINY = 0.1;
const TINY_SMOOTHING = 0.3;

/** Times a dynamic body's rest, before its row is read back, and keeps its island awake unless that is long enough. */
export function timeRest(world: World, member: Member): void {
  const row = rowAt(member.row);
  const island = member.island;
  const motion = world.motion(member.slot);
  const radius = cell(world.properties(member.slot), OUTER_RADIUS);
  let restSpeed = island.isHeld ? REST_SPEED : LOOSE_REST_SPEED;
  if (isHeap(island)) restSpeed = max(restSpeed, HEAP_REST_SPEED * min(radius, 1));

  const creep = motion + (CREEP << 3);
  const isTiny = radius < TINY && island.bodyCount > 1 && !member.isJoined;
  const isSprawled = member.isJoined && member.contactCount > 0 && island.bodyCount > FEW_BODIES;
  const smoothing = isTiny ? TINY_SMOOTHING : isHeap(island) || isSprawled ? HEAP_SMOOTHING : SMOOTHING;
  const span = smoothing + world.dt;
  const kept = all(<f32>(smoothing / span));
  const last = v128.load(creep, 8);
  let shift = plus(row.shift, withoutW(v128.load(creep)), kept);
  let turn = plus(row.turn, f32x4.shuffle(last, all(0), 1, 2, 3, 4), kept);
  const reach = max(radius, REST_RADIUS);
  const way: f64 = size(shift);
  const arc = size(turn) * reach;
  // By their sum, a ball that creeps about under a pile would count twice, and keep the pile awake.
  const speed = (island.bodyCount > FEW_BODIES ? max(way, arc) : way + arc) / span;
  const maySwing = member.isJoined && member.contactCount === 0 && speed > SWING_SPEED;
  const rested = cell(motion, REST_TIME);
  let restTime = rested + (maySwing ? world.dt / SWING_PATIENCE : world.dt);
  if (restTime > NEARLY_ASLEEP && island.bodyCount <= (member.isJoined ? FEW_BODIES : 2)) {
    const surge =
      surgeOf(row.velocity, motion + (VELOCITY << 3), shift, span) +
      surgeOf(row.spin, motion + (ANGULAR_VELOCITY << 3), turn, span) * reach * reach;
    if (surge > STEADY * STEADY * SMOOTHING * world.dt)
      restTime = max(rested, NEARLY_ASLEEP) + world.dt / SURGE_PATIENCE;
  }
  if (!(speed < restSpeed && row.flags & CAN_SLEEP)) {
    shift = turn = all(0);
    restTime = 0;
  }
  v128.store(creep, shift);
  v128.store(creep, f32x4.shuffle(shift, turn, 2, 4, 5, 6), 8);
  setCell(motion, REST_TIME, restTime);
  if (restTime < TIME_TO_SLEEP) island.isRestless = true;
}

/** The change of a velocity in this step, times its change from the smoothed one. @noinline */
function surgeOf(velocity: v128, before: usize, travel: v128, span: f64): f64 {
  return inner(sub(velocity, vectorCells(before, 0)), sub(velocity, scale(travel, <f32>(1 / span))));
}
