import type { Registry } from '@drift/sim';
import { packData, unpackData } from '@drift/sim/save';
import { fromByteArray } from 'base64-js';
import type { RecordingSetup } from '../format/recording.js';

export type RecordedCarry = Pick<RecordingSetup, 'carry' | 'packedCarry'>;

/** A copy of a setup's carry, as a recording holds it. */
export function recordedCarry({
  carry,
  packedCarry,
  registry,
}: RecordedCarry & { registry?: Registry }): RecordedCarry {
  if (packedCarry !== undefined) return { packedCarry };
  return carry === undefined ? {} : carryFromBytes(packData(carry, registry), registry);
}

/** As JSON, which a person can read, unless that would lose anything: a `Map`, a class, −0, a shared object. */
export function carryFromBytes(bytes: Uint8Array, registry: Registry | undefined): RecordedCarry {
  const packedCarry = fromByteArray(bytes);
  const data = unpackData(bytes, registry);
  try {
    const carry: unknown = JSON.parse(JSON.stringify(data));
    if (fromByteArray(packData(carry, registry)) === packedCarry) return { carry };
  } catch {
    // It has a cycle or a big integer.
  }
  return { packedCarry };
}
