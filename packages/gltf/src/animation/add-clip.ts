import { type Quat, quat } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import type { Clip } from '../data/clip.js';
import { checkMask } from '../pose/checks.js';
import type { BlendOptions, Pose } from '../pose/pose.js';
import { Cursor, normalizeQuaternion, slerp } from '../rig/interpolate.js';
import { NODE_SIZE, ROTATION, SCALE, TRANSLATION } from '../rig/layout.js';
import type { Sampler } from '../rig/sampler.js';
import { checkOtherPose, checkPose, refuseNumber } from './checks.js';

/** Options of {@link addClip}. */
export interface AddClipOptions extends BlendOptions {
  /** The pose that the clip's differences are measured from. Default: the clip's first frame. */
  base?: Pose;
}

const OPTIONS = ['loop', 'mask', 'base'];
const MAX_WEIGHT = 10;

const firstFrames = /* @__PURE__ */ new WeakMap<Sampler, Float32Array>();

/**
 * Adds a clip on top of a pose, as an additive layer: each node moves by as much as the clip has moved it
 * from its first frame. A `weight` of 1 is the clip as made; from −10 to 10, others reverse or exaggerate it.
 *
 * @example
 * addClip(pose.set('Run', time), 'Flinch', sinceHit, 0.7, { loop: false });
 */
export function addClip(
  pose: Pose,
  clip: Clip | string,
  time: number,
  weight = 1,
  options?: AddClipOptions,
): Pose {
  checkPose('addClip', pose);
  if (!Number.isFinite(time)) refuseNumber('addClip', 'time', time);
  if (typeof weight !== 'number' || !(Math.abs(weight) <= MAX_WEIGHT))
    refuseNumber('addClip', 'weight', weight, `from -${MAX_WEIGHT} to ${MAX_WEIGHT}`);
  pose.cursor.time = time;
  pose.cursor.weight = weight;
  addLayer(pose, clip, options);
  return pose;
}

function addLayer(pose: Pose, clipOrName: Clip | string, options?: AddClipOptions): void {
  const { model, values, layer, cursor } = pose;
  refuseNearMisses('addClip', options, OPTIONS);
  const mask = options?.mask;
  checkMask('addClip', options, model);
  if (options?.base !== undefined) checkOtherPose('addClip', pose, options.base, 'base');
  const clip = pose.seek(clipOrName, options);
  const sampler = mask ? mask.samplerOf(clip) : model.samplerOf(clip);
  if (cursor.weight === 0) return;

  // What the clip has no track for stays equal to the base, and so adds nothing.
  const base = options?.base?.values ?? firstFrames.get(sampler) ?? sampleFirstFrame(sampler, model.rig.rest);
  layer.set(base);
  sampler.sample(layer, cursor);

  const nodes = mask?.nodes ?? model.nodes;
  for (let i = 0; i < nodes.length; i++) {
    const { index, weightOffset, weights } = nodes[i];
    cursor.fraction = mask ? cursor.weight * mask.shares[index] : cursor.weight;
    addNode(values, layer, base, index * NODE_SIZE, cursor);
    const first = model.rig.weightStart + weightOffset;
    for (let at = first; at < first + weights.length; at++) {
      values[at] += cursor.fraction * (layer[at] - base[at]);
      // Instances have their weights in common, and must add them once.
      layer[at] = base[at];
    }
  }
  pose.isStale = true;
}

function sampleFirstFrame(sampler: Sampler, rest: Float32Array): Float32Array {
  const values = rest.slice();
  sampler.sample(values, Object.assign(new Cursor(), { time: 0 }));
  firstFrames.set(sampler, values);
  return values;
}

const current: Quat = [0.5, 0, 0, 0];
const undoBase: Quat = [0.5, 0, 0, 0];
const reached: Quat = [0.5, 0, 0, 0];

/** t += w·(t₁ − t₀);  s ·= 1 + w·(s₁ / s₀ − 1);  q ·= q₀⁻¹ · slerp(q₀, q₁, w). */
function addNode(
  values: Float32Array,
  layer: Float32Array,
  base: Float32Array,
  node: number,
  cursor: Cursor,
): void {
  const weight = cursor.fraction;
  for (let axis = 0; axis < 3; axis++) {
    const move = node + TRANSLATION + axis;
    values[move] += weight * (layer[move] - base[move]);
    const size = node + SCALE + axis;
    // A base of no size has no ratio to give.
    values[size] += weight * (layer[size] - base[size]) * (base[size] === 0 ? 1 : values[size] / base[size]);
  }

  const at = node + ROTATION;
  if (
    layer[at] === base[at] &&
    layer[at + 1] === base[at + 1] &&
    layer[at + 2] === base[at + 2] &&
    layer[at + 3] === base[at + 3]
  )
    return;
  if (weight !== 1) slerp(layer, at, base, at, layer, at, cursor);
  for (let k = 0; k < 4; k++) {
    current[k] = values[at + k];
    undoBase[k] = base[at + k];
    reached[k] = layer[at + k];
  }
  quat.multiply(current, quat.conjugate(undoBase, undoBase), current);
  quat.multiply(current, reached, current);
  for (let k = 0; k < 4; k++) values[at + k] = current[k];
  normalizeQuaternion(values, at);
}
