import { Digest } from '../state/digest.js';
import { protocolOf } from '../state/protocol.js';

/** Tells whether the leaf that a new world holds is the one that was saved. Empty if it has no protocol. */
export function leafDigest(leaf: object): string {
  const protocol = protocolOf(leaf);
  if (!protocol || protocol.save) return '';
  const digest = new Digest();
  protocol.hash(leaf, digest);
  return digest.finish().slice(0, 8);
}
