import { showValue } from '../show-value.js';
import { elementsOf, isTypedArray } from './bytes.js';
import { builtInName, isObject, Kind, kindOf } from './kind.js';
import { compareKeys } from './layout.js';
import { type Child, childrenOf, showPath } from './path.js';
import { protocolOf } from './protocol.js';
import { nameOf, namesIn, type Registry } from './registry.js';

/** What a {@link StateNode} stands for. A `reference` is an object that is shown in another place. */
export type StateType =
  | 'number'
  | 'string'
  | 'boolean'
  | 'bigint'
  | 'undefined'
  | 'null'
  | 'symbol'
  | 'function'
  | 'object'
  | 'array'
  | 'map'
  | 'set'
  | 'date'
  | 'regexp'
  | 'bytes'
  | 'reference';

/** One value in a description of state. The tree is plain data that survives JSON. */
export interface StateNode {
  /** The last part of its path: `.orbs`, `[3]` or `.get("id")`, and empty for the root. */
  key: string;
  /** What sort of value it is. */
  type: StateType;
  /** The value, such as `1.5`, `-0` or `"hi"`, or a summary such as `Array(3)`. Numbers are exact. */
  text: string;
  /** What an object holds. */
  children?: StateNode[];
}

// A reference spells out a path, which in a long chain would make the description quadratic.
const LONGEST_REFERENCE = 400;

/** A copy of everything reachable from `root` as a tree, for showing, saving or comparing.
 * Classes and functions that are in `registry` show their names. */
export function describeState(root: unknown, registry?: Registry): StateNode {
  const names = namesIn('describeState', registry);
  const tree = blankNode('');
  const shownAt = new Map<object, string>();
  const queue = [{ node: tree, value: root, path: '' }];

  for (const { node, value, path } of queue) {
    const first = isObject(value) ? shownAt.get(value) : undefined;
    if (first !== undefined) {
      node.type = 'reference';
      node.text = `→ ${showPath(first)}`;
      continue;
    }
    if (isObject(value) && kindOf(value) !== Kind.Leaf) shownAt.set(value, path);

    const protocol = isObject(value) ? protocolOf(value) : undefined;
    let children = fillNode(node, protocol ? protocol.describe(value) : value);
    if (protocol?.save) children = withFields(children, childrenOf(value as object, Kind.Packed));
    const name = names && isObject(value) ? nameOf(value, names) : undefined;
    if (name !== undefined) node.text = named(node, name);
    if (!children) continue;

    const prefix = path.length > LONGEST_REFERENCE ? `…${path.slice(-LONGEST_REFERENCE / 2)}` : path;
    const pending = children.map(([key, child]) => ({
      node: blankNode(key),
      value: child,
      path: prefix + key,
    }));
    node.children = pending.map((child) => child.node);
    // Where a shared object is shown must not depend on the order of keys.
    if (node.type === 'object') pending.sort((a, b) => compareKeys(a.node.key, b.node.key));
    for (const child of pending) queue.push(child);
  }
  return tree;
}

/** A packed object's own description, then the ordinary fields that it leaves out. */
function withFields(described: Child[] | undefined, fields: Child[]): Child[] | undefined {
  if (fields.length === 0) return described;
  return [...new Map([...(described ?? []), ...fields])];
}

function named({ type, text }: StateNode, name: string): string {
  if (type === 'function' || text === 'Object') return name;
  // The text of a primitive, which a protocol may give, must stay readable as that value.
  return ['array', 'map', 'set', 'bytes'].includes(type) ? `${name}: ${text}` : text;
}

function blankNode(key: string): StateNode {
  return { key, type: 'undefined', text: '' };
}

/** Sets a node's type and text, and returns the value's children if it can have any. */
function fillNode(node: StateNode, value: unknown): Child[] | undefined {
  const fill = (type: StateType, text: string): void => {
    node.type = type;
    node.text = text;
  };
  if (typeof value !== 'object' || value === null) {
    fill(value === null ? 'null' : typeof value, showValue(value));
    return undefined;
  }
  const kind = kindOf(value);
  if (kind === Kind.Opaque) {
    fill('object', builtInName(value));
    return undefined;
  }
  const children = childrenOf(value, kind);
  if (kind === Kind.Array) fill('array', `Array(${(value as unknown[]).length})`);
  else if (kind === Kind.Map) fill('map', `Map(${Reflect.get(Map.prototype, 'size', value)})`);
  else if (kind === Kind.Set) fill('set', `Set(${Reflect.get(Set.prototype, 'size', value)})`);
  else if (kind === Kind.Date) {
    fill('date', 'Date');
    children.push(['.getTime()', Date.prototype.getTime.call(value)]);
  } else if (kind === Kind.RegExp) {
    fill('regexp', RegExp.prototype.toString.call(value));
    children.push(['.lastIndex', (value as RegExp).lastIndex]);
  } else if (kind === Kind.Bytes) {
    const elements = elementsOf(value);
    fill(
      'bytes',
      `${isTypedArray(value) ? value[Symbol.toStringTag] : builtInName(value)}(${elements.length})`,
    );
    for (let index = 0; index < elements.length; index++) children.push([`[${index}]`, elements[index]]);
  } else fill('object', 'Object');
  return children;
}
