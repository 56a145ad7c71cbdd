import { type ExploreProgress, explore } from '@drift/playtest';
import { median, report } from '@tools/bench';

const SECONDS = 9;
/** Until then, the engine's compiler keeps a core busy by itself. */
const WARM_UP_SECONDS = 4;

async function stepsPerSecond(workers: number): Promise<number> {
  const warm: ExploreProgress[] = [];
  await explore('src/playtest.ts', {
    seconds: SECONDS,
    workers,
    onProgress: (progress) => progress.seconds >= WARM_UP_SECONDS && warm.push(progress),
  });
  const [first, last] = [warm[0], warm[warm.length - 1]];
  return (last.steps - first.steps) / (last.seconds - first.seconds);
}

const one: number[] = [];
const two: number[] = [];
for (let round = 0; round < 3; round++) {
  one.push(await stepsPerSecond(1));
  two.push(await stepsPerSecond(2));
}
report({
  work: 'explore on the first game with 2 workers, once warm',
  value: median(two),
  unit: 'steps/s',
  peer: { name: '1 worker', value: median(one) },
  atLeast: 1.8,
});
