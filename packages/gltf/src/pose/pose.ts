import { type Numbers, quat, vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import type { Clip } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import type { Quat, Vec3 } from '../data/values.js';
import type { Model } from '../model.js';
import { Chain } from '../rig/chain.js';
import { Cursor, lerp, mixNode, normalizeQuaternion } from '../rig/interpolate.js';
import { MATRIX_SIZE, MODEL_SPACE, NODE_SIZE, ROTATION, SCALE, TRANSLATION } from '../rig/layout.js';
import type { PoseData } from '../rig/rig.js';
import { digestOf, STATE, type StateCodec, type StateHasher } from '../state.js';
import { checkMask, checkModel, checkNumbers } from './checks.js';
import type { PoseMask } from './mask.js';

/** How a clip's time is read. */
export interface ClipOptions {
  /** Whether time wraps around the clip's duration; if not, its first and last frames hold. Default true. */
  loop?: boolean;
}

/** Options of {@link Pose.blend}. */
export interface BlendOptions extends ClipOptions {
  /** The part of the model that the clip moves. Default: all of it. */
  mask?: PoseMask;
}

const BLEND_OPTIONS = ['loop', 'mask'];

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
  /**
   * The whole state, as layout.ts describes it. Whoever writes to it sets `isStale`.
   * @internal
   */
  readonly values: Float32Array;
  /**
   * Room for the layer that is being mixed in.
   * @internal
   */
  readonly layer: Float32Array;
  /** @internal */
  readonly cursor = new Cursor();
  /** @internal */
  readonly chain: Chain;
  /** @internal */
  isStale = false;
  private readonly placed: PoseData;

  /** Starts at the model's rest pose. */
  constructor(model: Model) {
    checkModel('Pose', model);
    this.model = model;
    this.values = model.rig.rest.slice();
    this.layer = model.rig.rest.slice();
    this.chain = new Chain(model.rig.parents, this.values);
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
    this.cursor.time = typeof time === 'number' ? time : Number.NaN;
    if (!Number.isFinite(this.cursor.time))
      throw new RangeError(`Pose.set: time must be a finite number, got ${time}`);
    if (options) checkSetOptions(options);
    this.sample(this.values, clip, options);
    this.isStale = true;
    return this;
  }

  /**
   * Cross-fades toward a clip's pose at `time`. `weight` is clamped to 0 (no change) and 1 (only that clip).
   *
   * @example
   * pose.set('Run', runTime).blend('Chop', chopTime, 1, { mask: upperBody, loop: false });
   */
  blend(clip: Clip | string, time: number, weight: number, options?: BlendOptions): this {
    if (!Number.isFinite(time)) throw new RangeError(`Pose.blend: time must be a finite number, got ${time}`);
    if (!(weight >= -Infinity)) throw new RangeError(`Pose.blend: weight must be a number, got ${weight}`);
    this.cursor.time = time;
    this.cursor.weight = weight;
    this.blendClip(clip, options);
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

  /** Moves a node's origin to a point in the model's space. What hangs from it follows, so set parents first. */
  setModelPosition(node: ModelNode | string, position: ArrayLike<number>): this {
    const { index, parent } = this.model.resolve(node);
    checkNumbers('Pose.setModelPosition: position', position, 3);
    const local = vec3.copy(position, this.chain.vector);
    this.chain.lower(local, parent, true);
    for (let axis = 0; axis < 3; axis++) this.values[index * NODE_SIZE + TRANSLATION + axis] = local[axis];
    this.isStale = true;
    return this;
  }

  /** Turns a node to a quaternion in the model's space. What hangs from it follows, so set parents first. */
  setModelRotation(node: ModelNode | string, rotation: ArrayLike<number>): this {
    const { index, parent } = this.model.resolve(node);
    checkNumbers('Pose.setModelRotation: rotation', rotation, 4);
    const { chain } = this;
    const undo = quat.conjugate(chain.orient(parent, MODEL_SPACE), chain.quaternion);
    const at = index * NODE_SIZE + ROTATION;
    const local = chain.mirror(quat.multiply(undo, rotation, undo));
    for (let k = 0; k < 4; k++) this.values[at + k] = local[k];
    normalizeQuaternion(this.values, at);
    this.isStale = true;
    return this;
  }

  /** Sets the weight of one of a node's morph targets, by name or index, until the next `set` or `reset`. */
  setWeight(node: ModelNode | string, target: string | number, weight: number): this {
    const at = this.findWeight('Pose.setWeight', node, target);
    if (!Number.isFinite(Math.fround(weight)) || typeof weight !== 'number') {
      throw new RangeError(`Pose.setWeight: weight must be a finite number, got ${weight}`);
    }
    this.weights[at] = weight;
    return this;
  }

  /** The weight of one of a node's morph targets, by name or index. */
  weight(node: ModelNode | string, target: string | number): number {
    return this.weights[this.findWeight('Pose.weight', node, target)];
  }

  /** A node's offset from its parent, as `setTranslation` takes it. */
  localTranslation<Out extends Numbers = Vec3>(node: ModelNode | string, out?: Out): Out {
    return this.read(node, TRANSLATION, 3, out ?? vec3.create()) as Out;
  }

  /** A node's quaternion within its parent, as `setRotation` takes it. */
  localRotation<Out extends Numbers = Quat>(node: ModelNode | string, out?: Out): Out {
    return this.read(node, ROTATION, 4, out ?? quat.create()) as Out;
  }

  /** A node's own scale, as `setScale` takes it. */
  localScale<Out extends Numbers = Vec3>(node: ModelNode | string, out?: Out): Out {
    return this.read(node, SCALE, 3, out ?? vec3.create()) as Out;
  }

  /** A node's origin in the model's space. */
  position<Out extends Numbers = Vec3>(node: ModelNode | string, out?: Out): Out {
    const at = this.model.resolve(node).index * MATRIX_SIZE;
    const matrices = this.nodeMatrices;
    const position = out ?? vec3.create();
    for (let axis = 0; axis < 3; axis++) position[axis] = matrices[at + 12 + axis];
    return position as Out;
  }

  /** A node's quaternion in the model's space: its matrix is this rotation, after a scale that may mirror. */
  rotation<Out extends Numbers = Quat>(node: ModelNode | string, out?: Out): Out {
    return quat.normalize(this.chain.orient(this.model.resolve(node).index, MODEL_SPACE), out);
  }

  /** A node's column-major matrix in the model's space, for instance to put a sword in a hand. */
  matrix<Out extends Numbers = Float32Array>(node: ModelNode | string, out?: Out): Out {
    const at = this.model.resolve(node).index * MATRIX_SIZE;
    const matrices = this.nodeMatrices;
    const matrix = out ?? new Float32Array(MATRIX_SIZE);
    for (let i = 0; i < MATRIX_SIZE; i++) matrix[i] = matrices[at + i];
    return matrix as Out;
  }

  /**
   * Matrices are a cache and no part of the state, so that drawing a pose cannot change a world's hash.
   * @internal
   */
  get [STATE](): object {
    return protocol;
  }

  /**
   * Wraps the cursor's time around the clip, unless the options say not to.
   * @internal
   */
  seek(clipOrName: Clip | string, options?: ClipOptions): Clip {
    const clip = this.model.resolveClip(clipOrName);
    if (options?.loop !== false && clip.duration > 0) {
      this.cursor.time -= Math.floor(this.cursor.time / clip.duration) * clip.duration;
    }
    return clip;
  }

  /**
   * Moves toward other values by the cursor's weight.
   * @internal
   */
  mix(target: Float32Array, mask?: PoseMask): void {
    const { values, cursor } = this;
    if (cursor.weight <= 0) return;
    this.isStale = true;
    cursor.weight = Math.min(cursor.weight, 1);
    if (mask) {
      mask.mix(values, target, cursor);
    } else if (cursor.weight === 1) {
      values.set(target);
    } else {
      const { weightStart } = this.model.rig;
      cursor.fraction = cursor.weight;
      for (let at = 0; at < weightStart; at += NODE_SIZE) mixNode(values, target, at, cursor);
      lerp(values, weightStart, values, weightStart, target, weightStart, this.weights.length, cursor);
    }
  }

  private blendClip(clip: Clip | string, options?: BlendOptions): void {
    if (options) refuseNearMisses('Pose.blend', options, BLEND_OPTIONS);
    const mask = options?.mask;
    checkMask('Pose.blend', options, this.model);
    this.sample(this.layer, clip, options, mask);
    this.mix(this.layer, mask);
  }

  private sample(out: Float32Array, clip: Clip | string, options?: ClipOptions, mask?: PoseMask): void {
    const found = this.seek(clip, options);
    const sampler = mask ? mask.samplerOf(found) : this.model.samplerOf(found);
    out.set(this.model.rig.rest);
    sampler.sample(out, this.cursor);
  }

  private findWeight(caller: string, node: ModelNode | string, target: string | number): number {
    const { mesh, name, weightOffset } = this.model.resolve(node);
    const names = mesh?.targetNames ?? [];
    const index = typeof target === 'string' ? indexOfName(names, target) : target;
    if (names[index] !== undefined) return weightOffset + index;
    throw new Error(`${caller}: "${name}" has no morph target ${target}; it has [${names.join(', ')}]`);
  }

  private read(node: ModelNode | string, offset: number, size: number, out: Numbers): Numbers {
    const at = this.model.resolve(node).index * NODE_SIZE + offset;
    for (let i = 0; i < size; i++) out[i] = this.values[at + i];
    return out;
  }

  private write(
    name: string,
    node: ModelNode | string,
    offset: number,
    value: ArrayLike<number>,
    size: number,
  ): number {
    const at = this.model.resolve(node).index * NODE_SIZE + offset;
    checkNumbers(name, value, size);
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

function indexOfName(names: readonly string[], name: string): number {
  const exact = names.indexOf(name);
  return exact >= 0 ? exact : findAlike(names, name.normalize());
}

const findAlike = (names: readonly string[], normal: string): number =>
  names.findIndex((name) => String(name).normalize() === normal);

function checkSetOptions(options: BlendOptions): void {
  refuseNearMisses('Pose.set', options, BLEND_OPTIONS);
  if (options.mask) throw new TypeError('Pose.set takes no mask: call blend with it and a weight of 1');
}

function restore(pose: Pose, saved: Float32Array): void {
  pose.values.set(saved);
  pose.isStale = true;
}

const skeletons = /* @__PURE__ */ new WeakMap<Model, string>();

/** The same for two models whose poses mean the same. */
function skeletonOf(model: Model): string {
  const known = skeletons.get(model);
  if (known) return known;
  const digest = digestOf(
    model.nodes.map(({ name, parent, weights }) => `${parent} ${weights.length} ${name}`),
  );
  skeletons.set(model, digest);
  return digest;
}

export const poseCodec: StateCodec<Pose> = {
  name: 'drift.Pose',
  origin: (pose) => pose.model,
  create: (model) => new Pose(model as Model),
  write: (pose) => ({ skeleton: skeletonOf(pose.model), values: pose.values }),
  read(pose, data) {
    const { skeleton, values } = data as { skeleton: unknown; values: unknown };
    if (typeof skeleton !== 'string' || !(values instanceof Float32Array))
      throw new Error('a pose has no values');
    // A character that has since gained a bone must not cost the player the save.
    if (skeleton !== skeletonOf(pose.model)) return restore(pose, pose.model.rig.rest);
    if (values.length !== pose.values.length || !values.every(Number.isFinite)) {
      throw new Error(`a pose must have ${pose.values.length} finite numbers`);
    }
    const isUnit = (at: number): boolean => Math.abs(quat.length(values.subarray(at, at + 4)) - 1) < 0.01;
    const bent = pose.model.nodes.find(({ index }) => !isUnit(index * NODE_SIZE + ROTATION));
    if (bent) throw new Error(`the rotation of "${bent.name}" in a pose is not of unit length`);
    restore(pose, values);
  },
};

const protocol = {
  covers: ['model', 'weights', 'values', 'layer', 'cursor', 'chain', 'isStale', 'placed'],
  save: (pose: Pose): Float32Array => pose.values.slice(),
  restore,
  byteLength: (saved: Float32Array): number => saved.byteLength,
  hash: (pose: Pose, hasher: StateHasher): void => hasher.array(pose.values),
  describe: (pose: Pose): unknown => ({ values: [...pose.values] }),
  parts: (pose: Pose): [string, object][] => [['model', pose.model]],
  codec: poseCodec,
};
