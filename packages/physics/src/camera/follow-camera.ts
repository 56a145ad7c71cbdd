import { atan2, cos, exp, sin } from '@drift/math';
import { sphereShape } from '../shapes/round.js';
import type { Shape } from '../shapes/shape.js';
import { checkBits, checkOptions, checkRange, refuse } from '../storage/checks.js';
import { type Range, readRanges } from '../storage/ranges.js';
import { Body } from '../world/bodies/body.js';
import type { NumberArray, Vec3 } from '../world/bodies/vectors.js';
import type { PhysicsWorld } from '../world/physics-world.js';
import { CastHit } from '../world/queries/cast-hit.js';
import type { QueryFilter } from '../world/queries/query-filter.js';

/** What `new FollowCamera` takes. */
export interface FollowCameraOptions {
  /** How far back it stays when nothing is in the way, in metres. 5 by default. */
  distance?: number;
  /** How far above the subject's origin it looks, in metres. 0.5 by default. */
  height?: number;
  /** How far it keeps from walls. Make it reach the corners of the near plane. 0.2 by default. */
  radius?: number;
  /** The rate at which it eases back out once a wall has passed, in 1/s. 4 by default. */
  returnRate?: number;
  /** With no `look`: the rate at which it swings round behind the subject, in 1/s. 3 by default. */
  turnRate?: number;
  /** The layers whose static and kinematic bodies it keeps out of, as bits. All by default. */
  mask?: number;
}

/** A body, a character or a vehicle. */
export type CameraSubject =
  Body | { readonly body: Body | null; interpolate?(alpha: number, out: NumberArray): unknown };

/** What `FollowCamera.aim` moves: a camera of `@drift/render` or of three.js. */
export interface AimedCamera {
  /** An array, or a vector with `set`. */
  readonly position: NumberArray | { set(x: number, y: number, z: number): unknown };
  /** Turns it toward a point. */
  lookAt(x: number, y: number, z: number): unknown;
}

const RANGES = {
  distance: [5, 0, 1e6],
  height: [0.5, -1e6, 1e6],
  radius: [0.2, 0.001, 100],
  returnRate: [4, 0, 1e6],
  turnRate: [3, 0, 1e6],
} satisfies Record<string, Range>;

/** Just short of straight up or down, where a camera has no sides. */
const MAX_PITCH = 1.56;
/** In m/s: a slower subject does not swing it. */
const STILL = 1;
const TURN = 2 * Math.PI;

/**
 * A third-person camera that orbits a subject and keeps out of walls: it comes in front of one at once, and eases back
 * out. It only reads the world, so it belongs in a view.
 *
 * @example
 * follow.update(world.physics, world.player, alpha, frameDt, look).aim(camera);
 */
export class FollowCamera {
  /** How far back it stays when nothing is in the way, in metres. Change it to zoom. */
  distance: number;
  /** How far above the subject's origin it looks, in metres. */
  height: number;
  /** Which way it looks, in radians, as `LookAngles` has it: 0 is along −Z, and more is to the left. */
  yaw = 0;
  /** Negative looks down. */
  pitch = -0.3;
  /** Where the last `update` put it. */
  readonly position: Vec3 = [0, 0, 0];
  /** The point that it orbits. */
  readonly pivot: Vec3 = [0, 0, 0];
  readonly #settings: Record<keyof typeof RANGES, number>;
  readonly #probe: Shape;
  readonly #filter: QueryFilter;
  readonly #hit = new CastHit();
  readonly #back: Vec3 = [0, 0, 1];
  readonly #matrix = new Float64Array(16);
  #reach = Infinity;

  constructor(options: FollowCameraOptions = {}) {
    checkOptions('FollowCamera', 'options', options, ['mask', ...Object.keys(RANGES)]);
    this.#settings = readRanges('FollowCamera', options, RANGES);
    this.distance = this.#settings.distance;
    this.height = this.#settings.height;
    this.#probe = sphereShape(this.#settings.radius);
    this.#filter = {
      mask: checkBits('FollowCamera', 'mask', options.mask ?? -1),
      ignore: null,
      scenery: true,
    };
  }

  /** How far back it is now, in metres. Hide the subject when this is small. */
  get reach(): number {
    return this.#reach;
  }

  /** Has the next `update` jump to its place with no easing, as after a restart. */
  reset(): void {
    this.#reach = Infinity;
  }

  /**
   * Follows the subject to where it is drawn in this frame. With `look`, the player aims the camera. Without, it swings
   * round behind a vehicle or the way that anything else is moving.
   */
  update(
    physics: PhysicsWorld,
    subject: CameraSubject,
    alpha: number,
    frameDt: number,
    look?: { readonly yaw: number; readonly pitch: number },
  ): this {
    const caller = 'FollowCamera.update';
    const body = subject instanceof Body ? subject : subject?.body;
    if (body !== null && !(body instanceof Body))
      refuse(caller, 'subject', 'a body, character or vehicle', subject);
    checkRange(caller, 'frameDt', frameDt, 0, Infinity);
    checkRange(caller, 'distance', this.distance, 0, 1e6);
    if (look) {
      this.yaw = checkRange(caller, 'look.yaw', look.yaw, -1e9, 1e9);
      this.pitch = checkRange(caller, 'look.pitch', look.pitch, -1e9, 1e9);
    }
    const { pivot } = this;
    const back = this.#back;
    const matrix = this.#matrix;
    // It stays where it is once its subject is gone.
    const isDrawn = subject.interpolate && subject !== body;
    if (isDrawn) subject.interpolate?.(alpha, matrix);
    else if (body?.alive) body.interpolate(alpha, matrix);
    if (!look) this.#swing(subject, isDrawn || subject === body, frameDt);

    // Up from the subject first, so that a low ceiling never has the pivot inside it.
    this.#filter.ignore = body;
    for (let i = 0; i < 3; i++) pivot[i] = matrix[12 + i];
    back[0] = back[2] = 0;
    back[1] = this.height < 0 ? -1 : 1;
    pivot[1] += back[1] * this.#room(physics, Math.abs(this.height));

    const pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, this.pitch));
    back[0] = sin(this.yaw) * cos(pitch);
    back[1] = -sin(pitch);
    back[2] = cos(this.yaw) * cos(pitch);
    const room = this.#room(physics, this.distance);
    this.#reach =
      room <= this.#reach ? room : room + (this.#reach - room) * exp(-this.#settings.returnRate * frameDt);
    for (let i = 0; i < 3; i++) this.position[i] = pivot[i] + back[i] * this.#reach;
    this.#filter.ignore = this.#hit.body = null;
    return this;
  }

  /** Puts a camera where this one is. */
  aim<Camera extends AimedCamera>(camera: Camera): Camera {
    const { position, pivot } = this;
    const back = this.#back;
    if ('length' in camera.position && typeof camera.position.length === 'number') {
      for (let i = 0; i < 3; i++) (camera.position as NumberArray)[i] = position[i];
    } else (camera.position as { set(...xyz: Vec3): unknown }).set(position[0], position[1], position[2]);
    camera.lookAt(pivot[0] - back[0], pivot[1] - back[1], pivot[2] - back[2]);
    return camera;
  }

  /** Turns toward the way that the subject faces or, if it `roams`, moves. */
  #swing(subject: CameraSubject, roams: boolean, frameDt: number): void {
    const moving = subject as { vx?: number; vz?: number; alive?: boolean };
    if (moving.alive === false) return;
    const x = roams ? (moving.vx ?? 0) / STILL : 2 * this.#matrix[8];
    const z = roams ? (moving.vz ?? 0) / STILL : 2 * this.#matrix[10];
    if (x * x + z * z < 1) return;
    const turn = atan2(-x, -z) - this.yaw;
    const share = this.#reach === Infinity ? 1 : 1 - exp(-this.#settings.turnRate * frameDt);
    this.yaw += share * (turn - TURN * Math.round(turn / TURN));
  }

  /** How far the probe can go from the pivot, backward. */
  #room(physics: PhysicsWorld, most: number): number {
    const hit = this.#hit;
    if (!physics.castShape(this.#probe, this.pivot, null, this.#back, most, hit, this.#filter)) return most;
    // A hair short, so that the next sweep starts clear.
    if (hit.distance > 0) return Math.max(0, hit.distance - 0.01 * this.#settings.radius);
    // The subject is thinner than the probe, and up against something.
    const { radius } = this.#settings;
    if (!physics.castRay(this.pivot, this.#back, most + radius, hit, this.#filter)) return most;
    return Math.max(0, hit.distance - radius);
  }
}
