import { type Body, boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import type { Game, Step } from '@drift/sim';

/** From the middle of the yard to its walls, in metres. */
export const YARD = 4;
const SPEED = 5;

export type ShoveEvent = { type: 'joined'; seat: number };

const actions = { axes: { moveX: [-1, 1], moveY: [-1, 1] } } as const;

export class Shove {
  readonly physics = new PhysicsWorld();
  readonly crates: Body[];
  readonly players: (CharacterController | undefined)[] = [];

  constructor() {
    const { physics } = this;
    physics.addBody({ type: 'static', shape: boxShape(YARD, 0.5, YARD), position: [0, -0.5, 0] });
    for (const side of [-YARD - 0.5, YARD + 0.5]) {
      physics.addBody({ type: 'static', shape: boxShape(0.5, 3, YARD + 1), position: [side, 3, 0] });
      physics.addBody({ type: 'static', shape: boxShape(YARD + 1, 3, 0.5), position: [0, 3, side] });
    }
    this.crates = [-1.6, 0, 1.6].map((z) =>
      physics.addBody({
        type: 'dynamic',
        shape: boxShape(0.5, 0.4, 0.5),
        position: [0, 0.4, z],
        mass: 10,
        friction: 0.05,
      }),
    );
  }

  // #region world
  update(step: Step<ShoveEvent, typeof actions>): void {
    step.inputs.forEach((input, seat) => {
      if (input.joined) {
        const player = new CharacterController({ maxSpeed: SPEED });
        player.teleport(seat % 2 ? 3 : -3, 0.91, seat >> 1);
        this.players[seat] = player;
        step.emit({ type: 'joined', seat });
      } else if (input.left) {
        this.players[seat]?.remove();
        this.players[seat] = undefined;
      }
      const moveX = SPEED * input.axis('moveX');
      const moveZ = SPEED * input.axis('moveY');
      this.players[seat]?.move(this.physics, step.dt, { moveX, moveZ, jump: false });
    });
    // A pull to the middle keeps the crates in play.
    for (const crate of this.crates) crate.applyForce(-9 * crate.x, 0, -9 * crate.z);
    this.physics.step(step.dt);
  }
  // #endregion world
}

// #region game
export const shove: Game<Shove> = {
  name: 'shove',
  version: '1',
  players: 2,
  actions, // { axes: { moveX: [-1, 1], moveY: [-1, 1] } }
  registry: { Shove },
  world: () => new Shove(),
};
// #endregion game
