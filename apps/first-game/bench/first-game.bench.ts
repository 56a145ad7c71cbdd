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

const heapSize = (): number => getHeapStatistics().used_heap_size;

/** An event is a new object, and a round is a new world. Every other step should make nothing. */
function bytesInQuietSteps(steps: number): number[] {
  const sizes: number[] = [];
  for (let step = 0; step < steps; step++) {
    const { world } = session;
    // Reading the size allocates too, by an amount that changes as this loop is compiled.
    const start = heapSize();
    const before = heapSize();
    const events = session.advance(bot(world));
    const bytes = heapSize() - before - (before - start);
    const wasCollected = before < start || bytes < 0;
    if (events.length === 0 && session.world === world && world.ticks > 1 && !wasCollected) sizes.push(bytes);
  }
  if (sizes.length < 0.9 * steps) throw new Error(`Only ${sizes.length} of ${steps} steps could be measured`);
  return sizes;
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
bytesInQuietSteps(TEN_MINUTES); // Warms the measuring loop.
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
