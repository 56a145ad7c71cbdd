import { BLANK, fillSizes, writeSize } from '../src/storage/kernel-text.js';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Puts three BLANKs in place of each function's size, for `fillSizes`. It leaves a module that goes on after its code. */
export function blankSizes(module: Uint8Array): Uint8Array {
  let at = HEADER_BYTES;
  const readNumber = (): number =>
    module[at] > 127 ? (module[at++] & 127) + 128 * readNumber() : module[at++];
  const readSized = (): Uint8Array => {
    const size = readNumber();
    at += size;
    return module.subarray(at - size, at);
  };
  while (module[at++] !== CODE_SECTION) readSized();
  const sizeAt = at;
  if (readNumber() + at < module.length) return module;

  const countAt = at;
  const count = readNumber();
  const blanked = [...module.subarray(0, sizeAt), 0, 0, 0, ...module.subarray(countAt, at)];
  const bodies = Array.from({ length: count }, () => [BLANK, BLANK, BLANK, ...readSized()]);
  const bytes = Uint8Array.from(blanked.concat(...bodies));
  writeSize(bytes, sizeAt, bytes.length);
  if (!WebAssembly.validate(fillSizes(bytes.slice())))
    throw new Error('The kernel holds three BLANKs of its own: pick another');
  return bytes;
}
