import { badArgument } from '../show-value.js';
import { hashGraph } from './hash.js';
import { CONSTANTS, realm } from './protocol.js';
import { Walker } from './walker.js';

/**
 * Marks data that will never change again, such as a level's mesh, and returns it. It is hashed once,
 * now, and snapshots neither enter nor copy it. A later change to it is neither seen nor undone.
 *
 * @example
 * const HEIGHTS = constant(new Float32Array(1024 * 1024));
 */
export function constant<Data extends object>(data: Data): Data {
  if (typeof data !== 'object' || !data) throw badArgument('constant', 'data', 'an object', data);
  realm[CONSTANTS] ??= { protocols: new WeakMap(), marked: 0 };
  const constants = realm[CONSTANTS];
  if (!constants.protocols.has(data)) {
    const hash = hashGraph('constant', [data], new Walker());
    constants.protocols.set(data, {
      hash: (_, hasher) => hasher.string(hash),
      describe: () => ({ constant: hash }),
    });
    constants.marked++;
  }
  return data;
}
