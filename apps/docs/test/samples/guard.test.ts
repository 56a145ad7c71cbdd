import { loadModel } from '@drift/gltf';
import { boxShape, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';
import { starterCharacter } from '../../../playground/starter/character.js';
import { Guard } from '../../samples/ragdolls/guard.js';

test('a guard who is struck falls the way of the blow, and lies still', async () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(20, 0.5, 20), position: [0, -0.5, 0] });
  const guard = new Guard();
  guard.walker.teleport(0, 0.91, 0);
  guard.walker.move(physics, 1 / 60);
  guard.fall(physics, await loadModel(await starterCharacter()), [280, 100, 0]);
  for (let tick = 0; tick < 600; tick++) physics.step(1 / 60);
  const { body, sleeping } = guard.ragdoll;
  expect([body.x > 1, body.y < 0.4, sleeping]).toEqual([true, true, true]);
});
