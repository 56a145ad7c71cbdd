import { Controls } from '@drift/input';
import { createAgent, NavMesh, steer } from '@drift/navigation';
import { bakeNavMesh } from '@drift/navigation/bake';
import { hashState, mulberry32, Session } from '@drift/sim';
import { dungeon, spotIn } from './levels.js';

/** Guards who come and go, wander and chase, in a dungeon with a ramp, and a gate that opens and shuts. */
export class Patrol {
  random = mulberry32(5);
  guards = [];

  constructor(readonly navMesh: NavMesh) {}

  update({ tick, dt }) {
    const { guards, random } = this;
    if (tick % 7 === 0)
      guards.push(createAgent(spotIn(2, random), { speed: 2 + 3 * random(), stopDistance: 0.8 }));
    if (guards.length > 30) guards.shift();
    for (const guard of guards) {
      if (guard.status !== 'moving') guard.goal = random() < 0.3 ? guards[0].walker : spotIn(2, random);
    }
    steer(this.navMesh, guards, dt, { closed: tick % 200 < 80 ? ['gate'] : [] });
  }
}

export const bakePatrol = () =>
  bakeNavMesh(dungeon(2).quad([9, 0, 9], [9, 0, 11], [13, 0.7, 11], [13, 0.9, 9]), {
    areas: { gate: { min: [7.8, 0, 0], max: [8.2, 2, 8] } },
  });

/** Hashes of a bake, of 500 queries of each kind, and of 20 seconds of steering. */
export default function hashes() {
  const baked = bakePatrol();
  const navMesh = new NavMesh(baked);
  const random = mulberry32(6);
  const place = () => [18 * random() - 1, 2 * random(), 18 * random() - 1];
  const answers = Array.from({ length: 500 }, () => [
    navMesh.closestPoint(place()),
    navMesh.findPath(place(), place(), { closed: random() < 0.5 ? ['gate'] : [] }),
    navMesh.isClear(place(), place()),
  ]);
  const session = new Session({ world: () => new Patrol(navMesh) });
  for (let tick = 0; tick < 1200; tick++) session.advance(Controls.NONE);
  return { bake: hashState(baked), queries: hashState(answers), steering: session.hash() };
}
