import { addClip, Pose } from '@drift/gltf';
import { atan2, cos, sin } from '@drift/math';
import { quat, type Vec3, vec3 } from '@drift/math/vectors';
import { CharacterController, type CharacterInput, Ragdoll } from '@drift/physics';
import type { Action, Figure } from './assets.js';
import { AS_DEBRIS, MOVING } from './layers.js';
import type { Stage } from './stage.js';

export const KINDS = {
  knight: { health: 100, size: 1, mass: 70, speed: 5.5, damage: 14, reach: 2.2, tempo: 1 },
  skeleton: { health: 34, size: 1, mass: 50, speed: 3.6, damage: 9, reach: 1.8, tempo: 1.15 },
  brute: { health: 120, size: 1.4, mass: 160, speed: 3, damage: 18, reach: 2.5, tempo: 0.9 },
  king: { health: 420, size: 1.9, mass: 400, speed: 3.3, damage: 26, reach: 3.6, tempo: 0.75 },
};
export type Kind = keyof typeof KINDS;

const ONCE = { loop: false };
const UP = [0, 1, 0];
/** In radians a second. */
const TURN_RATE = 16;

/** The level direction from one point to another, 1 long. */
export const toward = (from: Vec3, to: Vec3): Vec3 => vec3.normalize([to[0] - from[0], 0, to[2] - from[2]]);

/** An angle brought within ±π. */
export const shortest = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** What knights and skeletons share: they walk, swing, flinch and fall. */
export abstract class Fighter {
  readonly walker: CharacterController;
  health: number;
  heading = 0;
  lastHeading = 0;
  /** Seconds into the running clip, and how much of that clip shows. */
  stride = 0;
  pace = 0;
  action: Action | null = null;
  actionTime = 0;
  hurtAt = -10;
  ragdoll: Ragdoll | null = null;

  constructor(
    readonly kind: Kind,
    [x, , z]: Vec3,
  ) {
    const { health, size, mass } = KINDS[kind];
    const build = { radius: 0.4 * size, halfHeight: 0.4 * size, mass, layer: MOVING };
    this.walker = new CharacterController({ ...build, maxSpeed: 14, acceleration: 80 });
    this.walker.teleport(x, 0.81 * size, z);
    this.health = health;
  }

  /** The clip that its upper body holds while it does nothing else. */
  abstract get stance(): string | null;

  get traits(): (typeof KINDS)[Kind] {
    return KINDS[this.kind];
  }

  get place(): Vec3 {
    return this.walker.getPosition();
  }

  get facing(): Vec3 {
    return [sin(this.heading), 0, cos(this.heading)];
  }

  figureIn({ figures }: Stage): Figure {
    return this.kind === 'knight' ? figures.knight : figures.skeleton;
  }

  begin(action: Action): void {
    this.action = action;
    this.actionTime = 0;
  }

  /** Plays its action on, and names it in the step in which it takes effect. */
  protected act(world: Stage, dt: number): Action | null {
    const { action, actionTime } = this;
    this.lastHeading = this.heading;
    if (!action) return null;
    const events = this.figureIn(world).actions[action];
    this.actionTime += dt * this.traits.tempo;
    if (this.actionTime >= events.clip.duration) this.action = null;
    return events.between(actionTime, this.actionTime, ONCE).length > 0 ? action : null;
  }

  turn([x, , z]: Vec3, dt = 1): void {
    if (x * x + z * z < 0.01) return;
    const turn = shortest(atan2(x, z) - this.heading);
    this.heading += Math.max(-TURN_RATE * dt, Math.min(TURN_RATE * dt, turn));
  }

  protected walk({ physics }: Stage, dt: number, move: CharacterInput): void {
    this.walker.move(physics, dt, move);
    const speed = vec3.length([this.walker.vx, 0, this.walker.vz]) / this.traits.size;
    this.stride += (dt * speed) / 5;
    this.pace += (Math.min(1, speed / 3) - this.pace) * 12 * dt;
  }

  /** `push` is the speed that the blow gives someone of a knight's weight. */
  hurt(world: Stage, damage: number, push: Vec3): void {
    if (this.ragdoll) return;
    this.health = Math.max(0, this.health - damage);
    this.hurtAt = world.time;
    world.mark(this.kind === 'knight' ? 'wound' : 'hit', this.place, damage);
    if (this.health > 0) this.walker.applyImpulse(vec3.scale(push, KINDS.knight.mass));
    else this.fall(world, push);
  }

  // #region fall
  protected fall(world: Stage, [x, , z]: Vec3): void {
    const { size } = this.traits;
    this.ragdoll = new Ragdoll(world.physics, this.pose(world, new Pose(this.figureIn(world).model)), {
      position: vec3.addScaled(this.place, UP, -0.8 * size),
      rotation: quat.fromAxisAngle(UP, this.heading),
      scale: size,
      velocity: [1.2 * x, 3.5, 1.2 * z],
      mass: 30,
      ...AS_DEBRIS,
    });
    this.walker.remove();
    this.action = null;
    world.mark('fall', this.place);
  }
  // #endregion fall

  // #region pose
  /** Poses its model as it was `ago` seconds before the end of the last step. */
  pose(world: Stage, pose: Pose, ago = 0): Pose {
    const { upperBody, roll, actions } = this.figureIn(world);
    const time = Math.max(0, this.actionTime - ago * this.traits.tempo);
    if (this.action === 'Roll') return pose.set(roll.clip, time, ONCE);
    pose.set('Idle', world.time - ago).blend('Run', this.stride - ago * this.pace, this.pace);
    if (this.stance) pose.blend(this.stance, world.time, 1, { mask: upperBody });
    if (this.action) {
      const weight = Math.min(time / 0.04, (actions[this.action].clip.duration - time) / 0.1);
      pose.blend(this.action, time, weight, { mask: upperBody, loop: false });
    }
    addClip(pose, 'Flinch', world.time - ago - this.hurtAt, 1, ONCE);
    return pose;
  }
  // #endregion pose
}

/** The nearest of some things, if any is within `range`. */
export function nearest<T extends { place: Vec3 }>(things: T[], place: Vec3, range = Infinity): T | null {
  let best: T | null = null;
  for (const thing of things) {
    const distance = vec3.distance(thing.place, place);
    if (distance < range) [best, range] = [thing, distance];
  }
  return best;
}
