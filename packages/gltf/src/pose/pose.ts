import type { Clip } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import type { Vec3 } from '../data/values.js';
import type { Model } from '../model.js';
import { STATE, type StateHasher } from '../state.js';
import { FRACTION, lerp, normalizeQuaternion, slerp, span } from './interpolate.js';
import { MATRIX_SIZE, NODE_SIZE, ROTATION, SCALE, TRANSLATION } from './layout.js';
import type { PoseData } from './rig.js';
import { clock } from './sampler.js';

/** How a clip's time is read. */
export interface ClipOptions {
  /** Whether time wraps around the clip's duration; if not, its first and last frames hold. Default true. */
  loop?: boolean;
}

/**
 * Where each node of a model is. A pose has no clock: `set` gives the same result for the same clip
 * and time, whatever came before and in every JS engine, so animation rewinds with the world.
 * Posing allocates nothing, and one `Pose` can serve many characters in turn.
 *
 * @example
 * pose.set('Idle', time).blend('Run', time, speed / topSpeed);
 * renderer.drawModel(knight, matrix, pose);
 */
export class Pose implements PoseData {
  /** The model that it poses. */
  readonly model: Model;
  /** Every node's morph weights, from its `weightOffset`. */
  readonly weights: Float32Array;
  private readonly values: Float32Array;
  private readonly blendTarget: Float32Array;
  private readonly placed: PoseData;
  private isStale = false;

  /** Starts at the model's rest pose. */
  constructor(model: Model) {
    if (!model?.rig) throw new TypeError(`Pose: model must come from loadModel, got ${model}`);
    this.model = model;
    this.values = model.rig.rest.slice();
    this.blendTarget = model.rig.rest.slice();
    this.placed = model.rig.createPoseData(this.values);
    this.weights = this.placed.weights;
  }

  /** A column-major matrix for each node, in the model's space. The array is reused. */
  get nodeMatrices(): Float32Array {
    return this.place().nodeMatrices;
  }

  /** For each joint, the three upper rows of its node's matrix times its inverse bind matrix. */
  get jointMatrices(): Float32Array {
    return this.place().jointMatrices;
  }

  /** Returns to the rest pose. */
  reset(): this {
    this.values.set(this.model.rig.rest);
    this.isStale = true;
    return this;
  }

  /**
   * Takes a clip's pose at `time` seconds; what the clip does not move is at rest.
   * A clip of another model moves the nodes that have the same names.
   */
  set(clip: Clip | string, time: number, options?: ClipOptions): this {
    clock[0] = typeof time === 'number' ? time : Number.NaN;
    if (!Number.isFinite(clock[0]))
      throw new RangeError(`Pose.set: time must be a finite number, got ${time}`);
    this.sample(this.values, clip, options);
    this.isStale = true;
    return this;
  }

  /** Cross-fades toward a clip's pose at `time`. `weight` is clamped to 0 (no change) and 1 (only that clip). */
  blend(clip: Clip | string, time: number, weight: number, options?: ClipOptions): this {
    if (!Number.isFinite(time)) throw new RangeError(`Pose.blend: time must be a finite number, got ${time}`);
    if (!(weight >= -Infinity)) throw new RangeError(`Pose.blend: weight must be a number, got ${weight}`);
    clock[0] = time;
    this.sample(this.blendTarget, clip, options);
    span[FRACTION] = weight;
    this.mix();
    return this;
  }

  /** Moves one node within its parent, until the next `set` or `reset`. */
  setTranslation(node: ModelNode | string, translation: ArrayLike<number>): this {
    this.write('Pose.setTranslation: translation', node, TRANSLATION, translation, 3);
    return this;
  }

  /** Turns one node within its parent to a quaternion, until the next `set` or `reset`. */
  setRotation(node: ModelNode | string, rotation: ArrayLike<number>): this {
    normalizeQuaternion(this.values, this.write('Pose.setRotation: rotation', node, ROTATION, rotation, 4));
    return this;
  }

  /** Scales one node, until the next `set` or `reset`. */
  setScale(node: ModelNode | string, scale: ArrayLike<number>): this {
    this.write('Pose.setScale: scale', node, SCALE, scale, 3);
    return this;
  }

  /** Sets the weight of one of a node's morph targets, by name or index, until the next `set` or `reset`. */
  setWeight(node: ModelNode | string, target: string | number, weight: number): this {
    const { mesh, name, weightOffset } = this.model.resolve(node);
    const names = mesh?.targetNames ?? [];
    const index = typeof target === 'string' ? names.indexOf(target) : target;
    if (names[index] === undefined) {
      throw new Error(
        `Pose.setWeight: "${name}" has no morph target ${target}; it has [${names.join(', ')}]`,
      );
    }
    if (!Number.isFinite(weight)) {
      throw new RangeError(`Pose.setWeight: weight must be a finite number, got ${weight}`);
    }
    this.weights[weightOffset + index] = weight;
    return this;
  }

  /** A node's origin in the model's space. */
  position(node: ModelNode | string, out: Vec3 = [0, 0, 0]): Vec3 {
    const at = this.model.resolve(node).index * MATRIX_SIZE;
    const matrices = this.nodeMatrices;
    for (let axis = 0; axis < 3; axis++) out[axis] = matrices[at + 12 + axis];
    return out;
  }

  /** A node's column-major matrix in the model's space, for instance to put a sword in a hand. */
  matrix(node: ModelNode | string, out: Float32Array = new Float32Array(MATRIX_SIZE)): Float32Array {
    const at = this.model.resolve(node).index * MATRIX_SIZE;
    const matrices = this.nodeMatrices;
    for (let i = 0; i < MATRIX_SIZE; i++) out[i] = matrices[at + i];
    return out;
  }

  /**
   * Matrices are a cache and no part of the state, so that drawing a pose cannot change a world's hash.
   * @internal
   */
  get [STATE](): object {
    return Pose.protocol;
  }

  private static readonly protocol = {
    save: (pose: Pose): Float32Array => pose.values.slice(),
    restore(pose: Pose, saved: Float32Array): void {
      pose.values.set(saved);
      pose.isStale = true;
    },
    byteLength: (saved: Float32Array): number => saved.byteLength,
    hash: (pose: Pose, hasher: StateHasher): void => hasher.array(pose.values),
    describe: (pose: Pose): unknown => ({ values: [...pose.values] }),
  };

  private sample(out: Float32Array, clipOrName: Clip | string, options?: ClipOptions): void {
    const clip = typeof clipOrName === 'string' ? this.model.clip(clipOrName) : clipOrName;
    const sampler = this.model.samplerOf(clip);
    if (options?.loop !== false && clip.duration > 0) {
      clock[0] -= Math.floor(clock[0] / clip.duration) * clip.duration;
    }
    out.set(this.model.rig.rest);
    sampler.sample(out);
  }

  private mix(): void {
    const { values, blendTarget } = this;
    if (span[FRACTION] <= 0) return;
    this.isStale = true;
    if (span[FRACTION] >= 1) {
      values.set(blendTarget);
      return;
    }
    const { weightStart } = this.model.rig;
    for (let at = 0; at < weightStart; at += NODE_SIZE) {
      lerp(values, at + TRANSLATION, values, at + TRANSLATION, blendTarget, at + TRANSLATION, 3);
      slerp(values, at + ROTATION, values, at + ROTATION, blendTarget, at + ROTATION);
      lerp(values, at + SCALE, values, at + SCALE, blendTarget, at + SCALE, 3);
    }
    lerp(values, weightStart, values, weightStart, blendTarget, weightStart, this.weights.length);
  }

  private write(
    name: string,
    node: ModelNode | string,
    offset: number,
    value: ArrayLike<number>,
    size: number,
  ): number {
    const at = this.model.resolve(node).index * NODE_SIZE + offset;
    for (let i = 0; i < size; i++) {
      if (!Number.isFinite(value?.[i]))
        throw new RangeError(`${name} must be ${size} finite numbers, got [${value}]`);
    }
    for (let i = 0; i < size; i++) this.values[at + i] = value[i];
    this.isStale = true;
    return at;
  }

  private place(): PoseData {
    if (this.isStale) {
      this.isStale = false;
      this.model.rig.placeNodes(this.values, this.placed.nodeMatrices);
      this.model.rig.placeJoints(this.placed.nodeMatrices, this.placed.jointMatrices);
    }
    return this.placed;
  }
}
