import { Controls } from '@drift/input';
import { Timeline } from '@drift/replay';
import { Session } from '@drift/sim';
import { expect, test } from 'vitest';
import { hop } from '../start/hop.js';

test('a jump can be taken back', () => {
  // #region timeline
  const session = new Session(hop);
  const timeline = new Timeline(session);
  for (let tick = 0; tick < 120; tick++) {
    timeline.advance(new Controls({ keys: tick === 60 ? ['jump'] : [] }));
  }
  expect(session.world.jumps).toBe(1);

  timeline.seek(50);
  expect(session.world.jumps).toBe(0);

  timeline.advance(Controls.NONE); // A new branch: the jump never happens.
  expect(timeline.end).toBe(51);
  // #endregion timeline
});
