import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** A public name for a secret. Whoever knows the name can check the secret, but cannot find it. */
export function digest(secret: string): string {
  return bytesToHex(sha256(secret)).slice(0, 32);
}
