import { showValue } from '../show-value.js';
import { isObject, Kind, kindOf } from './kind.js';
import { examine, type Fields, type Key } from './layout.js';
import { protocolOf } from './protocol.js';

/** A child's path segment, such as `.orbs` or `[3]`, and the child. */
export type Child = [segment: string, value: unknown];

export function segmentOf(key: Key): string {
  if (typeof key === 'symbol' || /^(0|[1-9]\d*)$/.test(key)) return `[${String(key)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${showValue(key)}]`;
}

/** Joined segments as people read them: `orbs[3].taken`. */
export function showPath(segments: string): string {
  return segments.replace(/^\./, '') || 'the world';
}

/** The properties and entries of an object that snapshots enter, each with its name. */
export function childrenOf(value: object, kind: Kind): Child[] {
  const layout = examine(value, kind === Kind.Packed ? protocolOf(value) : undefined);
  if (layout.dense) return Array.from(value as unknown[], (item, index) => [`[${index}]`, item]);

  const children = layout.keys.map((key): Child => [segmentOf(key), (value as Fields)[key]]);
  let index = 0;
  if (kind === Kind.Set) {
    Set.prototype.forEach.call(value, (item) => children.push([`.values()[${index++}]`, item]));
  } else if (kind === Kind.Map) {
    Map.prototype.forEach.call(value, (item, key) => {
      if (isObject(key)) children.push([`.keys()[${index}]`, key], [`.values()[${index}]`, item]);
      else children.push([`.get(${showValue(key)})`, item]);
      index++;
    });
  }
  return children;
}

/** The segments of a shortest path to each reachable object. Slow: for naming things, after a walk. */
export function pathsFrom(
  root: unknown,
  order: (children: Child[]) => Child[] = (same) => same,
): Map<unknown, string> {
  const paths = new Map([[root, '']]);
  for (const [value, path] of paths) {
    const kind = isObject(value) ? kindOf(value) : Kind.Leaf;
    if (kind > Kind.Packed) continue;
    for (const [segment, child] of order(childrenOf(value as object, kind))) {
      if (isObject(child) && !paths.has(child)) paths.set(child, path + segment);
    }
  }
  return paths;
}

/** Where an object is, among a session's roots: its world, then its carry. */
export function pathTo(target: object, [world, carry]: readonly unknown[]): string {
  return showPath(pathsFrom(world).get(target) ?? pathsFrom({ carry }).get(target) ?? 'an object');
}
