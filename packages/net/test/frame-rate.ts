import { expect, test } from 'vitest';
import { openTable, savedTally, stick } from './table.js';

/** Three players on sticks. The last one's machine is as `slow` says. */
export function startThree(slow, { latency = 50, ...options } = {}) {
  const table = openTable(options);
  const peers = [{}, {}, slow].map((own) => table.join({ latency, jitter: 6, controls: stick, ...own }));
  return { ...table, fast: peers[0], slow: peers[2] };
}

export function framesPerSecond({ run }, peer, seconds) {
  const before = peer.frames;
  run(seconds);
  return (peer.frames - before) / seconds;
}

/** Each row has a step, a ping, the drawing, and the input delay that leaves as many ticks to predict as a frame has time for. */
export function testFrameRates(rows) {
  test.each(rows)(
    'a step of %s ms, at a ping of %i ms and with %i ms of drawing, keeps 55 frames a second',
    (stepMs, ping, drawMs, delay) => {
      const table = startThree({ stepMs, drawMs }, { latency: ping / 2, game: savedTally() });
      const { slow, fast } = table;
      table.run(3);
      const from = slow.match.tick;
      expect(framesPerSecond(table, slow, 6)).toBeGreaterThanOrEqual(55);
      expect(Math.abs(slow.match.tick - from - 360)).toBeLessThanOrEqual(6);
      expect(Math.abs(slow.match.inputDelay - delay)).toBeLessThanOrEqual(delay ? 2 : 0);
      expect([fast.match.inputDelay, fast.match.stats.waits, slow.match.isTooSlow]).toEqual([0, 0, false]);
      table.expectAgreement();
    },
  );
}
