import type { GLTF } from '@gltf-transform/core';
import type { Clip, Track } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import { damaged } from '../json/check-gltf.js';
import { normalizeQuaternion } from '../rig/interpolate.js';
import { constantClip } from '../state.js';
import type { Geometry } from './geometry.js';
import { areFinite, checkFinite } from './values.js';

const INTERPOLATIONS = /* @__PURE__ */ new Map<string, Track['interpolation']>([
  ['STEP', 'step'],
  ['LINEAR', 'linear'],
  ['CUBICSPLINE', 'cubic'],
]);
const SIZES = /* @__PURE__ */ new Map([
  ['translation', 3],
  ['rotation', 4],
  ['scale', 3],
]);

export function readClip(
  { name: storedName, channels = [], samplers }: GLTF.IAnimation,
  index: number,
  { floatsOf }: Geometry,
  nodeOf: (id: number | undefined) => ModelNode | undefined,
): Clip {
  const name = String(storedName || `animation_${index}`);
  const tracks: Track[] = [];
  const checked = new Set<Float32Array>();
  let duration = 0;
  for (const { target, sampler } of channels) {
    const { input, output, interpolation: mode = 'LINEAR' } = samplers[sampler];
    const times = floatsOf(input);
    // Most tracks share their times.
    const isNew = !checked.has(times);
    if (isNew)
      duration = Math.max(duration, checkFinite(times, `the times of the clip "${name}"`).at(-1) ?? 0);

    const { path } = target;
    const node = nodeOf(target.node);
    const size = path === 'weights' ? node?.weights.length : SIZES.get(path);
    // The rest move what is not here: another scene's nodes, or an extension's properties.
    if (!node || !size || times.length === 0) continue;

    const interpolation = INTERPOLATIONS.get(mode);
    const values = floatsOf(output);
    const expected = times.length * size * (interpolation === 'cubic' ? 3 : 1);
    const isInOrder = !isNew || times.every((time, i) => i === 0 || time >= times[i - 1]);
    if (!interpolation || !isInOrder || values.length !== expected || !areFinite(values)) {
      const label = `the ${path} keys of "${node.name}" in the clip "${name}"`;
      if (!interpolation) damaged(`${label} have the interpolation ${mode}`);
      if (!isInOrder) damaged(`${label} are out of order`);
      checkFinite(values, label);
      damaged(`${label} have ${values.length} numbers, and need ${expected}`);
    }
    checked.add(times);
    tracks.push({ node: node.index, nodeName: node.name, path, interpolation, times, values });
  }
  normalizeRotations(tracks);
  return constantClip({ name, duration, tracks });
}

/** Into copies, since other tracks may read the same keys. The copies share a buffer, as thousands are slow to make. */
function normalizeRotations(tracks: { -readonly [Key in keyof Track]: Track[Key] }[]): void {
  const turning = tracks.filter(
    ({ path, interpolation }) => path === 'rotation' && interpolation !== 'cubic',
  );
  const store = new Float32Array(turning.reduce((sum, { values }) => sum + values.length, 0));
  let end = 0;
  for (const track of turning) {
    store.set(track.values, end);
    track.values = store.subarray(end, end + track.values.length);
    end += track.values.length;
  }
  for (let at = 0; at < end; at += 4) normalizeQuaternion(store, at);
}
