import { CastHit, meshShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { TOP } from '../../src/storage/memory-layout.js';
import pinnedHash from '../dynamics/pinned-scene.js';
import { coreOf } from './core.js';
import { terrain } from './figures.js';

// All worlds share the kernel's memory, and move in and out of it.

test('worlds that are dropped do not make the memory grow', () => {
  const { kernel } = coreOf(new PhysicsWorld()).home;
  const ground = terrain(20, 60);
  for (let i = 0; i < 300; i++) {
    const physics = new PhysicsWorld();
    physics.addBody({ type: 'static', shape: meshShape(...ground) });
    expect(physics.castRay([0, 1, 0], [0, -1, 0], 2, new CastHit())).toBe(true);
  }
  expect(kernel.epoch).toBeGreaterThan(5);
  expect(kernel.words.byteLength).toBeLessThan(32 << 20);
});

test('a world goes on alike however often it is moved out, and whatever is left where it was', () => {
  const { kernel } = coreOf(new PhysicsWorld()).home;
  const usual = pinnedHash();
  let entries = 0;
  kernel.makeRoom = () => {
    if (++entries % 7 > 1) return;
    const top = kernel.words[TOP];
    kernel.startAfresh();
    kernel.words.fill(-1, kernel.words[TOP] / 4, top / 4);
  };
  try {
    expect(pinnedHash()).toBe(usual);
  } finally {
    delete kernel.makeRoom;
  }
  expect(entries).toBeGreaterThan(1000);
});
