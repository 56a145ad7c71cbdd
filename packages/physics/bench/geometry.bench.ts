// Queries and the character beside Rapier's, and the garbage that they make.
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import {
  type Body,
  boxShape,
  CastHit,
  CharacterController,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { allocatedBytes, interleave, report } from '@tools/bench';
import { randomSource, terrain } from '../test/geometry/figures.js';
import { twinScene, xyz, xyzw } from '../test/geometry/twin-scene.js';

const DT = 1 / 60;
const QUERIES = 500;
await RAPIER.init();

function compare(work: string, callsPerTurn: number, drift: () => void, rapier: () => void): void {
  const times = interleave({ drift, rapier }, { warmUp: 30, rounds: 20 });
  report({
    work,
    value: times.drift / callsPerTurn,
    unit: 'µs',
    peer: { name: 'Rapier', value: times.rapier / callsPerTurn },
    atMost: 0.7,
  });
  reportGarbage(work, callsPerTurn, drift);
}

function reportGarbage(work: string, callsPerTurn: number, turn: () => void): void {
  const turns = 20;
  const measure = (): number =>
    allocatedBytes(() => {
      for (let i = 0; i < turns; i++) turn();
    });
  // A rare path boxes its numbers until it has run often enough to be compiled.
  let bytes = measure();
  for (let round = 0; round < 40 && bytes > turns * callsPerTurn; round++) bytes = measure();
  report({ work: `${work}: garbage`, value: bytes / (turns * callsPerTurn), unit: 'bytes', atMost: 1 });
}

function benchQueries(): void {
  const random = randomSource(1);
  const { physics, rapier, spread } = twinScene(random, 1000, 100);
  const queries = Array.from({ length: QUERIES }, () => {
    const [origin, direction, rotation] = [random.vector(spread), random.direction(), random.rotation()];
    return {
      origin,
      direction,
      rotation,
      ray: new RAPIER.Ray(xyz(origin), xyz(direction)),
      turned: xyzw(rotation),
    };
  });
  const hit = new CastHit();
  const found: Body[] = [];
  const [box, cuboid] = [boxShape(0.3, 0.4, 0.5), new RAPIER.Cuboid(0.3, 0.4, 0.5)];
  const each = (query: (each: (typeof queries)[0]) => unknown) => (): void => {
    for (let i = 0; i < QUERIES; i++) query(queries[i]);
  };
  compare(
    'Ray among 1,000 bodies and a terrain',
    QUERIES,
    each(({ origin, direction }) => physics.castRay(origin, direction, 50, hit)),
    each(({ ray }) => rapier.castRayAndGetNormal(ray, 50, true)),
  );
  compare(
    'Box cast there',
    QUERIES,
    each(({ origin, direction, rotation }) => physics.castShape(box, origin, rotation, direction, 20, hit)),
    each(({ ray, turned }) => rapier.castShape(ray.origin, turned, ray.dir, cuboid, 0, 20, true)),
  );
  compare(
    'Box overlap there',
    QUERIES,
    each(({ origin, rotation }) => physics.overlap(box, origin, rotation, found)),
    each(({ ray, turned }) => rapier.intersectionsWithShape(ray.origin, turned, cuboid, () => true)),
  );
}

/** Building a million triangles, and long, level rays over them toward each corner. */
function benchLargeMesh(): void {
  const [positions, indices] = terrain(350, 707, (x, z) => 3 * Math.sin(x / 9) * Math.cos(z / 7)) as [
    Float32Array,
    Uint32Array,
  ];
  let physics = new PhysicsWorld();
  let rapier = new RAPIER.World(xyz([0, 0, 0]));
  const hit = new CastHit();
  const times = interleave(
    {
      drift() {
        physics = new PhysicsWorld();
        physics.addBody({ type: 'static', shape: meshShape(positions, indices) });
        physics.castRay([0, 9, 0], [0, -1, 0], 20, hit);
      },
      rapier() {
        rapier.free();
        rapier = new RAPIER.World(xyz([0, 0, 0]));
        rapier.createCollider(RAPIER.ColliderDesc.trimesh(positions, indices));
        rapier.step();
      },
    },
    { warmUp: 0, rounds: 3 },
  );
  report({
    work: 'Building a mesh of 1M triangles',
    value: times.drift / 1000,
    unit: 'ms',
    peer: { name: 'Rapier', value: times.rapier / 1000 },
    atMost: 0.7,
  });
  const random = randomSource(3);
  for (const [x, z] of [
    [1, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
  ]) {
    const rays = Array.from({ length: QUERIES }, () => {
      const origin = [-x * random.between(100, 340), 5, -z * random.between(100, 340)];
      const direction = [x * Math.SQRT1_2, -random.between(0.005, 0.03), z * Math.SQRT1_2];
      return { origin, direction, ray: new RAPIER.Ray(xyz(origin), xyz(direction)) };
    });
    compare(
      `A long ray over it, toward ${x > 0 ? '+' : '−'}x ${z > 0 ? '+' : '−'}z`,
      QUERIES,
      () => {
        for (let i = 0; i < QUERIES; i++) physics.castRay(rays[i].origin, rays[i].direction, 900, hit);
      },
      () => {
        for (let i = 0; i < QUERIES; i++) rapier.castRayAndGetNormal(rays[i].ray, 900, true);
      },
    );
  }
}

const hills = terrain(20, 80, (x, z) => 0.5 * Math.sin(x) * Math.sin(z));

/** One lap of a circle, over hills and kerbs. */
function benchCharacter(): void {
  const physics = new PhysicsWorld();
  const rapier = new RAPIER.World(xyz([0, 0, 0]));
  physics.addBody({ type: 'static', shape: meshShape(hills[0], hills[1]) });
  rapier.createCollider(RAPIER.ColliderDesc.trimesh(hills[0] as Float32Array, hills[1] as Uint32Array));
  for (const z of [-3, 0, 3, 6]) {
    physics.addBody({ type: 'static', shape: boxShape(15, 0.3, 0.3), position: [0, 0, z] });
    rapier.createCollider(RAPIER.ColliderDesc.cuboid(15, 0.3, 0.3).setTranslation(0, 0, z));
  }
  const lap = Array.from({ length: 400 }, (_, i) => ({
    moveX: 5 * Math.cos(i / 63.7),
    moveZ: 5 * Math.sin(i / 63.7),
  }));
  const player = new CharacterController();
  const capsule = rapier.createCollider(RAPIER.ColliderDesc.capsule(0.55, 0.35));
  const controller = rapier.createCharacterController(0.01);
  controller.enableAutostep(0.35, 0.1, true);
  controller.enableSnapToGround(0.35);
  rapier.step();
  compare(
    'Character move over a terrain with kerbs',
    lap.length,
    () => {
      player.teleport(0, 1, -5);
      for (let i = 0; i < lap.length; i++) player.move(physics, DT, lap[i]);
    },
    () => {
      capsule.setTranslation(xyz([0, 1, -5]));
      for (const { moveX, moveZ } of lap) {
        controller.computeColliderMovement(capsule, { x: moveX * DT, y: -DT, z: moveZ * DT });
        const [from, by] = [capsule.translation(), controller.computedMovement()];
        capsule.setTranslation({ x: from.x + by.x, y: from.y + by.y, z: from.z + by.z });
      }
    },
  );
}

/** Every pair of shapes, kept tumbling by a paddle, with a character among them. */
function benchGarbageOfEveryShape(): void {
  const random = randomSource(2);
  const physics = new PhysicsWorld();
  physics.addBody({
    type: 'static',
    shape: meshShape(...(terrain(8, 16, (x, z) => 0.06 * (x * x + z * z)) as [Float32Array, Uint32Array])),
  });
  physics.addBody({ type: 'kinematic', shape: boxShape(2.5, 0.5, 0.1), angularVelocity: [0, 1, 0] });
  const convexes = [
    boxShape(0.3, 0.3, 0.3),
    sphereShape(0.3),
    capsuleShape(0.2, 0.3),
    hullShape(random.cloud(20, 0.4)),
  ];
  const shapes = [
    ...convexes,
    compoundShape(convexes.map((shape) => ({ shape, position: random.vector(0.3) }))),
  ];
  for (let i = 0; i < 15; i++)
    physics.addBody({
      type: 'dynamic',
      shape: shapes[i % 5],
      position: [random.between(-2, 2), 2 + i, 0],
      mass: 10,
    });
  const player = new CharacterController();
  player.teleport(0, 2, 2);
  const inputs = Array.from({ length: 100 }, (_, i) => ({
    moveX: 3 * Math.cos(i / 15.9),
    moveZ: 3 * Math.sin(i / 15.9),
    jump: i < 10,
  }));
  const turn = (): void => {
    for (let i = 0; i < inputs.length; i++) {
      player.move(physics, DT, inputs[i]);
      physics.step(DT);
    }
  };
  for (let i = 0; i < 100; i++) turn();
  reportGarbage('Step of every kind of shape, with a character', inputs.length, turn);
}

benchGarbageOfEveryShape();
benchQueries();
benchLargeMesh();
benchCharacter();
