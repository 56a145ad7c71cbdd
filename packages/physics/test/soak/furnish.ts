// Gives a generated scene what only some games have. Nothing kinematic may crush a body, which no solver could get right.

function unbalance(body, { random }) {
  const { kind, extents, radius, halfHeight } = body.shape;
  const room =
    extents ?? (radius && [radius, kind === 'cylinder' ? Math.min(radius, halfHeight) : radius, radius]);
  if (room) body.centreOfMass = room.map((half) => half * random.range(-0.5, 0.5));
}

const DRIVERS = {
  conveyor: (_scene, { random }, speed) => ({
    floor: { surfaceVelocity: [speed, 0, speed * random.range(-1, 1)] },
  }),
  turntable: (scene, { isAnchored }, speed) =>
    scene.ground === 'box' && {
      floor: {
        type: 'kinematic',
        velocity: [speed, isAnchored ? 0 : 0.2 * speed, 0],
        angularVelocity: [0, (0.1 * speed) / scene.size, 0],
      },
    },
  crane: (scene, _generator, speed) =>
    scene.edits.length === 0 && {
      crane: {
        velocity: [scene.bumps ? 0 : speed, speed, 0],
        // A machine cannot be turned round a limb that must not turn.
        angularVelocity: [0, scene.bumps || scene.bodies.some((body) => body.lockRotation) ? 0 : 0.5, 0],
      },
    },
  paddle: ({ size, bumps, edits, joints }, _generator, speed) =>
    !bumps &&
    edits.length === 0 &&
    joints.every(({ b }) => b !== null) && {
      paddle: {
        shape: { kind: 'box', extents: [9 * size, 9 * size, 0.5 * size] },
        position: [0, 8 * size, -3 * size],
        velocity: [0, 0, speed],
      },
    },
  vehicle: ({ size }, { mass, random, chance }, speed) =>
    size > 0.2 &&
    size < 5 && {
      vehicle: {
        mass: mass * random.range(1, 100),
        speed: 3 * speed,
        input: { throttle: random(), steer: random.range(-0.3, 0.3), handbrake: chance(0.1) },
      },
    },
};

export function furnish(scene, generator) {
  const { random, chance } = generator;
  for (const body of scene.bodies) {
    if (chance(0.05)) unbalance(body, generator);
    for (const part of body.shape.parts ?? []) if (chance(0.3)) part.friction = random.pick([0, 0.3, 1]);
  }
  if (scene.ground === 'space' || scene.walker || !chance(0.2)) return scene;
  const speed = random.range(0.3, 3) * Math.sqrt(scene.size);
  return { ...scene, ...random.pick(Object.values(DRIVERS))(scene, generator, speed) };
}
