import { CharacterController, PhysicsWorld } from '@drift/physics';
import { type Game, restart, type Step, type World } from '@drift/sim';
import type { Level } from './level.js';

const RUN_SPEED = 5.5;
const DROP_IN = 0.2;
const FALL_LIMIT = 15;
const TURN_RATE = 14;
const FADE_SECONDS = 0.12;

const toward = (from: number, to: number, most: number): number =>
  from + Math.max(-most, Math.min(to - from, most));

/** One player on foot in a level. It reads `moveX`, `moveY`, the camera's `yaw`, `jump` and `respawn`. */
export class Walkabout implements World {
  readonly physics = new PhysicsWorld();
  readonly player = new CharacterController({ maxSpeed: RUN_SPEED });
  readonly level: Level;
  /** The yaw that the player faces, now and a step ago. */
  heading: number;
  lastHeading: number;
  // Animation is these few numbers; the view makes a pose of them.
  time = 0;
  airTime = 0;
  running = 0;
  airborne = 0;

  constructor(level: Level) {
    const { player } = this;
    const [x, y, z] = level.spawn;
    this.level = level;
    this.heading = this.lastHeading = level.spawnYaw;
    this.physics.addBody({ type: 'static', shape: level.shape });
    player.teleport(x, y + player.radius + player.halfHeight + DROP_IN, z);
  }

  update({ dt, input }: Step): void {
    const { player, physics } = this;
    if (input.pressed('respawn') || player.y < this.level.bottom - FALL_LIMIT) restart();

    const yaw = input.axis('yaw');
    const right = RUN_SPEED * input.axis('moveX');
    const back = RUN_SPEED * input.axis('moveY');
    const moveX = right * Math.cos(yaw) + back * Math.sin(yaw);
    const moveZ = back * Math.cos(yaw) - right * Math.sin(yaw);
    player.move(physics, dt, { moveX, moveZ, jump: input.down('jump') });
    physics.step(dt);

    this.lastHeading = this.heading;
    if (moveX !== 0 || moveZ !== 0) {
      const error = Math.atan2(-moveX, -moveZ) - this.heading;
      this.heading += toward(0, Math.atan2(Math.sin(error), Math.cos(error)), TURN_RATE * dt);
    }
    this.time += dt;
    if (!player.grounded) this.airTime = player.jumped || this.airborne === 0 ? 0 : this.airTime + dt;
    this.running = toward(
      this.running,
      Math.min(Math.hypot(player.vx, player.vz) / RUN_SPEED, 1),
      dt / FADE_SECONDS,
    );
    this.airborne = toward(this.airborne, player.grounded ? 0 : 1, dt / FADE_SECONDS);
  }
}

export const walkabout = (level: Level): Game<Walkabout> => ({
  name: 'playground',
  version: '1',
  world: () => new Walkabout(level),
});
