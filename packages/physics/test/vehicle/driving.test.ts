import { boxShape, CharacterController, sphereShape, Vehicle } from '@drift/physics';
import { hashState } from '@drift/sim';
import { expect, test } from 'vitest';
import { spread, sweep } from '../character/course.js';
import { distance, G } from '../dynamics/stage.js';
import { radians, rotate } from '../geometry/figures.js';
import { CHASSIS, Track } from './track.js';

const kind = Object.keys(CHASSIS);
const fullSize = kind.filter((name) => name !== 'toy');
const rate = [30, 60, 144];

test('it stands level with its hubs where they were put, wherever its weight is, and sleeps', () => {
  sweep({ kind, rate, ahead: [0, 0.3] }, ({ ahead, ...options }) => {
    const track = new Track(options);
    track.body.setCentreOfMass(0, 0, ahead * CHASSIS[options.kind][0][2]);
    track.body.setPosition(0, 1.5 * track.height, 0);
    track.run(5);
    expect(track.body.y / track.height).toBeCloseTo(1, 2);
    expect(track.upright).toBeGreaterThan(0.99999);
    expect(track.car.wheels.reduce((sum, { load }) => sum + load, 0) / track.body.mass).toBeCloseTo(G, 1);
    expect(track.body.sleeping).toBe(true);
  });
});

test('it parks on a slope, facing any way, and rolls down it only if it does not park', () => {
  sweep({ kind, rate, slope: [10, 25], yaw: [0, 45, 90, 180] }, (options) => {
    const track = new Track(options);
    track.run(6);
    const start = track.body.getPosition();
    expect(track.body.sleeping).toBe(true);
    track.body.wake();
    track.run(4);
    expect(distance(track.body.getPosition(), start)).toBeLessThan(0.001);
  });
  const cart = new Track({ slope: 10, parks: false, coasting: 0 });
  cart.run(3, { brake: 1 });
  expect(cart.body.sleeping).toBe(true);
  cart.run(2);
  expect(cart.car.speed).toBeCloseTo(-2 * G * Math.sin(radians(10)), 1);
});

test('it stays parked under cargo, wherever that lies, and sleeps', () => {
  sweep({ rate, slope: [0, 15], share: [0.25, 1], aside: [0, 0.4] }, ({ share, aside, ...options }) => {
    const track = new Track(options);
    const { physics, body } = track;
    const rotation = body.getRotation();
    const position = rotate(rotation, [aside, track.height + 0.5, -0.6]);
    physics.addBody({
      type: 'dynamic',
      shape: boxShape(0.4, 0.2, 0.4),
      position,
      rotation,
      mass: share * body.mass,
    });
    track.run(6);
    expect(body.sleeping).toBe(true);
    const start = body.getPosition();
    track.run(2, {}, () => body.wake());
    expect(distance(body.getPosition(), start)).toBeLessThan(0.002);
  });
});

test('its turning circle is the wheelbase over the tangent of full lock', () => {
  sweep({ kind, maxSteerDeg: [15, 35], steer: [-1, 1], way: [1, -1] }, ({ steer, way, ...options }) => {
    const track = new Track({ ...options, coasting: 0, parks: false });
    const [front, , back] = track.car.settings.wheels.map(({ position }) => position[2]);
    const radius = (front - back) / Math.tan(radians(options.maxSteerDeg));
    const speed = 0.4 * Math.sqrt(radius);
    const input = () => ({ steer, throttle: way * Math.max(0, 0.5 * (speed - way * track.car.speed)) });
    const xs = track.run(
      (9 * radius) / speed,
      input,
      () => track.body.x + rotate(track.body.getRotation(), [0, 0, back])[0],
    );
    expect(spread(xs) / (2 * radius)).toBeCloseTo(1, 1.4);
    // Facing +z, its right is −x.
    expect(Math.sign(Math.min(...xs) + Math.max(...xs))).toBe(-steer);
  });
});

test('it stops in v² / 2a, where a is the brakes or the grip, whichever is less', () => {
  sweep(
    { kind: fullSize, rate, speed: [15, 40], friction: [0.5, 0.02], pedal: [{ brake: 1 }, { throttle: -1 }] },
    ({ speed, friction, pedal, ...options }) => {
      const track = new Track({ ...options, ground: { friction } });
      track.launch(speed);
      const stop = Math.max(...track.run(speed / 2, pedal, () => track.body.z));
      // The back tyres grip 15% more than the front.
      const deceleration = Math.min(10, 1.07 * 1.3 * Math.sqrt(friction / 0.5) * G);
      expect(stop / ((speed * speed) / (2 * deceleration))).toBeCloseTo(1, 1.3);
      expect(Math.abs(track.body.x)).toBeLessThan(0.1);
    },
  );
});

test('its speed follows maxSpeed × tanh(acceleration × t / maxSpeed), forward and back', () => {
  sweep({ kind, rate, throttle: [1, -1] }, ({ throttle, ...options }) => {
    const track = new Track(options);
    track.run(0.2);
    track.run(4, { throttle });
    const most = throttle > 0 ? 55 : 12;
    expect(track.car.speed / (throttle * most * Math.tanh(32 / most))).toBeCloseTo(1, 1.5);
  });
});

test('it runs straight at 50 m/s, and straightens itself after a knock', () => {
  sweep({ kind: fullSize, rate, yaw: [0, 33] }, (options) => {
    const track = new Track(options);
    track.run(14, { throttle: 1 });
    expect(track.car.speed).toBeGreaterThan(50);
    expect(
      Math.abs(
        rotate(
          [0, -Math.sin(radians(options.yaw / 2)), 0, Math.cos(radians(options.yaw / 2))],
          track.body.getPosition(),
        )[0],
      ),
    ).toBeLessThan(0.5);
    track.body.setAngularVelocity(0, 0.7, 0);
    expect(Math.max(...track.run(3, { throttle: 1 }, () => track.slipAngle))).toBeLessThan(8);
    expect(Math.abs(track.body.getAngularVelocity()[1])).toBeLessThan(0.01);
  });
});

test.each(kind)('a %s neither rolls nor spins at full lock, or in a slalom, at any speed', (name) => {
  sweep(
    { rate, speed: [8, 20, 50], period: [Infinity, 2], pedal: ['cruise', 'coast', 'floor', 'brake'] },
    ({ speed, period, pedal, rate }) => {
      const track = new Track({ kind: name, rate });
      track.launch(speed);
      let time = 0;
      const input = () => {
        time += track.dt;
        const steer = time % period < period / 2 ? 1 : -1;
        return {
          cruise: track.cruise(speed, steer)(),
          coast: { steer },
          floor: { steer, throttle: 1 },
          brake: { steer, brake: 1 },
        }[pedal];
      };
      const states = track.run(5, input, () => [track.upright, track.car.speed > 6 ? track.slipAngle : 0]);
      expect(Math.min(...states.map(([upright]) => upright))).toBeGreaterThan(0.97);
      expect(Math.max(...states.map(([, slip]) => slip))).toBeLessThan(25);
    },
  );
});

test('it corners at close to 1 g', () => {
  sweep({ kind: fullSize, speed: [12, 30] }, ({ speed, ...options }) => {
    const track = new Track(options);
    track.launch(speed);
    track.run(4, track.cruise(speed, 1));
    expect(-track.body.getAngularVelocity()[1] * track.car.speed).toBeGreaterThan(0.9 * G);
  });
});

test('it drifts on the handbrake, and comes out of it', () => {
  sweep({ kind: ['car', 'kart', 'van'], rate, speed: [15, 25] }, ({ speed, ...options }) => {
    const track = new Track(options);
    track.launch(speed);
    const slips = track.run(0.7, { steer: 1, handbrake: true }, () => track.slipAngle);
    expect(slips.at(-1)).toBeGreaterThan(20);
    expect(track.car.wheels.map(({ skid, spin }) => [skid > 3, spin === 0]).slice(2)).toEqual([
      [true, true],
      [true, true],
    ]);
    expect(Math.min(...track.run(4, { throttle: 1 }, () => track.upright))).toBeGreaterThan(0.97);
    expect(track.slipAngle).toBeLessThan(1);
    expect(track.car.speed).toBeGreaterThan(10);
  });
});

test('it takes a kerb of 15 cm, square on or at a slant, and keeps its speed', () => {
  sweep(
    { kind: ['car', 'van', 'lorry'], rate, speed: [2, 15, 40], yaw: [0, 60] },
    ({ speed, ...options }) => {
      const track = new Track(options);
      track.physics.addBody({ type: 'static', shape: boxShape(900, 0.15, 500), position: [0, 0, 506] });
      track.launch(speed);
      const states = track.run(2 + 24 / speed, track.cruise(speed), () => [
        track.body.y - track.height,
        track.car.speed,
      ]);
      expect(Math.max(...states.map(([height]) => height))).toBeLessThan(0.22);
      expect(Math.min(...states.map(([, now]) => now))).toBeGreaterThan(0.9 * speed);
      expect(states.at(-1)[0]).toBeCloseTo(0.15, 2);
    },
  );
});

test('it feels no seam between meshes, and no crack of 2 cm', () => {
  sweep({ speed: [0.2, 7, 30], crack: [0, 0.02], rate }, ({ speed, crack, rate }) => {
    const track = new Track({ rate, ground: null });
    track.pave(130, 1, crack);
    track.launch(speed);
    const contacts = track.run(4, track.cruise(speed), () => track.car.wheels.every(({ ground }) => ground));
    expect(contacts).not.toContain(false);
    expect(track.body.y).toBeCloseTo(track.height, 3);
  });
});

test('it lands from 5 m on its wheels, without a bounce', () => {
  sweep({ kind: fullSize, rate }, (options) => {
    const track = new Track(options);
    track.body.setPosition(0, 5, 0);
    const heights = track.run(3, {}, () => track.body.y - track.height);
    expect(Math.max(...heights.slice(heights.findIndex((height) => height < 0)))).toBeLessThan(0.15);
    expect(heights.at(-1)).toBeCloseTo(0, 2);
  });
});

test('asleep, it follows ground that moves off or goes', () => {
  const [ferry, gone] = [new Track({ ground: { type: 'kinematic' } }), new Track()];
  for (const track of [ferry, gone]) track.run(2);
  expect([ferry.body.sleeping, gone.body.sleeping]).toEqual([true, true]);
  ferry.ground.setVelocity(1, 0, 0.4);
  gone.physics.removeBody(gone.ground);
  for (const track of [ferry, gone]) track.run(1.5);
  expect(ferry.body.getVelocity()).toEqual([1, 0, 0.4].map((value) => expect.closeTo(value, 2)));
  expect(gone.body.vy).toBeCloseTo(-1.5 * G, 2);
});

test('it drives a barge backward with its own momentum, and runs over debris without a launch', () => {
  const barge = new Track({
    ground: { type: 'dynamic', mass: 4800, lockPosition: 'y', lockRotation: 'xyz' },
  });
  barge.run(2, { throttle: 1 });
  expect(barge.ground.vz / barge.body.vz).toBeCloseTo(-0.25, 3);

  const track = new Track();
  const bricks = Array.from({ length: 12 }, (_, i) =>
    track.physics.addBody({
      type: 'dynamic',
      shape: boxShape(0.15, 0.04, 0.15),
      position: [0.9, 0.04, 3 + i / 2],
      mass: 0.5,
    }),
  );
  const speeds = track.run(4, track.cruise(4), () =>
    Math.max(...bricks.map((brick) => Math.hypot(...brick.getVelocity()))),
  );
  expect(Math.max(...speeds)).toBeLessThan(2);
  expect([track.body.z > 12, track.upright > 0.999]).toEqual([true, true]);
});

test('the slanted side of a small loose thing is no ramp, wherever a fast wheel meets it', () => {
  for (let offset = 0; offset < 0.25; offset += 0.025) {
    const track = new Track();
    track.run(4, track.cruise(13));
    const position = [
      track.body.x + track.car.settings.wheels[0].position[0],
      0.1,
      track.body.z + 5 + offset,
    ];
    track.physics.addBody({ type: 'dynamic', shape: sphereShape(0.1), position, mass: 3 });
    const rises = track.run(1, track.cruise(13), () => track.body.vy);
    expect(Math.max(...rises)).toBeGreaterThan(0.001);
    expect(Math.max(...rises)).toBeLessThan(0.3);
  }
});

test('its wheels pass through what its body does', () => {
  for (const exempt of [
    (_track, slab) => Object.assign(slab, { mask: 2 }),
    ({ physics, body }, slab) => physics.ignoreCollisions(body, slab),
  ]) {
    const track = new Track();
    exempt(track, track.physics.addBody({ type: 'static', shape: boxShape(5, 0.1, 5) }));
    track.run(1);
    expect(track.car.wheels.map(({ ground }) => ground === track.ground)).toEqual([true, true, true, true]);
  }
});

test('it knocks a character along, and loses little speed', () => {
  const track = new Track();
  const walker = new CharacterController();
  walker.teleport(0, 0.901, 8);
  track.launch(15);
  const gaps = track.run(1, track.cruise(15), () => {
    walker.move(track.physics, track.dt);
    return walker.z - track.body.z;
  });
  expect(Math.min(...gaps)).toBeGreaterThan(2.3);
  expect([track.car.speed > 14, walker.vz > 13]).toEqual([true, true]);
});

test('it drives on three wheels or six, and by one axle', () => {
  const wheel = (x, z, more) => ({ position: [x, -0.3, z], radius: 0.36, ...more });
  const axles = (zs, more) => zs.flatMap((z) => [wheel(0.9, z, more?.(z)), wheel(-0.9, z, more?.(z))]);
  for (const wheels of [
    [wheel(0, 1.6), ...axles([-1])],
    axles([1.6, -0.6, -1.6]),
    axles([1.3, -1.3], (z) => ({ drives: z < 0 })),
    axles([1.3, -1.3], (z) => ({ drives: z > 0 })),
  ]) {
    const track = new Track({ wheels });
    track.run(3, { throttle: 1 });
    expect(track.car.speed).toBeGreaterThan(15);
    const states = track.run(4, { throttle: 1, steer: 1 }, () => [track.upright, track.slipAngle]);
    expect(states.filter(([upright, slip]) => upright < 0.97 || slip > 25)).toEqual([]);
  }
});

test('its wheels are drawn on the ground, steered, and rolling without slip', () => {
  const track = new Track();
  track.run(2, track.cruise(3, -1));
  const [before, after] = [0, 1].map((alpha) => track.car.interpolateWheel(0, alpha, new Float64Array(16)));
  const { radius } = track.car.settings.wheels[0];
  expect(after[13]).toBeCloseTo(radius, 2);
  const moved = [12, 13, 14].map((at) => after[at] - before[at]);
  expect(
    Math.abs(moved.reduce((sum, value, i) => sum + value * after[i], 0)) / Math.hypot(...moved),
  ).toBeLessThan(0.06);
  // The point of the tyre that is lowest does not move.
  const local = [0, 4, 8].map((column) => -radius * after[column + 1]);
  const place = (matrix) =>
    [0, 1, 2].map(
      (i) => matrix[12 + i] + local[0] * matrix[i] + local[1] * matrix[4 + i] + local[2] * matrix[8 + i],
    );
  expect(distance(place(before), place(after))).toBeLessThan(0.1 * Math.hypot(...moved));
});

test.each([
  [({ ground }) => new Vehicle(ground), /Vehicle: the body must be dynamic, got "static"/],
  [({ physics }) => new Vehicle(physics), /Vehicle: body must be a Body/],
  [({ body }) => new Vehicle(body, { maxspeed: 3 }), /got "maxspeed"/],
  [({ body }) => new Vehicle(body, { wheels: [] }), /wheels must be a list of 3 to 32/],
  [
    ({ body }) => new Vehicle(body, { wheels: [0, 1, 2].map((z) => ({ position: [0, 0, z], radius: 1 })) }),
    /spread along both x and z/,
  ],
  [
    ({ body }) => new Vehicle(body, { wheels: [0, 1, 2].map((z) => ({ position: [z, 0, z * z] })) }),
    /wheels\[0\]\.radius .*got undefined/,
  ],
  [({ car }) => car.configure({ grip: 2, braking: -1 }), /configure: braking .*got -1/],
  [({ car }) => car.drive(0), /drive: dt .*got 0/],
  [({ car, physics }) => car.drive(physics, 0.01), /drive: dt .*got an object/],
  [({ car }) => car.drive(0.01, { steer: Number.NaN }), /drive: steer .*got NaN/],
  [({ car }) => car.drive(0.01, { steering: 1 }), /got "steering"/],
  [({ car }) => car.interpolateWheel(4, 0, Array(16)), /index .*got 4/],
])('a bad argument is refused and changes nothing: %s', (call, message) => {
  const track = new Track();
  const before = hashState(track);
  expect(() => call(track)).toThrow(message);
  expect(hashState(track)).toBe(before);
});
