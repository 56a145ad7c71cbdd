import { type Body, boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { CRATE_MASS, DT, FRICTION, PLAYER, type Scene, steer } from '../scenes.js';

const heading = new Float64Array(2);
const transform = new Float64Array(4);
const input = { moveX: 0.5, moveZ: 0.5, jump: false };

/** A scene in Drift. It is also a world, for a Session. */
export class DriftScene {
  readonly physics = new PhysicsWorld();
  readonly crates: Body[];
  private readonly players: CharacterController[];
  private tick = 0;

  constructor({ statics, crates, canSleep, players }: Scene) {
    const { physics } = this;
    const cube = boxShape(0.5, 0.5, 0.5);
    for (const { position, rotation, half } of statics) {
      const shape = half.every((size) => size === 0.5) ? cube : boxShape(...half);
      physics.addBody({ type: 'static', shape, position, rotation, friction: FRICTION });
    }
    this.crates = crates.map(({ position, rotation }) =>
      physics.addBody({
        type: 'dynamic',
        shape: cube,
        position,
        rotation,
        mass: CRATE_MASS,
        friction: FRICTION,
        canSleep,
      }),
    );
    this.players = players.map((position) => {
      const player = new CharacterController({ maxSpeed: PLAYER.speed });
      player.teleport(...position);
      return player;
    });
  }

  update(): void {
    const { physics, players, crates } = this;
    for (let i = 0; i < players.length; i++) {
      heading[0] = players[i].x;
      heading[1] = players[i].z;
      steer(this.tick, i, heading);
      input.moveX = heading[0];
      input.moveZ = heading[1];
      players[i].move(physics, DT, input);
    }
    physics.step(DT);
    for (let i = 0; players.length > 0 && i < crates.length; i++) {
      crates[i].getPosition(transform);
      crates[i].getRotation(transform);
    }
    this.tick++;
  }
}
