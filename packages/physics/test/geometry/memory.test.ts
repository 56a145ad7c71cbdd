import { CastHit, meshShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { terrain } from './figures.js';

// All worlds share the kernel's memory, and move in and out of it.

test('worlds that are dropped do not make the memory grow', () => {
  const { kernel } = new PhysicsWorld().core.home;
  const ground = terrain(20, 60);
  for (let i = 0; i < 300; i++) {
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape: meshShape(...ground) });
    expect(physics.castRay([0, 1, 0], [0, -1, 0], 2, new CastHit())).toBe(true);
  }
  expect(kernel.epoch).toBeGreaterThan(5);
  expect(kernel.words.byteLength).toBeLessThan(32 << 20);
});
