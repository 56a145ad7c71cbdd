// The rules see no screen, device or clock. That is why they can be tested, saved, rewound and played online.
import { vec3 } from '@drift/math/vectors';
import { type Body, boxShape, PhysicsWorld, sphereShape } from '@drift/physics';
import { type Game, mulberry32, restart, type Step } from '@drift/sim';

/** From the middle of the island to its edge, in metres. */
export const ISLAND = 5;
const PUSH = 22;
const DASH = 9;

const actions = { keys: ['dash'], axes: { moveX: [-1, 1], moveY: [-1, 1] } } as const;
export type Cue = 'dash' | 'score' | 'won';

const startOf = (seat: number) => vec3.create(seat % 2 ? seat + 1 : -seat, 0.5, 3.5);

export class Topple {
  physics = new PhysicsWorld();
  crates: Body[] = [];
  players: ({ ball: Body; dashAt: number } | undefined)[] = [];
  wonFor = 0;

  constructor(readonly level: number) {
    this.physics.addBody({ type: 'static', shape: boxShape(ISLAND, 1, ISLAND), position: [0, -1, 0] });
    const random = mulberry32(level);
    for (let tower = 0; tower < Math.min(level + 2, 9); tower++) {
      const [x, z] = [3 * ((tower + 1) % 3) - 3 + random() - 0.5, 2 * Math.floor(tower / 3) - 3];
      for (const y of [0.4, 1.2, 2]) {
        const shape = boxShape(0.4, 0.4, 0.4);
        this.crates.push(this.physics.addBody({ type: 'dynamic', shape, position: [x, y, z], mass: 0.5 }));
      }
    }
    this.join(0);
  }

  join(seat: number) {
    const options = { shape: sphereShape(0.5), position: startOf(seat), mass: 4, linearDamping: 2.5 };
    this.players[seat] = { ball: this.physics.addBody({ type: 'dynamic', ...options }), dashAt: 0 };
  }

  update({ dt, tick, inputs, emit }: Step<Cue, typeof actions>) {
    for (const [seat, input] of inputs.entries()) {
      const player = this.players[seat];
      if (!player && input.present) this.join(seat);
      if (!player) continue;
      const { ball } = player;
      const move = vec3.truncate([input.axis('moveX'), 0, input.axis('moveY')], 1);
      ball.applyForce(vec3.scale(move, PUSH * ball.mass));
      if (input.pressed('dash') && tick >= player.dashAt) {
        ball.applyImpulse(vec3.scale(move, DASH * ball.mass));
        player.dashAt = tick + 40;
        emit('dash');
      }
      if (input.present && ball.y > -4) continue;
      this.physics.removeBody(ball);
      this.players[seat] = undefined;
    }
    this.physics.step(dt);

    for (const crate of this.crates.filter(({ y }) => y < -4)) {
      this.physics.removeBody(crate);
      this.crates.splice(this.crates.indexOf(crate), 1);
      emit(this.crates.length > 0 ? 'score' : 'won');
    }
    if (this.crates.length === 0) this.wonFor += dt;
    if (this.wonFor > 1.5) restart(this.level + 1);
  }
}

export const game: Game<Topple, typeof actions> = {
  name: 'my-game',
  version: '1',
  actions,
  registry: { Topple },
  world: ({ carry }) => new Topple(Number(carry ?? 1)),
};
