import { badArgument } from '../show-value.js';
import { describeState, type StateNode } from './describe.js';
import { showPath } from './path.js';
import type { Registry } from './registry.js';

/** One place where two states differ. */
export interface StateDifference {
  /** Where, such as `orbs[3].taken`. */
  readonly path: string;
  /** The first state's value: a primitive, an object's summary, or `undefined` if it has none there. */
  readonly a: unknown;
  /** The second state's value. */
  readonly b: unknown;
  /** The path and both values: `orbs[3].taken: false → true`. */
  readonly message: string;
}

type Side = StateNode | undefined;

const DEFAULT_LIMIT = 100;

/** Up to `limit` (100) places where two object graphs differ. Key order does not count, and classes and
 * functions count by their names in `registry`. */
export function diffState(
  a: unknown,
  b: unknown,
  limit: number = DEFAULT_LIMIT,
  registry?: Registry,
): StateDifference[] {
  return diffDescriptions(describeState(a, registry), describeState(b, registry), limit);
}

/** The same for two descriptions: of one world at two times, or of worlds on two machines. */
export function diffDescriptions(
  a: StateNode,
  b: StateNode,
  limit: number = DEFAULT_LIMIT,
): StateDifference[] {
  if (!(limit >= 1)) throw badArgument('diff', 'limit', 'at least 1', limit);
  const differences: StateDifference[] = [];
  const report = (segments: string, first: Side, second: Side): void => {
    const path = showPath(segments);
    const message = `${path}: ${first?.text ?? 'absent'} → ${second?.text ?? 'absent'}`;
    differences.push({ path, a: first && valueIn(first), b: second && valueIn(second), message });
  };

  const stack: [path: string, first: Side, second: Side][] = [['', a, b]];
  for (let top = stack.pop(); top && differences.length < limit; top = stack.pop()) {
    const [path, first, second] = top;
    if (!first || !second || first.type !== second.type) {
      report(path, first, second);
      continue;
    }
    if (first.text !== second.text) report(path, first, second);
    const { children: ones = [] } = first;
    const { children: others = [] } = second;
    if (ones.length + others.length === 0) continue;

    const pairs = pairByKey(ones, others);
    if (first.type === 'map' && pairs.every(([, one, other]) => one && other)) {
      const moved = ones.findIndex((child, index) => child.key !== others[index]?.key);
      if (moved >= 0) report(`${path}.keys()[${moved}]`, keyOf(ones[moved]), keyOf(others[moved]));
    }
    for (const [key, one, other] of pairs.reverse()) stack.push([path + key, one, other]);
  }
  return differences;
}

function pairByKey(first: StateNode[], second: StateNode[]): [key: string, one: Side, other: Side][] {
  if (first.length === second.length && first.every((child, index) => child.key === second[index].key)) {
    return first.map((child, index) => [child.key, child, second[index]]);
  }
  const ones = new Map(first.map((child) => [child.key, child]));
  const others = new Map(second.map((child) => [child.key, child]));
  return [...new Set([...ones.keys(), ...others.keys()])].map((key) => [key, ones.get(key), others.get(key)]);
}

/** Stands for the key of a map's entry. */
function keyOf(entry: Side): Side {
  return entry && { key: '', type: 'reference', text: entry.key.replace(/^\.get\((.*)\)$/s, '$1') };
}

function valueIn({ type, text }: StateNode): unknown {
  if (type === 'number') return Number(text);
  if (type === 'bigint') return BigInt(text.slice(0, -1));
  if (type === 'undefined') return undefined;
  return type === 'string' || type === 'boolean' || type === 'null' ? JSON.parse(text) : text;
}
