import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { describe, expect, test } from 'vitest';
import { addCrate, withFloor } from '../dynamics/stage.js';

const addDeck = (physics, velocity, top = 0, halfWidth = 6) =>
  physics.addBody({
    type: 'kinematic',
    shape: boxShape(200, 0.05, halfWidth),
    position: [0, top - 0.05, 0],
    velocity,
  });

function standAt(x, feet = 0) {
  const player = new CharacterController();
  player.teleport(x, feet + 0.91, 0);
  return player;
}

describe.each([30, 60, 120])('at %i Hz', (rate) => {
  function play(physics, players, seconds, input = {}, afterStep = () => {}) {
    for (let step = 0; step < Math.round(seconds * rate); step++) {
      for (const player of players) player.move(physics, 1 / rate, input);
      physics.step(1 / rate);
      afterStep();
    }
  }

  /** Each gives what to watch. */
  const SCENES = {
    'a spring pad': (physics, player) => {
      player.setVelocity(player.vx, 14, player.vz);
      play(physics, [player], 2);
      return player;
    },
    'a second jump in the air': (physics, player) => {
      play(physics, [player], 0.3, { jump: true });
      player.setVelocity(player.vx, 7, player.vz);
      play(physics, [player], 2);
      return player;
    },
    'a knock up and forward': (physics, player) => {
      player.applyImpulse(280, 420, 0);
      play(physics, [player], 2);
      return player;
    },
    'a knock into a crate': (physics, player) => {
      const velocity = player.getVelocity();
      const crate = addCrate(physics, [player.x + 1.5, 0.5, 0], { mass: 70, velocity });
      player.applyImpulse(560, 0, 0);
      play(physics, [player], 2);
      return crate;
    },
    'a jump beside another character': (physics, player) => {
      play(physics, [player, standAt(player.x + 0.8)], 2, { jump: true });
      return player;
    },
  };

  test.each(Object.keys(SCENES))('%s ends on the same spot of a deck, however that moves', (scene) => {
    const [still, ...moving] = [0, 2, 20, -2, -20].map((speed) => {
      const physics = new PhysicsWorld();
      const deck = addDeck(physics, [speed, 0, 0]);
      const player = standAt(0);
      play(physics, [player], 0.1);
      return SCENES[scene](physics, player).x - deck.x;
    });
    for (const place of moving) expect(place).toBeCloseTo(still, 1);
  });

  test("a character on another's head goes with the deck under both", () => {
    const physics = new PhysicsWorld();
    const deck = addDeck(physics, [0, 0, 0]);
    const [bearer, rider] = [standAt(0), standAt(0, 1.8)];
    play(physics, [bearer, rider], 0.2);
    play(physics, [bearer, rider], 4, {}, () => deck.setVelocity(deck.vx + 2 / rate, 0, 0));
    expect(rider.ground).toBe(bearer.body);
    expect(rider.x).toBeCloseTo(deck.x, 1);
  });

  test('a character that is stopped in the air forgets what launched it', () => {
    const { physics } = withFloor();
    const player = standAt(0);
    player.setVelocity(20, 14, 0);
    play(physics, [player], 0.2);
    player.setVelocity(0, 5, 0);
    const { x } = player;
    play(physics, [player], 0.5);
    expect(player.x).toBe(x);
  });

  test.each([1.3, 1.55, 1.65, 1.75])('a beam %f m above a deck holds a rider back', (clearance) => {
    for (const speed of [4.5, 13, 30]) {
      const physics = new PhysicsWorld();
      addDeck(physics, [speed, 0, 0]);
      physics.addBody({ type: 'static', shape: boxShape(0.3, 2, 50), position: [2, clearance + 2, 0] });
      const player = standAt(0);
      play(physics, [player], 1.5, {}, () => expect(player.y).toBeCloseTo(0.9, 2));
      expect(player.x).toBeLessThan(1.7);
    }
  });

  test.each([3, 8])('a slow walker steps on to a belt at %i m/s, and keeps clear of its edge', (speed) => {
    for (const top of [0.1, 0.2, 0.3]) {
      const { physics } = withFloor();
      const shape = boxShape(20, top / 2, 2);
      physics.addBody({ type: 'static', shape, position: [21, top / 2, 0], surfaceVelocity: [speed, 0, 0] });
      const player = standAt(0);
      play(physics, [player], 2, { moveX: 1 }, () =>
        expect(Math.hypot(Math.max(0, 1 - player.x), player.y - 0.55 - top)).toBeGreaterThan(0.349),
      );
      expect(player.vx).toBe(1 + speed);
    }
  });

  test.each(['a belt', 'a deck'])('%s that is flush with the floor carries a character', (what) => {
    const { physics } = withFloor();
    const running =
      what === 'a belt'
        ? { type: 'static', surfaceVelocity: [0, 0, 2] }
        : { type: 'kinematic', velocity: [0, 0, 2] };
    physics.addBody({ shape: boxShape(3, 0.1, 40), position: [4, -0.1, 0], ...running });
    const player = standAt(0);
    play(physics, [player], 1, { moveX: 4 });
    expect(player.vz).toBe(2);
  });

  test('a character that meets the head of a falling one goes on falling', () => {
    const { physics } = withFloor();
    const [lower, upper] = [standAt(0, 10), standAt(0, 11.85)];
    upper.setVelocity(0, -2, 0);
    play(physics, [lower, upper], 0.7, {}, () => expect(upper.grounded).toBe(false));
    expect(Math.abs(upper.vy - lower.vy)).toBeLessThan(1);
    play(physics, [lower, upper], 1);
    expect(upper.ground).toBe(lower.body);
  });

  test.each([-20, -10, 10, 20])('a jump on a lift at %i m/s lands as on the ground', (speed) => {
    const physics = new PhysicsWorld();
    addDeck(physics, [0, speed, 0]);
    const player = standAt(0);
    let [airborne, landingSpeed] = [0, 0];
    play(physics, [player], 1, { jump: true }, () => {
      airborne += Number(!player.grounded) / rate;
      landingSpeed += player.landingSpeed;
    });
    expect(Math.abs(airborne - (2 * 7) / 24)).toBeLessThanOrEqual(1.001 / rate);
    expect(Math.abs(landingSpeed - 7)).toBeLessThanOrEqual(2.001 * (24 / rate));
  });

  test.each([0.2, 0.5])('a character that steps off a deck %f m high slows as it can', (height) => {
    const { physics } = withFloor();
    addDeck(physics, [15, 0, 0], height, 1);
    const player = standAt(0, height);
    let speed = 15;
    play(physics, [player], 1.5, { moveZ: 3 }, () => {
      expect(speed - player.vx).toBeLessThan(60.001 / rate);
      speed = player.vx;
    });
    expect(speed).toBe(0);
  });
});
