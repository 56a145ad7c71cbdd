import { isObject, Kind } from './kind.js';
import type { Layout } from './layout.js';
import { read, type Visit, type Walker } from './walker.js';

/** An object as its world's builder left it. Building the world again gives a twin of each. */
export interface Born {
  readonly value: object;
  readonly kind: Kind;
  readonly layout: Layout;
  /** What `read` gave. */
  readonly held: readonly unknown[];
  readonly parts: readonly (readonly [key: string, part: object])[] | undefined;
}

/** How many new worlds have held each object. One that two have held belongs to neither. */
export const births: WeakMap<object, number> = /* @__PURE__ */ new WeakMap();

export function noteBorn(visit: Visit): Born {
  const { value, kind, protocol } = visit;
  const held: unknown[] = [];
  if (kind !== Kind.Leaf) read(visit, held, 0);
  return { value, kind, layout: visit.layout, held, parts: protocol?.parts && [...protocol.parts(value)] };
}

/** Every object of a new world, nearest to its roots first. */
export function noteBirth(roots: readonly unknown[], walker: Walker): Born[] {
  walker.begin('Session', roots);
  for (const root of roots) if (isObject(root)) walker.reach(root);
  const birth: Born[] = [];
  for (let next = 0; next < walker.count; next++) {
    const born = noteBorn(walker.queue[next]);
    for (const child of born.held) if (isObject(child)) walker.reach(child);
    if (born.kind !== Kind.Leaf) births.set(born.value, (births.get(born.value) ?? 0) + 1);
    birth.push(born);
  }
  return birth;
}
