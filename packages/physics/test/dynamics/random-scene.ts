import {
  boxShape,
  CastHit,
  CharacterController,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
  Vehicle,
} from '@drift/physics';
import { mulberry32 } from '@drift/sim';

const JOINT_TYPES = ['fixed', 'ball', 'hinge', 'slider', 'distance'];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A bumpy bowl, 16 m across. */
function bowl(random) {
  const positions = times(81, (i) => {
    const [x, z] = [2 * (i % 9) - 8, 2 * Math.floor(i / 9) - 8];
    return [x, 0.03 * (x * x + z * z) + random.range(-0.2, 0.2), z];
  });
  const indices = times(64, (cell) => {
    const i = cell + Math.floor(cell / 8);
    return [i, i + 9, i + 1, i + 1, i + 9, i + 10];
  });
  return meshShape(positions.flat(), indices.flat());
}

/**
 * A world with every shape and joint in it. Unless it is `passive`, it also has kinematic bodies, sensors, motors,
 * a character and a vehicle, and makes every kind of edit as it runs. It uses only arithmetic that all JS engines share.
 */
export class RandomScene {
  physics = new PhysicsWorld();
  player = null;
  car = null;
  /** Sums of what events and queries said, so that they count in the hash. */
  heard = 0;
  seen = 0;

  constructor(seed, { passive = false } = {}) {
    this.random = mulberry32(seed);
    this.passive = passive;
    this.physics.addBody({ type: 'static', shape: bowl(this.random) });
    this.physics.addBody({ type: 'static', shape: boxShape(500, 0.5, 500), position: [0, -1, 0] });
    // Far enough apart that none starts inside another.
    const bodies = times(18, (i) =>
      this.addBody('dynamic', [
        2.6 * (i % 3) - 2.6,
        2.5 + 2.6 * Math.floor(i / 9),
        2.6 * (Math.floor(i / 3) % 3) - 2.6,
      ]),
    );
    JOINT_TYPES.forEach((type, i) => void this.addJoint(type, bodies[3 * i], bodies[3 * i + 1]));
    this.addJoint(this.random.pick(JOINT_TYPES), bodies[17], null);
    if (passive) return;
    for (const type of ['static', 'kinematic', 'kinematic']) this.addBody(type, this.point());
    const chassis = { type: 'dynamic', shape: boxShape(0.4, 0.1, 0.7), position: [4, 2, 4], mass: 30 };
    this.car = new Vehicle(this.physics.addBody(chassis));
    this.player = new CharacterController();
    this.player.teleport(0, 1.5, 0);
  }

  vector(size) {
    return times(3, () => this.random.range(-size, size));
  }

  point() {
    return [this.random.range(-4, 4), this.random.range(0.5, 5), this.random.range(-4, 4)];
  }

  rotation() {
    return [...this.vector(1), this.random.range(0.1, 1)];
  }

  shape(kind = this.random.int(0, 4)) {
    const size = () => this.random.range(0.15, 0.55);
    if (kind === 0) return boxShape(size(), size(), size());
    if (kind === 1) return sphereShape(size());
    if (kind === 2) return capsuleShape(0.6 * size(), size());
    if (kind === 3) return hullShape(times(12, () => this.vector(0.55)).flat());
    return compoundShape(
      times(3, (i) => ({ shape: this.shape(i), position: this.vector(0.2), rotation: this.rotation() })),
    );
  }

  addBody(type, position) {
    const { random, passive } = this;
    const sometimes = (chance, value) => (random() < chance ? value : undefined);
    return this.physics.addBody({
      type,
      position,
      shape: this.shape(),
      rotation: this.rotation(),
      velocity: type === 'dynamic' ? this.vector(2) : undefined,
      angularVelocity: type === 'static' ? undefined : this.vector(3),
      mass: random.range(1, 30),
      friction: random(),
      restitution: sometimes(0.3, random.range(0, 0.9)),
      linearDamping: sometimes(0.3, random()),
      angularDamping: sometimes(0.5, random.range(0, 3)),
      lockRotation: sometimes(0.1, random.pick(['xz', 'y', 'xyz'])),
      lockPosition: sometimes(0.05, 'z'),
      contactEvents: sometimes(0.4, true),
      impulseThreshold: sometimes(0.2, 5),
      sensor: passive || type === 'dynamic' ? false : random() < 0.5,
    });
  }

  addJoint(type, a, b) {
    const { random } = this;
    const far = b ? b.getPosition() : a.getPosition().map((value) => value + 1);
    const anchor = a.getPosition().map((value, i) => (value + far[i]) / 2);
    const axis = [...this.vector(1).slice(0, 2), 0.3];
    const controls = {
      limits: type === 'slider' || random() < 0.5 ? [random.range(-1, 0), random.range(0, 1)] : null,
      motor:
        random() < 0.5
          ? { speed: this.passive ? 0 : random.range(-2, 2), maxForce: random.range(0, 50) }
          : null,
    };
    const options = {
      fixed: { anchor },
      ball: { anchor, swingLimit: random.range(0.3, 2), ...controls },
      hinge: { anchor, axis, ...controls },
      slider: { axis, ...controls },
      distance: { anchorB: far, limits: random() < 0.5 ? [0.5, 15] : null },
    };
    this.physics.addJoint({ type, a, b, collide: random() < 0.5, ...options[type] });
  }

  /** A player's `meddle` key adds an edit, which gives a rewound world another future. */
  update({ dt, input }) {
    const { physics, player, random } = this;
    // Read a step late, so that events must survive a restore.
    for (const { type, a, b, impulse } of physics.events)
      this.heard = 0.5 * this.heard + type.length + a.id + 2 * b.id + impulse;
    if (!this.passive) {
      if (input.down('meddle')) times(3, () => this.edit());
      if (random() < 0.25) this.edit();
      player.move(physics, dt, {
        moveX: random.range(-4, 4) - player.x,
        moveZ: random.range(-4, 4) - player.z,
        jump: random() < 0.05,
      });
      if (this.car.body.alive) {
        this.car.drive(dt, {
          throttle: random.range(-0.5, 1),
          steer: random.range(-0.2, 1),
          handbrake: random() < 0.1,
        });
      }
      const hit = new CastHit();
      if (random() < 0.2 && physics.castRay(this.point(), [0, -1, 0], 9, hit))
        this.seen += hit.distance + hit.body.id;
    }
    physics.step(dt);
    if (!this.passive && random() < 0.1) this.edit();
  }

  edit() {
    const { physics, random } = this;
    const bodies = physics.bodies().filter((body) => body.id > 1 && !body.character);
    const pick = (...types) =>
      random.pick([undefined, ...bodies.filter((body) => types.includes(body.type))]);
    const any = pick('static', 'kinematic', 'dynamic');
    const dynamic = pick('dynamic');
    const kinematic = pick('kinematic');
    const joint = random.pick([
      undefined,
      ...physics.joints().filter(({ type }) => type !== 'fixed' && type !== 'distance'),
    ]);
    random.pick([
      () => this.addBody('dynamic', this.point()),
      () => this.addBody(random.pick(['static', 'kinematic', 'dynamic']), this.point()),
      () => any && physics.removeBody(any),
      () => any && physics.removeBody(any),
      () => any?.setPosition(...this.point()),
      () => any?.setRotation(...this.rotation()),
      () =>
        any &&
        Object.assign(any, {
          friction: random(),
          restitution: 0.5 * random(),
          contactEvents: random() < 0.5,
        }),
      () =>
        any &&
        Object.assign(any, {
          layer: random.int(1, 3),
          mask: random.pick([1, 3]),
          gravityScale: random.range(0.5, 2),
        }),
      () => any?.wake(),
      () => any?.setType(random.pick(['static', 'kinematic', 'dynamic', 'dynamic'])),
      () => any?.setMass(random.range(1, 30)),
      () => any?.setShape(this.shape()),
      () => any?.setCentreOfMass(this.vector(0.1)),
      () => any?.setSurfaceVelocity(this.vector(1)),
      () => any && Object.assign(any, { rollingResistance: 0.1 * random() }),
      () => dynamic && any && any !== dynamic && physics.ignoreCollisions(dynamic, any, random() < 0.8),
      () => this.player.resize({ halfHeight: random.range(0, 0.6) }),
      () => dynamic?.setVelocity(...this.vector(random() < 0.2 ? 60 : 5)),
      () => dynamic?.setAngularVelocity(...this.vector(10)),
      () => dynamic?.applyForce(...this.vector(500), this.point()),
      () => dynamic?.applyTorque(...this.vector(50)),
      () => dynamic?.applyImpulse(...this.vector(20), dynamic.getPosition()),
      () => dynamic?.applyAngularImpulse(...this.vector(1)),
      () => kinematic?.setVelocity(...this.vector(1)),
      () => kinematic?.moveTo(kinematic.x + 0.05, kinematic.y, kinematic.z - 0.02, kinematic.getRotation()),
      () => dynamic && any && any !== dynamic && this.addJoint(random.pick(JOINT_TYPES), dynamic, any),
      () => joint && physics.removeJoint(joint),
      () => joint?.setLimits(random() < 0.3 ? null : [random.range(-1, 0), random.range(0, 1)]),
      () => joint?.setMotor({ speed: 1, maxForce: 100, target: random.range(-1, 1) }),
      () => physics.setGravity(random.range(-1, 1), -9.81, 0),
    ])();
  }
}
