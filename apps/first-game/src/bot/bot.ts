import { Controls } from '@drift/input';
import type { CharacterController } from '@drift/physics';
import { FERRY, MIDDLE_LEDGE, PILLAR, TERRACE, TOWER } from '../rules/arena.js';
import type { Orb, OrbRun } from '../rules/index.js';
import { CELL_HEIGHT, CELL_X, CELL_Z, cellAt, HIGHEST_STEP, routeTo } from './routes.js';

/** Every way to hold four arrow keys and jump, indexed by `keyboardIndex`. */
const KEYBOARD = [[], ['jump']].flatMap((keys) =>
  [-1, 0, 1].flatMap((y) =>
    [-1, 0, 1].map((x) => {
      const scale = x && y ? Math.round(Math.SQRT1_2 * 1000) / 1000 : 1;
      return new Controls({ keys, axes: { moveX: x * scale, moveY: y * scale } });
    }),
  ),
);
const keyboardIndex = (x: number, y: number, jump: boolean) => (jump ? 9 : 0) + 3 * (y + 1) + (x + 1);

// Two orbs cannot be walked to. The way to each starts from one of these cells.
const FERRY_DOCK = cellAt({ x: TERRACE.maxX - 0.75, z: FERRY.z });
const RUN_UP = cellAt({ x: MIDDLE_LEDGE.maxX - 1.75, z: (PILLAR.minZ + PILLAR.maxZ) / 2 });

// Filled afresh in each call.
const me = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0 };
const plan = { x: 0, z: 0, jump: false };

/**
 * Plays the game as someone at a keyboard would: it looks at the world, and answers with `Controls`.
 * It remembers nothing, so it can take over at any tick.
 */
export function bot(world: OrbRun, seat = 0): Controls {
  const character = world.runners[seat]?.character;
  if (!character) return Controls.NONE;
  lookAt(character);
  // Jump must come up before it can be pressed again.
  const mayPress = world.ticks % 16 !== 0;
  const orb = nearestOrb(world);
  if (!orb || world.phase !== 'playing') return KEYBOARD[keyboardIndex(0, 0, mayPress)];

  plan.jump = false;
  if (!rideFerry(world, orb) && !leapToPillar(orb)) followRoute(orb);

  // Aim from where it will be in a moment, or it would overshoot.
  let towardsX = plan.x - me.x - 0.06 * me.vx;
  let towardsZ = plan.z - me.z - 0.06 * me.vz;
  const distance = Math.sqrt(towardsX * towardsX + towardsZ * towardsZ);
  if (distance > 0.4 && me.vx * me.vx + me.vz * me.vz < 1 && world.ticks % 32 > 15) {
    // Something is in the way: hop, and try to either side in turn.
    const side = (world.ticks + 32 * seat) % 128 < 64 ? 1 : -1;
    const oldX = towardsX;
    towardsX -= side * towardsZ;
    towardsZ += side * oldX;
    plan.jump = true;
  }
  const threshold = Math.max(0.38 * distance, 0.2);
  const x = towardsX > threshold ? 1 : towardsX < -threshold ? -1 : 0;
  const y = towardsZ > threshold ? 1 : towardsZ < -threshold ? -1 : 0;
  return KEYBOARD[keyboardIndex(x, y, character.grounded ? plan.jump && mayPress : me.vy > 0)];
}

function lookAt(character: CharacterController): void {
  me.x = character.x;
  me.y = character.y;
  me.z = character.z;
  me.vx = character.vx;
  me.vy = character.vy;
  me.vz = character.vz;
}

function nearestOrb(world: OrbRun): Orb | undefined {
  const here = cellAt(me);
  let nearest: Orb | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const orb of world.orbs) {
    if (orb.taken) continue;
    if (isOnTower(orb) && isCrossing()) return orb;
    if (isOnPillar(orb) && isLeaping()) return orb;
    const cost = routeTo(goalOf(orb)).cost[here];
    if (nearest && cost >= leastCost) continue;
    nearest = orb;
    leastCost = cost;
  }
  return nearest;
}

function goalOf(orb: Orb): number {
  if (isOnTower(orb)) return FERRY_DOCK;
  return isOnPillar(orb) ? RUN_UP : cellAt(orb);
}

function followRoute(orb: Orb): void {
  const { next } = routeTo(goalOf(orb));
  let cell = cellAt(me);
  for (let ahead = 0; ahead < 3; ahead++) {
    if (CELL_HEIGHT[next[cell]] - CELL_HEIGHT[cell] > HIGHEST_STEP) plan.jump = true;
    cell = next[cell];
  }
  const arrived = cell === cellAt(orb);
  plan.x = arrived ? orb.x : CELL_X[cell];
  plan.z = arrived ? orb.z : CELL_Z[cell];
  if (arrived && orb.y > me.y + 0.9) plan.jump = true;
}

function rideFerry({ ferry }: OrbRun, orb: Orb): boolean {
  if (!isOnTower(orb) || !isCrossing()) return false;
  plan.z = FERRY.z;
  if (me.x < TERRACE.maxX && ferry.x > FERRY.fromX + 0.3) plan.x = CELL_X[FERRY_DOCK];
  else if (me.x < TOWER.minX && ferry.x < FERRY.toX - 0.3) plan.x = ferry.x;
  else plan.x = orb.x;
  return true;
}

function leapToPillar(orb: Orb): boolean {
  if (!isOnPillar(orb) || !isLeaping()) return false;
  plan.x = orb.x;
  plan.z = orb.z;
  plan.jump = me.x > MIDDLE_LEDGE.maxX - 0.4;
  return true;
}

function isOnTower(orb: Orb): boolean {
  return orb.x > TOWER.minX && orb.z < TOWER.maxZ;
}

function isOnPillar(orb: Orb): boolean {
  return orb.x > PILLAR.minX && orb.x < PILLAR.maxX && orb.z > PILLAR.minZ && orb.z < PILLAR.maxZ;
}

function isCrossing(): boolean {
  return me.y > TERRACE.top + 0.7 && me.x > TERRACE.maxX - 1.5 && Math.abs(me.z - FERRY.z) < FERRY.half[2];
}

function isLeaping(): boolean {
  const isInLine = me.z > PILLAR.minZ && me.z < PILLAR.maxZ;
  return isInLine && me.y > PILLAR.top + 0.7 && me.x > CELL_X[RUN_UP] - 0.5 && me.x < PILLAR.maxX;
}
