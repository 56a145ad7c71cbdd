// A rollback of 8 ticks in a 20 m arena, where 4 characters shove 50 crates that never sleep.
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Controls } from '@drift/input';
import { type Body, boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { hashFields, Session, type Step } from '@drift/sim';
import { interleave, report } from '@tools/bench';

type Triple = [number, number, number];

const DT = 1 / 60;
const SPEED = 4;
const SETTLE_TICKS = 90;
const ROLLBACK_TICKS = 8;

const STATICS: { half: Triple; at: Triple }[] = [
  { half: [10, 0.5, 10], at: [0, -0.5, 0] },
  ...[-10.5, 10.5].flatMap((side): { half: Triple; at: Triple }[] => [
    { half: [0.5, 2, 10], at: [side, 2, 0] },
    { half: [10, 2, 0.5], at: [0, 2, side] },
  ]),
];
/** A 5×5 grid of stacks two high. */
const CRATES = Array.from({ length: 50 }, (_, index): Triple => {
  const [column, row, level] = [index % 5, Math.floor(index / 5) % 5, Math.floor(index / 25)];
  return [(column - 2) * 2, 0.5 + level, (row - 2) * 2];
});
/** Each player walks in from one side, into a line of stacks. */
const HEADINGS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const startOf = ([x, z]: number[]): Triple => [-8 * x + 0.1 * z, 0.92, -8 * z + 0.1 * x];

class Arena {
  readonly physics = new PhysicsWorld();
  readonly crates: Body[];
  readonly players = HEADINGS.map((heading) => {
    const player = new CharacterController({ maxSpeed: SPEED });
    player.teleport(...startOf(heading));
    return player;
  });

  constructor() {
    for (const { half, at } of STATICS)
      this.physics.addBody({ type: 'static', shape: boxShape(...half), position: at });
    const shape = boxShape(0.5, 0.5, 0.5);
    this.crates = CRATES.map((position) =>
      this.physics.addBody({ type: 'dynamic', shape, position, mass: 10, canSleep: false }),
    );
  }

  update({ inputs, dt }: Step): void {
    this.players.forEach((player, seat) => {
      const wish = {
        moveX: SPEED * inputs[seat].axis('x'),
        moveZ: SPEED * inputs[seat].axis('z'),
        jump: false,
      };
      player.move(this.physics, dt, wish);
    });
    this.physics.step(dt);
  }
}

function driftRollbacks(): Record<'plain' | 'online', () => void> {
  const session = new Session({ world: () => new Arena(), players: HEADINGS.length });
  const controls = HEADINGS.map(([x, z]) => new Controls({ axes: { x, z } }));
  while (session.tick < SETTLE_TICKS) session.advance(controls);
  checkShoved('Drift', session.world.crates);
  const saved = session.snapshot();
  return {
    plain() {
      session.restore(saved);
      for (let tick = 0; tick < ROLLBACK_TICKS; tick++) session.advance(controls);
    },
    /** With what a match adds while sticks move: a hash and a snapshot of the one confirmed tick. */
    online() {
      session.restore(saved);
      session.advance(controls);
      hashFields(session.world);
      session.snapshot();
      for (let tick = 1; tick < ROLLBACK_TICKS; tick++) session.advance(controls);
    },
  };
}

function rapierRollback(): () => void {
  let world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  for (const { half, at } of STATICS)
    world.createCollider(RAPIER.ColliderDesc.cuboid(...half).setTranslation(...at));
  const crates = CRATES.map((at) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...at)
        .setCanSleep(false),
    );
    world.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5).setMass(10), body);
    return body;
  });
  const players = HEADINGS.map((heading) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(...startOf(heading)),
    );
    world.createCollider(RAPIER.ColliderDesc.capsule(0.55, 0.35), body);
    return body.handle;
  });

  function run(ticks: number): void {
    // A controller belongs to one world, and a restore makes a new world.
    const controller = world.createCharacterController(0.01);
    controller.enableAutostep(0.35, 0.2, false);
    controller.enableSnapToGround(0.35);
    controller.setApplyImpulsesToDynamicBodies(true);
    controller.setCharacterMass(70);
    for (let tick = 0; tick < ticks; tick++) {
      players.forEach((handle, seat) => {
        const body = world.getRigidBody(handle);
        const [x, z] = HEADINGS[seat];
        controller.computeColliderMovement(body.collider(0), {
          x: x * SPEED * DT,
          y: -0.4 * DT,
          z: z * SPEED * DT,
        });
        const [at, by] = [body.translation(), controller.computedMovement()];
        body.setNextKinematicTranslation({ x: at.x + by.x, y: at.y + by.y, z: at.z + by.z });
      });
      world.step();
    }
  }
  run(SETTLE_TICKS);
  checkShoved(
    'Rapier',
    crates.map((crate) => crate.translation()),
  );
  const saved = world.takeSnapshot();
  return () => {
    world.free();
    world = RAPIER.World.restoreSnapshot(saved);
    run(ROLLBACK_TICKS);
  };
}

/** A scene where nobody touches a crate would be less work than the one named. */
function checkShoved(engine: string, crates: readonly { x: number; z: number }[]): void {
  const moved = crates.filter(
    ({ x, z }, index) => Math.hypot(x - CRATES[index][0], z - CRATES[index][2]) > 0.1,
  );
  if (moved.length < HEADINGS.length)
    throw new Error(`In ${engine}, only ${moved.length} crates were shoved`);
}

await RAPIER.init();
const times = interleave({ ...driftRollbacks(), rapier: rapierRollback() }, { rounds: 200, warmUp: 100 });
const work = 'Restore plus 8 ticks, 4 players and 50 awake crates';
const peer = { name: 'Rapier', value: times.rapier };
report({ work, value: times.plain, unit: 'µs', peer, atMost: 0.5 });
report({ work: `${work}, with a match's hashes and snapshots`, value: times.online, unit: 'µs', peer });
