import type { WorldCore } from '../../dynamics/world-core.js';
import { asRecord, asWhole, insist } from '../../storage/untrusted.js';

/** The handles that a world's last load made or kept, by id. */
export interface LoadedHandles {
  readonly core: WorldCore;
  readonly bodies: ReadonlyMap<number, unknown>;
  readonly joints: ReadonlyMap<number, unknown>;
}

/** By `PhysicsWorld`. */
export const loadedHandles = /* @__PURE__ */ new WeakMap<object, LoadedHandles>();

/** A handle that was rewound away is not `isHeld` by its world, where another may have its id. */
export function handleOrigin(core: WorldCore, id: number, isHeld: boolean): Record<string, unknown> {
  return { world: core.owner, id, isHeld };
}

export function findHandle<Handle>(
  origin: unknown,
  kind: 'bodies' | 'joints',
  makeDead: (core: WorldCore, id: number) => Handle,
): Handle {
  const { world, id, isHeld } = asRecord('a handle', origin);
  const loaded = loadedHandles.get(world as object);
  insist(loaded !== undefined, 'a handle has no world');
  const handle = isHeld ? loaded[kind].get(id as number) : makeDead(loaded.core, asWhole('an id', id));
  insist(handle !== undefined, 'a handle names nothing in its world');
  return handle as Handle;
}
