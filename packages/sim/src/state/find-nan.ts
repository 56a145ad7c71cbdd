import { describeState, type StateNode } from './describe.js';
import { isObject, Kind } from './kind.js';
import { showPath } from './path.js';
import type { StateHasher } from './protocol.js';
import { read, type Walker, walkerFor } from './walker.js';

const walkers = /* @__PURE__ */ new WeakMap<object, Walker>();

/** Takes a hasher's place, to look through packed state without describing it. */
class NaNSpotter implements StateHasher {
  seen = false;

  number(value: unknown): void {
    if (Number.isNaN(value)) this.seen = true;
  }

  string(): void {}

  array(values: object, start = 0, end = (values as Float32Array).length): void {
    if (!(values instanceof Float32Array || values instanceof Float64Array)) return;
    for (let index = start; index < end; index++) if (Number.isNaN(values[index])) this.seen = true;
  }
}

/** The path of a NaN that is reachable from `root`, if there is one. Quick enough to call every step. */
export function findNaN(root: unknown): string | undefined {
  if (!mayHoldNaN(root)) return undefined;
  const queue: [StateNode, string][] = [[describeState(root), '']];
  for (const [node, path] of queue) {
    if (node.type === 'number' && node.text === 'NaN') return showPath(path);
    for (const child of node.children ?? []) queue.push([child, path + child.key]);
  }
  return undefined;
}

function mayHoldNaN(root: unknown): boolean {
  if (!isObject(root)) return Number.isNaN(root);
  const spotter = new NaNSpotter();
  const walker = walkerFor(root, walkers);
  walker.begin('findNaN', [root]);
  walker.reach(root);
  const values: unknown[] = [];
  for (let next = 0; next < walker.count; next++) {
    const visit = walker.queue[next];
    visit.protocol?.hash(visit.value, spotter);
    if (visit.kind === Kind.Leaf) continue;
    if (visit.kind === Kind.Bytes) spotter.array(visit.value);
    const count = read(visit, values, 0);
    for (let index = 0; index < count; index++) {
      const child = values[index];
      if (isObject(child)) walker.reach(child);
      else spotter.number(child);
    }
  }
  return spotter.seen;
}
