import { Digest } from '../state/digest.js';
import { protocolOf } from '../state/protocol.js';

const digests = /* @__PURE__ */ new WeakMap<object, string>();

/** Tells whether the leaf that a new world holds is the one that was saved. Empty if it has no protocol. */
export function leafDigest(leaf: object): string {
  const protocol = protocolOf(leaf);
  if (!protocol || protocol.save) return '';
  let known = digests.get(leaf);
  if (known === undefined) {
    const digest = new Digest();
    protocol.hash(leaf, digest);
    known = digest.finish().slice(0, 8);
    digests.set(leaf, known);
  }
  return known;
}
