import type { Registry } from '../state/registry.js';
import { Walker } from '../state/walker.js';
import { Allowance } from './allowance.js';
import { Atlas } from './atlas.js';
import { sealFile } from './file.js';
import { GraphWriter } from './graph-writer.js';
import { Scratch } from './scratch.js';

export function writeData(
  caller: string,
  data: unknown,
  registry: Registry,
  allowance: Allowance,
): Uint8Array[] {
  return new GraphWriter(caller, new Atlas(registry), new Walker(), allowance, new Scratch()).write([
    undefined,
    data,
  ]).graph;
}

/**
 * Turns data into bytes, such as a `carry` to keep as a checkpoint. It holds all that state may:
 * maps, cycles, typed arrays, generators, and the classes in `registry`.
 */
export function packData(data: unknown, registry: Registry = {}): Uint8Array<ArrayBuffer> {
  return sealFile([[], writeData('packData', data, registry, new Allowance()), []]);
}
