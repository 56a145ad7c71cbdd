// The whole game, played by its bot: speed, garbage, and whether memory grows.
import { getHeapCodeStatistics, getHeapStatistics } from 'node:v8';
import { Session } from '@drift/sim';
import { allocatedBytes, median, report, retainedBytes } from '@tools/bench';
import { bot } from '../src/bot/bot.js';
import { firstGame } from '../src/rules/index.js';

const TEN_MINUTES = 36_000;
const session = new Session(firstGame);

function play(steps: number): void {
  for (let step = 0; step < steps; step++) session.advance(bot(session.world));
}

/** What runs once a round is still being compiled after a thousand rounds. */
function heapLessCode(): number {
  return retainedBytes() - getHeapCodeStatistics().code_and_metadata_size;
}

function bytesMadeBy(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/** An event is a new object, and a round is a new world. Every other step should make nothing. */
function bytesInQuietSteps(steps: number): number[] {
  let isQuiet = true;
  const step = () => {
    const { world } = session;
    isQuiet = session.advance(bot(world)).length === 0 && session.world === world && world.ticks > 1;
  };
  const overhead = median(Array.from({ length: 10_000 }, () => bytesMadeBy(() => {})));
  const sizes = Array.from({ length: steps }, () => {
    const bytes = bytesMadeBy(step) - overhead;
    return isQuiet ? bytes : -1;
  });
  return sizes.filter((bytes) => bytes >= 0); // The heap also shrinks when a collection falls in a step.
}

play(200_000);
const heapBefore = heapLessCode();
const speeds = Array.from({ length: 20 }, () => {
  const start = performance.now();
  play(50_000);
  return 50_000 / ((performance.now() - start) / 1000);
});
const growth = heapLessCode() - heapBefore;
const everything = allocatedBytes(() => play(TEN_MINUTES));
const quiet = bytesInQuietSteps(TEN_MINUTES);

report({
  work: 'First game: headless, with its bot',
  value: median(speeds),
  unit: 'steps/s',
  atLeast: 50_000,
});
report({
  work: 'First game: heap growth over a million steps, code aside',
  value: growth / 1000,
  unit: 'kB',
  atMost: 250,
});
report({
  work: 'First game: garbage in the median step of ten minutes',
  value: median(quiet),
  unit: 'bytes',
  atMost: 0,
});
report({
  work: 'First game: mean garbage in steps with no event or new round',
  value: quiet.reduce((sum, bytes) => sum + bytes) / quiet.length,
  unit: 'bytes',
});
report({
  work: 'First game: all garbage in ten minutes, new rounds included',
  value: everything / 1e6,
  unit: 'MB',
});
