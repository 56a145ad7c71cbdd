import { Kind, kindOf } from '../state/kind.js';
import { protocolOf } from '../state/protocol.js';
import { type Atlas, PART } from './atlas.js';
import type { Entry } from './entries.js';
import { Form } from './format.js';
import { leafDigest } from './leaf-digest.js';

const codecNameOf = (leaf: object): string => protocolOf(leaf)?.codec?.name ?? '';

/**
 * Gives each leaf that a save refers to the new world's own. A field's is whatever that field now holds.
 * Parts go by keys such as a body's id, which shift when a patch adds a body, so their content counts first.
 *
 * @returns Whether all of them are as they were saved.
 */
export function matchLeaves(entries: readonly Entry[], atlas: Atlas): boolean {
  const strays: Entry[] = [];
  let isExact = true;
  for (const entry of entries) {
    if (entry.form !== Form.Leaf || !entry.place) continue;
    const { found, segment } = entry.place;
    const isSame = !!found && leafDigest(found.value) === entry.digest;
    isExact &&= isSame;
    if (!isSame && typeof segment === 'string' && segment.startsWith(PART)) strays.push(entry);
    else if (found && (found.isFixed || kindOf(found.value) === Kind.Leaf || entry.digest))
      entry.value = found.value;
  }
  if (strays.length === 0) return isExact;

  const byDigest = new Map(atlas.parts().map((part) => [leafDigest(part), part]));
  const savedDigests = new Set(entries.map((entry) => entry.digest));
  const unclaimed = new Set(
    [...byDigest].flatMap(([digest, part]) => (savedDigests.has(digest) ? [] : [part])),
  );
  for (const entry of strays) {
    const there = entry.place?.found?.value;
    const isReplacement = there && !savedDigests.has(leafDigest(there)) && codecNameOf(there) === entry.text;
    entry.value = byDigest.get(entry.digest) ?? (isReplacement ? there : undefined);
    if (entry.value) unclaimed.delete(entry.value);
  }
  // A level that both changed and moved is the one new part of its kind.
  const byCodec = new Map<string, object | undefined>();
  for (const part of unclaimed)
    byCodec.set(codecNameOf(part), byCodec.has(codecNameOf(part)) ? undefined : part);
  for (const entry of strays) {
    if (entry.value || entry.origin) continue;
    entry.value = byCodec.get(entry.text);
    byCodec.delete(entry.text);
  }
  return false;
}
