import type { Born } from '../state/birth.js';
import { isObject, Kind } from '../state/kind.js';
import type { Fields, Key } from '../state/layout.js';
import { protocolOf } from '../state/protocol.js';

/**
 * A load replaces all the bodies of a physics world. A handle in a field that a patch added then names nothing, or
 * whichever saved body has its id. This takes such handles out, unless a field that the save knows vouches for them.
 *
 * @param savedKeys The new world's objects that the save was written into, with the keys that it had for each.
 * @returns What stands in their places, for `migrate` to replace.
 */
export function removeNewHandles(
  birth: readonly Born[],
  savedKeys: ReadonlyMap<unknown, readonly Key[] | undefined>,
): object[] {
  const vouchedFor = new Set<object>();
  const strays: [holder: Fields, key: Key, handle: object][] = [];
  for (const { value, kind, layout, held } of birth) {
    if (kind !== Kind.Object && !layout.dense) continue;
    const keys = savedKeys.get(value);
    const known = keys && new Set(keys);
    held.forEach((handle, slot) => {
      const key = layout.dense ? `${slot}` : layout.keys[slot];
      if (!isObject(handle) || (value as Fields)[key] !== handle) return;
      const codec = protocolOf(handle)?.codec;
      if (!codec?.isHandle) return;
      if (savedKeys.has(value) && (known?.has(key) ?? true)) vouchedFor.add(handle);
      else if (Object.values(Object(codec.origin?.(handle))).some((owner) => savedKeys.has(owner))) {
        strays.push([value as Fields, key, handle]);
      }
    });
  }
  return strays.flatMap(([holder, key, handle]) => {
    const standIn = {};
    return !vouchedFor.has(handle) && Reflect.set(holder, key, standIn) ? [standIn] : [];
  });
}
