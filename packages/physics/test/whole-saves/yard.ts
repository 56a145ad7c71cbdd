import { Controls } from '@drift/input';
import {
  boxShape,
  CharacterController,
  hullShape,
  meshShape,
  PhysicsWorld,
  sphereShape,
} from '@drift/physics';
import { mulberry32, restart } from '@drift/sim';
import { loadGame } from '@drift/sim/save';

export class Crate {
  hp = 3;
}

export const floorAt = (y) => meshShape([-30, y, -30, 30, y, -30, 30, y, 30, -30, y, 30], [0, 2, 1, 0, 3, 2]);

/** Bodies, joints and characters that come and go, held in all the ways that a game holds them. */
export class Yard extends PhysicsWorld {
  score = 0;
  crates = new Map();
  joined = [];
  walkers = [new CharacterController()];

  constructor(seed, floor) {
    super();
    this.random = mulberry32(seed);
    this.addBody({ type: 'static', shape: floor });
    this.walkers[0].teleport(0, 1, 4);
    const ball = this.addBody({ type: 'dynamic', shape: sphereShape(0.4), position: [0, 0.5, -4] });
    this.kick = () => ball.applyImpulse(0, 100, 0);
    for (let count = seed % 5; count >= 0; count--) this.drop();
  }

  drop() {
    const { random } = this;
    const size = random.range(0.2, 0.5);
    const shape =
      random() < 0.5 ? boxShape(size, size, size) : hullShape([0, 0, 0, size, 0, 0, 0, size, 0, 0, 0, size]);
    const body = this.addBody({ type: 'dynamic', shape, position: [random(), random.range(1, 4), random()] });
    body.data = { droppedWith: this.score };
    this.crates.set(body, new Crate());
  }

  update({ dt, input }) {
    const alive = [...this.crates.keys()].filter((body) => body.alive);
    if (input.pressed('drop')) this.drop();
    if (input.pressed('kick')) this.kick();
    if (input.pressed('remove') && alive.length > 1) this.removeBody(alive.shift());
    if (input.pressed('hire') && this.walkers.length < 3) {
      this.walkers.push(new CharacterController({ maxSpeed: 3 }));
      this.walkers.at(-1).teleport(2 * this.walkers.length, 2, 0);
    }
    if (input.pressed('join') && alive.length > 1) {
      const [a, b] = alive.slice(-2);
      this.joined.push(this.addJoint({ type: 'ball', a, b, anchor: [a.x, a.y, a.z] }));
    }
    for (const walker of this.walkers)
      walker.move(this, dt, { moveX: input.axis('x'), moveZ: -2, jump: input.down('jump') });
    this.step(dt);
    for (const body of alive) this.score += body.data.droppedWith++ % 2;
    if (input.pressed('again')) restart();
  }
}

export const yard = {
  name: 'yard',
  version: '1',
  registry: { Yard, Crate },
  world: ({ seed, restarts }) => new Yard(seed + restarts, floorAt(0)),
};

const CHANCES = { drop: 0.1, kick: 0.03, remove: 0.03, hire: 0.02, join: 0.04, jump: 0.3, again: 0.003 };

/** Plays a seeded script on to `end`, and gives each step's hash. */
export function playOn(session, seed, end) {
  const hashes = [];
  while (session.tick < end) {
    const random = mulberry32(seed + 7919 * session.tick);
    const keys = Object.keys(CHANCES).filter((key) => random() < CHANCES[key]);
    session.advance(new Controls({ keys, axes: { x: random.range(-3, 3) } }));
    hashes.push(session.hash());
  }
  return hashes;
}

export default (runs) =>
  runs.map(({ bytes, seed, end }) => playOn(loadGame(Uint8Array.from(bytes), yard), seed, end));
