// Enemies chase four players who roam a dungeon, in Drift and in Recast and Detour, compiled to WebAssembly.
import { createAgent, NavMesh, steer } from '@drift/navigation';
import { bakeNavMesh } from '@drift/navigation/bake';
import { mulberry32 } from '@drift/sim';
import { interleave, report } from '@tools/bench';
import { Crowd, init, NavMeshQuery } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { dungeon, spotIn } from '../test/levels.js';

const DT = 1 / 60;
const TICKS = 1200;
const PLAYERS = 4;
/** Detour follows no moving goal, so it is told where its player is every two seconds, about as often as Drift searches. */
const RETARGET_TICKS = 120;
const CELL = 0.35 / 3;

await init();
const xyz = ([x, y, z]: number[]) => ({ x, y, z });

function bakeBoth(size: number) {
  const level = dungeon(size);
  const settings = {
    cs: CELL,
    ch: CELL / 2.5,
    tileSize: 128,
    walkableRadius: 3,
    walkableHeight: 39,
    walkableClimb: 7,
    walkableSlopeAngle: 45,
  };
  return {
    drift: () => new NavMesh(bakeNavMesh(level)),
    recast() {
      const { navMesh } = generateTiledNavMesh(level.positions, level.indices, settings);
      if (!navMesh) throw new Error('Recast made no mesh');
      return navMesh;
    },
  };
}

for (const [count, size] of [
  [10, 3],
  [100, 8],
  [1000, 16],
]) {
  const bake = bakeBoth(size);
  const [navMesh, recastMesh] = [bake.drift(), bake.recast()];
  const random = mulberry32(7);
  const starts = Array.from({ length: count }, () => spotIn(size, random));
  const players = Array.from({ length: PLAYERS }, () => createAgent(spotIn(size, random), { speed: 4 }));
  const enemies = starts.map((start, index) =>
    createAgent([...start], { goal: players[index % PLAYERS].walker, stopDistance: 1.2 }),
  );

  const crowd = new Crowd(recastMesh, { maxAgents: count, maxAgentRadius: 0.35 });
  const others = starts.map((start) =>
    crowd.addAgent(xyz(start), { radius: 0.35, height: 1.8, maxSpeed: 3, maxAcceleration: 60 }),
  );
  const times = { drift: [] as number[], recast: [] as number[] };
  for (let tick = 0; tick < TICKS; tick++) {
    for (const player of players) if (player.status !== 'moving') player.goal = spotIn(size, random);
    steer(navMesh, players, DT);
    const start = performance.now();
    steer(navMesh, enemies, DT);
    const middle = performance.now();
    others.forEach((agent, index) => {
      if (index % RETARGET_TICKS === tick % RETARGET_TICKS)
        agent.requestMoveTarget(xyz(players[index % PLAYERS].walker as number[]));
    });
    crowd.update(DT);
    times.drift.push(1000 * (middle - start));
    times.recast.push(1000 * (performance.now() - middle));
  }
  const mean = (list: number[]): number => list.reduce((sum, time) => sum + time) / list.length;
  const slow = (list: number[]): number => list.toSorted((a, b) => a - b)[Math.floor(0.99 * list.length)];
  const work = `${count.toLocaleString('en')} enemies in ${size * size} rooms`;
  const row = (name: string, figure: (list: number[]) => number, atMost?: number): void =>
    report({
      work: `${work}, ${name}`,
      value: figure(times.drift),
      unit: 'µs',
      peer: { name: 'Recast', value: figure(times.recast) },
      atMost,
    });
  row('mean tick', mean, 0.5);
  if (count !== 100) continue;
  report({ work: `${work}, mean tick`, value: mean(times.drift), unit: 'µs', atMost: 1000 });
  row('99th percentile', slow);
  row('first second', (list) => mean(list.slice(0, 60)));

  const query = new NavMeshQuery(recastMesh);
  const trips = starts.map((start) => [start, spotIn(size, random)]);
  const paths = interleave({
    drift: () => trips.map(([from, to]) => navMesh.findPath(from, to)),
    recast: () => trips.map(([from, to]) => query.computePath(xyz(from), xyz(to))),
  });
  report({
    work: 'One path in 64 rooms',
    value: paths.drift / count,
    unit: 'µs',
    peer: { name: 'Recast', value: paths.recast / count },
  });
  const bakes = interleave(bake, { rounds: 1, warmUp: 0 });
  report({
    work: 'Baking 64 rooms, 64 m square',
    value: bakes.drift / 1000,
    unit: 'ms',
    peer: { name: 'Recast', value: bakes.recast / 1000 },
  });
}
