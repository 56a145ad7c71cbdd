import { HASH_REVISION } from './digest.js';
import { isObject, Kind } from './kind.js';
import { read, Walker } from './walker.js';

/**
 * The revisions of the engine code that decides this state's hashes: `hash`, and those of every packed
 * object that it reaches, such as `physics` and `math`.
 */
export function stateRevisions(root: unknown): Record<string, number> {
  const revisions = { hash: HASH_REVISION };
  const walker = new Walker();
  walker.begin('stateRevisions', [root]);
  if (isObject(root)) walker.reach(root);
  const values: unknown[] = [];
  for (let next = 0; next < walker.count; next++) {
    const visit = walker.queue[next];
    Object.assign(revisions, visit.protocol?.revisions);
    const count = visit.kind !== Kind.Leaf ? read(visit, values, 0) : 0;
    for (let index = 0; index < count; index++) {
      const child = values[index];
      if (isObject(child)) walker.reach(child);
    }
  }
  return revisions;
}
