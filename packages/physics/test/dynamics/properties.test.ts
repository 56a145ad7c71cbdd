import { Controls } from '@drift/input';
import { findNaN, Session } from '@drift/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RandomScene } from './random-scene.js';
import { energyOf, speedOf } from './stage.js';

const seeds = fc.noShrink(fc.nat());
const MEDDLE = new Controls({ keys: ['meddle'] });

// Some of these scenes are impossible, such as a body dragged into the ground by a kinematic one.
// The fastest throw in them is 104 m/s.
test('no edit makes a NaN or an explosion', () => {
  const property = fc.property(seeds, (seed) => {
    const session = new Session({ world: () => new RandomScene(seed) });
    for (let tick = 0; tick < 300; tick++) {
      session.advance(tick % 5 === 0 ? MEDDLE : Controls.NONE);
      expect(Math.max(...session.world.physics.bodies().map(speedOf))).toBeLessThan(200);
    }
    expect(findNaN(session.world)).toBeUndefined();
  });
  // In these, a kinematic body drags a machine into a jam, or one that is jammed is bouncy.
  const examples = [[61], [149], [227], [409], [1586], [1860]];
  fc.assert(property, { seed: 1, numRuns: examples.length + 6, examples });
});

test('no energy comes from nowhere', () => {
  const property = fc.property(seeds, (seed) => {
    const session = new Session({ world: () => new RandomScene(seed, { passive: true }) });
    const bodies = session.world.physics.bodies().filter(({ type }) => type === 'dynamic');
    const energy = () => bodies.reduce((sum, body) => sum + energyOf(body), 0);
    const start = energy();
    while (session.tick < 300) {
      session.advance(Controls.NONE);
      expect(energy(), `tick ${session.tick}`).toBeLessThanOrEqual(start);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

test('a restore at any tick, after any other future, runs on to the same hashes', () => {
  const TICKS = 200;
  const jumps = fc.array(
    fc.record({ to: fc.nat(TICKS - 1), detour: fc.nat(20), steps: fc.integer({ min: 1, max: 40 }) }),
    { minLength: 4, maxLength: 6 },
  );
  const property = fc.property(seeds, jumps, (seed, jumps) => {
    const unbroken = new Session({ world: () => new RandomScene(seed) });
    const session = new Session({ world: () => new RandomScene(seed) });
    const snapshots = [];
    const hashes = [];
    for (let tick = 0; tick < TICKS; tick++) {
      snapshots.push(session.snapshot());
      session.advance(Controls.NONE);
      unbroken.advance(Controls.NONE);
      hashes.push(unbroken.hash());
    }
    for (const { to, detour, steps } of jumps) {
      session.restore(snapshots[to]);
      for (let i = 0; i < detour; i++) session.advance(MEDDLE);
      session.restore(snapshots[to]);
      for (let tick = to; tick < Math.min(to + steps, TICKS); tick++) {
        session.advance(Controls.NONE);
        expect(session.hash(), `tick ${tick}`).toBe(hashes[tick]);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 5 });
});
