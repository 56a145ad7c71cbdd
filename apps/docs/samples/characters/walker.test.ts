// #region basics
import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { expect, test } from 'vitest';

test('a character walks up a kerb', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(20, 0.5, 20), position: [0, -0.5, 0] });
  physics.addBody({ type: 'static', shape: boxShape(5, 0.15, 5), position: [7, 0.15, 0] });

  const player = new CharacterController({ maxSpeed: 7, jumpSpeed: 7 });
  player.teleport(0, 1, 0); // the capsule's centre

  for (let tick = 0; tick < 60; tick++) {
    player.move(physics, 1 / 60, { moveX: 4, moveZ: 0, jump: false });
    physics.step(1 / 60);
  }
  expect(player.grounded).toBe(true);
  expect(player.y).toBeCloseTo(0.3 + 0.9, 2); // on the kerb
});
// #endregion basics

test('a character sprints, and is launched', () => {
  const player = new CharacterController();
  player.setVelocity(4, 0, 0);
  // #region changes
  player.configure({ maxSpeed: 11 }); // a sprint
  player.setVelocity(player.vx, 14, player.vz); // a spring pad
  // #endregion changes
  expect([player.settings.maxSpeed, player.vx, player.vy, player.grounded]).toEqual([11, 4, 14, false]);
});

test('a character crouches under a beam, and stands up beyond it', () => {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(20, 0.5, 20), position: [0, -0.5, 0] });
  physics.addBody({ type: 'static', shape: boxShape(1, 0.5, 5), position: [2, 1.8, 0] });
  const player = new CharacterController();
  player.teleport(0, 0.91, 0);
  const crouches = Array.from({ length: 120 }, (_, tick) => {
    const wantsToCrouch = tick < 40;
    // #region crouch
    player.resize({ halfHeight: wantsToCrouch ? 0.15 : 0.55 }); // false, and no change, under a low ceiling
    const isCrouching = player.halfHeight < 0.55;
    player.move(physics, 1 / 60, { moveX: isCrouching ? 3 : 7 });
    // #endregion crouch
    physics.step(1 / 60);
    return isCrouching;
  });
  expect([crouches[50], crouches[119], player.x > 6]).toEqual([true, false, true]);
});
