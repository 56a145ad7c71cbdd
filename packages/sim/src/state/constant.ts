import { badArgument } from '../show-value.js';
import { hashGraph } from './hash.js';
import { CONSTANTS, realm, type StateProtocol } from './protocol.js';
import { Walker } from './walker.js';

/** What stands in for marked data. */
export interface ConstantProtocol extends StateProtocol {
  /** The hash of the data when it was marked. */
  readonly digest: string;
}

/**
 * Marks data that will never change again, such as a level's mesh, and returns it. It is hashed once,
 * now, and snapshots neither enter nor copy it. A later change to it is neither seen nor undone.
 *
 * @example
 * const HEIGHTS = constant(new Float32Array(1024 * 1024));
 */
export function constant<Data extends object>(data: Data): Data {
  if (typeof data !== 'object' || !data) throw badArgument('constant', 'data', 'an object', data);
  if (!constantOf(data)) markConstant(data, hashGraph('constant', [data], new Walker()));
  return data;
}

/** Whether {@link constant} has marked this very object. */
export function isConstant(value: object): boolean {
  return constantOf(value) !== undefined;
}

export function constantOf(value: object): ConstantProtocol | undefined {
  return realm[CONSTANTS]?.protocols.get(value) as ConstantProtocol | undefined;
}

export function markConstant(data: object, digest: string): void {
  const protocol: ConstantProtocol = {
    digest,
    hash: (_, hasher) => hasher.string(digest),
    describe: () => ({ constant: digest }),
  };
  realm[CONSTANTS] ??= { protocols: new WeakMap(), marked: 0 };
  realm[CONSTANTS].protocols.set(data, protocol);
  realm[CONSTANTS].marked++;
}
