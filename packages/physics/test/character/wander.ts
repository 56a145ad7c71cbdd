import {
  boxShape,
  CastHit,
  CharacterController,
  capsuleShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { boxTriangles, randomSource, terrain, turn } from '../geometry/figures.js';

/** A walled yard of rough ground, strewn with static shapes of every kind. */
function rubbleYard(random) {
  const physics = new PhysicsWorld();
  const add = (shape, position, rotation) => physics.addBody({ type: 'static', shape, position, rotation });
  const roughness = random.pick([0, 0.1, 0.5]);
  add(meshShape(...terrain(7, random.pick([7, 20]), () => random.between(0, roughness))), [0, 0, 0]);
  add(meshShape(boxTriangles([6, 20, 6])), [0, 0, 0]);
  const size = () => random.between(0.1, 1.2);
  for (let i = 0; i < 30; i++) {
    const shape = random.pick([
      () => boxShape(size(), size() / 2, size()),
      () => meshShape(boxTriangles([size(), size() / 2, size()], 2)),
      () => hullShape(random.cloud(12, size())),
      () => sphereShape(size() / 2),
      () => capsuleShape(size() / 4, size()),
    ])();
    const height = random.pick([0, 0, 0.3, random.between(0, 2.5)]);
    add(
      shape,
      [random.between(-6, 6), height, random.between(-6, 6)],
      random.pick([random.rotation(), turn([0, 1, 0], random.between(0, 90))]),
    );
  }
  return physics;
}

/** Walks, jumps and idles at random, and describes each thing that a character must never do. */
export function faultsOfWander(seed, trace = (_line) => {}) {
  const random = randomSource(seed);
  const physics = rubbleYard(random);
  const player = new CharacterController();
  const dt = 1 / random.pick([30, 60, 60, 120]);
  const inner = capsuleShape(player.radius - 0.002, player.halfHeight);
  const outer = capsuleShape(player.radius + 0.0005, player.halfHeight);
  const hit = new CastHit();
  const faults = [];
  player.teleport(0, 6, 0);
  let lastGrounded = 0;
  let time = 0;
  for (let leg = 0; leg < 20; leg++) {
    const angle = random.between(0, 2 * Math.PI);
    const speed = random.pick([0, 1, 3, 7, 7]);
    const input = {
      moveX: speed * Math.cos(angle),
      moveZ: speed * Math.sin(angle),
      jump: leg % 2 === 0 && random.pick([true, false]),
    };
    const fault = (what) => faults.push(`seed ${seed}, leg ${leg}: ${what}`);
    let last = [0, 0, 0];
    let reversals = 0;
    let stalls = 0;
    let landings = 0;
    for (let elapsed = 0; elapsed < 1.2; elapsed += dt, time += dt) {
      const from = [player.x, player.y, player.z];
      const wasResting = player.grounded && player.vx === 0 && player.vz === 0 && elapsed > 0.2;
      player.move(physics, dt, input);
      physics.step(dt);
      const to = [player.x, player.y, player.z];
      const stride = to.map((value, axis) => value - from[axis]);
      const length = Math.hypot(...stride);
      trace([leg, speed, ...to, player.grounded, player.vx, player.vy, player.vz, player.ground?.id]);
      if (player.grounded) lastGrounded = time;
      if (time - lastGrounded > 3) return [...faults, `seed ${seed}, leg ${leg}: hangs in the air`];
      if (player.y < 0.9 || Math.max(Math.abs(player.x), Math.abs(player.z)) > 5.66) fault('leaves the yard');
      if (physics.overlap(inner, to, null, [], { ignore: player }) > 0) fault('sinks into a shape');
      if (wasResting && speed === 0 && length > 1e-5) fault('creeps at rest');
      if (Math.hypot(stride[0], stride[2]) > 14 * dt + 0.01) fault('lurches');
      if (player.landingSpeed > 0) landings++;
      const isStalled = elapsed > 0.3 && length < 0.05 * speed * dt;
      if (
        isStalled &&
        !physics.castShape(outer, to, null, [input.moveX, 0, input.moveZ], 0.05, hit, { ignore: player })
      )
        stalls++;
      const turnsBack =
        stride.reduce((sum, value, axis) => sum + value * last[axis], 0) <
        -0.5 * length * Math.hypot(...last);
      if (length > 5e-4 && turnsBack) reversals++;
      if (length > 5e-4) last = stride;
    }
    if (stalls > 0) fault('sticks with the way clear');
    if (landings > 7) fault(`lands ${landings} times`);
    if (reversals > 4) fault(`shakes ${reversals} times`);
  }
  return [...new Set(faults)];
}
