import type { Session } from '../session.js';
import type { Registry } from '../state/registry.js';
import { restoreGraph } from '../state/restore.js';
import { GraphSaver, objectsOf } from '../state/save.js';
import { Walker } from '../state/walker.js';
import type { Round } from '../stepping-session.js';
import { Allowance } from './allowance.js';
import { Atlas } from './atlas.js';
import { asBytes, openFile, sealFile } from './file.js';
import { GraphReader, lackingError } from './graph-reader.js';
import { GraphWriter } from './graph-writer.js';
import { reading, SaveError } from './save-error.js';
import { Scratch } from './scratch.js';

function writeData(caller: string, data: unknown, registry: Registry, allowance: Allowance): Uint8Array[] {
  return new GraphWriter(caller, new Atlas(registry), new Walker(), allowance, new Scratch()).write([
    undefined,
    data,
  ]).graph;
}

/** The carry as the round's builder got it. */
export function writeCarry(
  caller: string,
  round: Round<unknown>,
  registry: Registry,
  allowance: Allowance,
): Uint8Array[] {
  const { carry, carried } = round;
  if (!carried) return writeData(caller, carry, registry, allowance);
  // The world may have changed, or let go of, any object that the carry then held.
  const present = new GraphSaver().save(objectsOf(carried));
  try {
    restoreGraph(carried);
    return writeData(caller, carry, registry, allowance);
  } finally {
    restoreGraph(present);
  }
}

/**
 * Turns data into bytes, such as a `carry` to keep as a checkpoint. It holds all that state may:
 * maps, cycles, typed arrays, generators, and the classes in `registry`.
 */
export function packData(data: unknown, registry: Registry = {}): Uint8Array<ArrayBuffer> {
  return sealFile([[], writeData('packData', data, registry, new Allowance()), []]);
}

/** `packData` of a session's carry as its builder got it, though the world may since have changed it. */
export function packFirstCarry(session: Session): Uint8Array<ArrayBuffer> {
  return sealFile([
    [],
    writeCarry('packFirstCarry', session.round, session.registry ?? {}, new Allowance()),
    [],
  ]);
}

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
