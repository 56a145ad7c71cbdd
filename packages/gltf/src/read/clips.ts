import type { GLTF } from '@gltf-transform/core';
import type { Clip, Track } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import { damaged } from '../json/check-gltf.js';
import { normalizeQuaternion } from '../rig/interpolate.js';
import { constantClip } from '../state.js';
import type { Geometry } from './geometry.js';
import { checkFinite } from './values.js';

const INTERPOLATIONS = { STEP: 'step', LINEAR: 'linear', CUBICSPLINE: 'cubic' } as const;

export function readClip(
  { name: storedName, channels = [], samplers }: GLTF.IAnimation,
  index: number,
  { floatsOf }: Geometry,
  nodeOf: (id: number | undefined) => ModelNode | undefined,
): Clip {
  const name = String(storedName || `animation_${index}`);
  const tracks: Track[] = [];
  let duration = 0;
  for (const { target, sampler } of channels) {
    const { input, output, interpolation: mode = 'LINEAR' } = samplers[sampler];
    const times = checkFinite(floatsOf(input), `the times of the clip "${name}"`);
    duration = Math.max(duration, times.at(-1) ?? 0);

    const { path } = target;
    const node = nodeOf(target.node);
    const size = { translation: 3, rotation: 4, scale: 3, weights: node?.weights.length }[path];
    // The rest move what is not here: another scene's nodes, or an extension's properties.
    if (!node || !size || times.length === 0) continue;

    const label = `the ${path} keys of "${node.name}" in the clip "${name}"`;
    const interpolation = INTERPOLATIONS[mode] ?? damaged(`${label} have the interpolation ${mode}`);
    if (times.some((time, i) => time < times[i - 1])) damaged(`${label} are out of order`);
    let values = checkFinite(floatsOf(output), label);
    const expected = times.length * size * (interpolation === 'cubic' ? 3 : 1);
    if (values.length !== expected) damaged(`${label} have ${values.length} numbers, and need ${expected}`);
    if (path === 'rotation' && interpolation !== 'cubic') {
      values = values.slice();
      for (let at = 0; at < values.length; at += 4) normalizeQuaternion(values, at);
    }
    tracks.push({ node: node.index, nodeName: node.name, path, interpolation, times, values });
  }
  return constantClip({ name, duration, tracks });
}
