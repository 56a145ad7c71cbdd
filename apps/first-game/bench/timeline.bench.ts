import { Timeline } from '@drift/replay';
import { mulberry32, Session } from '@drift/sim';
import { median, report, retainedBytes } from '@tools/bench';
import { bot } from '../src/bot/bot.js';
import { firstGame } from '../src/rules/index.js';

const HOUR = 3600 * 60;

const session = new Session(firstGame);
const bytesBefore = retainedBytes();
const timeline = new Timeline(session);
while (session.tick < HOUR) timeline.advance(bot(session.world));

function timeSeek(tick: number): number {
  const start = performance.now();
  timeline.seek(tick);
  return performance.now() - start;
}

// Each far seek is followed by a walk backwards, long enough to leave the snapshots that it made.
const random = mulberry32(1);
const seeks: number[] = [];
const stepsBack: number[] = [];
for (let round = 0; round < 400; round++) {
  seeks.push(timeSeek(round === 0 ? HOUR : random.int(200, HOUR)));
  for (let step = 0; round % 20 === 0 && step < 200; step++) stepsBack.push(timeSeek(session.tick - 1));
}

const work = 'An hour of the first game';
report({ work: `${work}: slowest of 400 seeks`, value: Math.max(...seeks), unit: 'ms', atMost: 100 });
report({ work: `${work}: one tick back, median`, value: median(stepsBack), unit: 'ms', atMost: 4 });
const percentile99 = stepsBack.toSorted((a, b) => a - b)[Math.floor(0.99 * stepsBack.length)];
report({ work: `${work}: one tick back, 99th percentile`, value: percentile99, unit: 'ms', atMost: 4 });
report({
  work: `${work}: one tick back, slowest of 4,000`,
  value: Math.max(...stepsBack),
  unit: 'ms',
  atMost: 4,
});
report({
  work: `${work}: heap held by the timeline`,
  value: (retainedBytes() - bytesBefore) / 1e6,
  unit: 'MB',
  atMost: 64,
});
timeline.dispose();
