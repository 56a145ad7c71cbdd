import type { Clip, Track } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import { type Cursor, hermite, lerp, normalizeQuaternion, slerp } from './interpolate.js';
import { NODE_SIZE, ROTATION, SCALE, TRANSLATION } from './layout.js';

interface Channel {
  /** Where it writes in a pose's values. */
  readonly at: number;
  readonly size: number;
  readonly isRotation: boolean;
  readonly interpolation: Track['interpolation'];
  readonly times: Float32Array;
  readonly keys: Float32Array;
}

const PROPERTY_OFFSETS = { translation: TRANSLATION, rotation: ROTATION, scale: SCALE };

/** One clip, bound to one model's nodes. */
export class Sampler {
  /** Exporters bake every property of every joint, and most never move: those are only copied. */
  private readonly stillSlots: Int32Array;
  private readonly stillValues: Float32Array;
  /** Channels that share their times are neighbours, so that they share the search for a key. */
  private readonly channels: Channel[];

  constructor(clip: Clip, nodeOf: (track: Track) => ModelNode | undefined, weightStart: number) {
    const slots: number[] = [];
    const values: number[] = [];
    const byTimes = new Map<Float32Array, Channel[]>();
    for (const track of clip.tracks) {
      const node = nodeOf(track);
      const { path, interpolation, times, values: keys } = track;
      const size = keys.length / times.length / (interpolation === 'cubic' ? 3 : 1);
      if (!node || (path === 'weights' && size !== node.weights.length)) continue;
      const at =
        path === 'weights'
          ? weightStart + node.weightOffset
          : node.index * NODE_SIZE + PROPERTY_OFFSETS[path];
      if (interpolation !== 'cubic' && keys.every((value, i) => value === keys[i % size])) {
        for (let k = 0; k < size; k++) {
          slots.push(at + k);
          values.push(keys[k]);
        }
      } else {
        const group = byTimes.get(times) ?? [];
        group.push({ at, size, isRotation: path === 'rotation', interpolation, times, keys });
        byTimes.set(times, group);
      }
    }
    this.stillSlots = Int32Array.from(slots);
    this.stillValues = Float32Array.from(values);
    this.channels = [...byTimes.values()].flat();
  }

  /** Writes what the clip moves, as at the cursor's time. Outside a track's keys, the nearest holds. */
  sample(out: Float32Array, cursor: Cursor): void {
    const { stillSlots, stillValues, channels } = this;
    for (let i = 0; i < stillSlots.length; i++) out[stillSlots[i]] = stillValues[i];

    let searched: Float32Array | undefined;
    let from = 0;
    let to = 0;
    for (let i = 0; i < channels.length; i++) {
      const { at, size, isRotation, interpolation, times, keys } = channels[i];
      if (times !== searched) {
        searched = times;
        const { time } = cursor;
        from = lastKeyReached(times, cursor);
        to = time > times[from] && from + 1 < times.length ? from + 1 : from;
        cursor.seconds = times[to] - times[from];
        cursor.fraction = to === from ? 0 : (time - times[from]) / cursor.seconds;
      }
      if (interpolation === 'cubic') {
        hermite(out, at, keys, from * 3 * size, to * 3 * size, size, cursor);
        if (isRotation) normalizeQuaternion(out, at);
      } else if (interpolation === 'step') {
        for (let k = 0; k < size; k++) out[at + k] = keys[from * size + k];
      } else if (isRotation) {
        slerp(out, at, keys, from * 4, keys, to * 4, cursor);
      } else {
        lerp(out, at, keys, from * size, keys, to * size, size, cursor);
      }
    }
  }
}

export function lastKeyReached(times: Float32Array, cursor: Cursor): number {
  // Key times are float32: without the same rounding, a time of 0.1 would fall short of the key at 0.1.
  const time = Math.fround(cursor.time);
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}
