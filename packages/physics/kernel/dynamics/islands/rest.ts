// Whether a body is at rest goes by its speed smoothed over a moment, so that one which only trembles can sleep.
import { CAN_SLEEP, CREEP, OUTER_RADIUS, REST_TIME, TIME_TO_SLEEP } from '../../../src/storage/body-layout';
import { all, plus } from '../../storage/lanes';
import { cell, setCell, World } from '../../storage/world';
import { rowAt } from '../bodies/row';
import { size, withoutW } from '../quads';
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
/** Smaller bodies count as this large, in metres, or they would sleep while they visibly spin. */
const REST_RADIUS = 0.2;
/** In seconds. In a heap it is long enough to pass over a crate's last rocking. */
const SMOOTHING = 0.1;
const HEAP_SMOOTHING = 0.2;

/** Times a dynamic body's rest after a step, and keeps its island awake unless that is long enough. */
export function timeRest(world: World, member: Member): void {
  const row = rowAt(member.row);
  const island = member.island;
  const motion = world.motion(member.slot);
  const radius = cell(world.properties(member.slot), OUTER_RADIUS);
  let restSpeed = island.isHeld ? REST_SPEED : LOOSE_REST_SPEED;
  if (isHeap(island)) restSpeed = max(restSpeed, HEAP_REST_SPEED * min(radius, 1));

  const creep = motion + (CREEP << 3);
  const smoothing = isHeap(island) ? HEAP_SMOOTHING : SMOOTHING;
  const span = smoothing + world.dt;
  const kept = all(<f32>(smoothing / span));
  const last = v128.load(creep, 8);
  let shift = plus(row.shift, withoutW(v128.load(creep)), kept);
  let turn = plus(row.turn, f32x4.shuffle(last, all(0), 1, 2, 3, 4), kept);
  const speed = (size(shift) + size(turn) * max(radius, REST_RADIUS)) / span;
  const maySwing = member.isJoined && member.contactCount === 0 && speed > SWING_SPEED;
  let restTime = cell(motion, REST_TIME) + (maySwing ? world.dt / SWING_PATIENCE : world.dt);
  if (!(speed < restSpeed && row.flags & CAN_SLEEP)) {
    shift = turn = all(0);
    restTime = 0;
  }
  v128.store(creep, shift);
  v128.store(creep, f32x4.shuffle(shift, turn, 2, 4, 5, 6), 8);
  setCell(motion, REST_TIME, restTime);
  if (restTime < TIME_TO_SLEEP) island.isRestless = true;
}
