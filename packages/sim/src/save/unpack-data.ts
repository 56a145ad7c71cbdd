import type { Registry } from '../state/registry.js';
import { Allowance } from './allowance.js';
import { Atlas } from './atlas.js';
import { asBytes, openFile } from './file.js';
import { GraphReader, lackingError } from './graph-reader.js';
import { reading, SaveError } from './save-error.js';

/**
 * Makes new data from what `packData` gave. The bytes are untrusted, as a save's are.
 *
 * @throws {@link SaveError}
 */
export function unpackData(bytes: Uint8Array | ArrayBuffer, registry: Registry = {}): unknown {
  const { header, carry } = openFile(asBytes('unpackData', bytes));
  if (header.length > 0) throw new SaveError('foreign', 'This file is a whole save: open it with loadGame.');
  return reading(() => {
    const reader = new GraphReader(carry, { atlas: new Atlas(registry), allowance: new Allowance() });
    const [, data] = reader.read();
    for (const what of reader.missing.values()) throw lackingError(what, undefined);
    return data;
  });
}
