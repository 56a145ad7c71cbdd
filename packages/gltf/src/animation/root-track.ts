// Splits a clip in two: the path of its root over the ground, and what is left, which plays on the spot.
import { atan2 } from '@drift/math';
import { quat, type Vec3, vec3 } from '@drift/math/vectors';
import type { Clip, Track } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import type { Model } from '../model.js';
import { Pose } from '../pose/pose.js';
import { MODEL_SPACE } from '../rig/layout.js';

/** Each key of a path: how far the root has gone since the clip began, and how far it has turned. */
export const PATH_SIZE = 4;
export const YAW = 3;

export interface RootSplit {
  times: Float32Array;
  path: Float64Array;
  /** Where the root starts: the point that the character turns about. */
  pivot: Vec3;
  /** The clip's tracks, with the root's replaced. */
  tracks: Track[];
}

const SAMPLES_PER_SECOND = 120;
const MAX_SAMPLES = 65_536;
const UP = [0, 1, 0];

export function splitRoot(
  model: Model,
  clip: Clip,
  root: ModelNode,
  turns: boolean,
  climbs: boolean,
): RootSplit {
  const targetOf = model.targetsOf(clip);
  const own = clip.tracks.flatMap((track) => {
    const node = targetOf(track);
    return node ? { ...track, node: node.index } : [];
  });
  const carriers = new Set<number>();
  for (let node = root.index; node !== MODEL_SPACE; node = model.nodes[node].parent) carriers.add(node);
  const carrying = own.filter((track) => carriers.has(track.node) && track.path !== 'weights');
  const times = sampleTimes(carrying, clip.duration, root, turns);

  const pose = new Pose(model);
  const sampled = { ...clip, tracks: carrying };
  model.derivedClips.add(sampled);
  const positionAt = (time: number): Vec3 =>
    pose
      .set(sampled, time, { loop: false })
      .chain.raise(pose.localTranslation(root), root.parent, MODEL_SPACE, true);
  const start = positionAt(0);
  const undoStart = quat.conjugate(pose.rotation(root));

  const path = new Float64Array(times.length * PATH_SIZE);
  const translations = new Float32Array(times.length * 3);
  const rotations = new Float32Array(times.length * 4);
  let yaw = 0;
  times.forEach((time, key) => {
    const position = positionAt(time);
    const rotation = pose.rotation(root);
    if (turns && key > 0) yaw = nearestYaw(quat.multiply(rotation, undoStart), yaw);
    const heading = quat.fromAxisAngle(UP, yaw);
    const onTheSpot = [start[0], climbs ? start[1] : position[1], start[2]];
    path.set([...vec3.subtract(position, onTheSpot), yaw], key * PATH_SIZE);
    pose
      .setModelPosition(root, onTheSpot)
      .setModelRotation(root, quat.multiply(quat.conjugate(heading), rotation));
    translations.set(pose.localTranslation(root), key * 3);
    rotations.set(pose.localRotation(root), key * 4);
  });

  const base = { node: root.index, nodeName: root.name, interpolation: 'linear', times } as const;
  const baked: Track[] = [{ ...base, path: 'translation', values: translations }];
  if (turns) baked.push({ ...base, path: 'rotation', values: rotations });
  const isKept = (track: Track): boolean =>
    track.node !== root.index || !baked.some(({ path }) => path === track.path);
  return { times, path, pivot: start, tracks: [...own.filter(isKept), ...baked] };
}

/** Every key that moves the root, and more between them unless it moves in straight lines. */
function sampleTimes(
  tracks: readonly Track[],
  duration: number,
  root: ModelNode,
  turns: boolean,
): Float32Array {
  const times = new Set([0, duration]);
  let isStraight = true;
  for (const { node, path, interpolation, times: keys, values } of tracks) {
    const size = values.length / keys.length;
    const isStill = interpolation !== 'cubic' && values.every((value, i) => value === values[i % size]);
    if (isStill || (node === root.index && path !== 'translation' && !turns)) continue;
    isStraight &&= path === 'translation' && interpolation === 'linear';
    for (const time of keys) if (time > 0) times.add(time);
  }
  const count = isStraight ? 0 : Math.min(Math.ceil(duration * SAMPLES_PER_SECOND), MAX_SAMPLES);
  for (let i = 1; i < count; i++) times.add(Math.fround((duration * i) / count));
  return Float32Array.from(times).sort();
}

/** The twist of a rotation about Y, counted on from the last so that whole turns add up. */
function nearestYaw([, y, , w]: readonly number[], last: number): number {
  // Upside down, as in a somersault, the twist says nothing about the way that a body faces.
  if (y * y + w * w < 0.25) return last;
  const yaw = 2 * atan2(y, w);
  return yaw + 2 * Math.PI * Math.round((last - yaw) / (2 * Math.PI));
}
