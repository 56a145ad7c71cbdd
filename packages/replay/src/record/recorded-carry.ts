import type { Registry } from '@drift/sim';
import { packData } from '@drift/sim/save';
import { fromByteArray } from 'base64-js';
import type { RecordingSetup } from '../format/recording.js';

export type RecordedCarry = Pick<RecordingSetup, 'carry' | 'packedCarry'>;

/** A copy of a carry: as JSON, which a person can read, unless that would lose a `Map`, a class or a −0. */
export function recordedCarry(data: unknown, registry: Registry | undefined): RecordedCarry {
  if (data === undefined) return {};
  const packedCarry = fromByteArray(packData(data, registry));
  try {
    const carry: unknown = JSON.parse(JSON.stringify(data));
    if (fromByteArray(packData(carry, registry)) === packedCarry) return { carry };
  } catch {
    // It has a cycle or a big integer.
  }
  return { packedCarry };
}
