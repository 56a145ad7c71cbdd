// Blocks of the kernel's memory, which src/storage/memory-layout.ts explains. All are aligned to 16 bytes.
import { FLOOR, TOP } from '../../src/storage/memory-layout';

export function heapBase(): usize {
  return (__heap_base + 15) & ~15;
}

/** A block that holds anything, and lasts until `release` is given a mark from before it. @noinline */
export function temporary(bytes: usize): usize {
  const block = mark();
  const top = (block + bytes + 15) & ~15;
  const pages = <i32>(top >> 16) + 1;
  // The memory has a maximum of 2 GB, so that an address is a positive integer to JavaScript.
  if (pages > memory.size() && memory.grow(pages + (pages >> 2) - memory.size()) < 0) unreachable();
  store<u32>(TOP << 2, top);
  return block;
}

/** @noinline */
export function zeroed(bytes: usize): usize {
  const block = temporary(bytes);
  memory.fill(block, 0, bytes);
  return block;
}

export function mark(): usize {
  return load<u32>(TOP << 2);
}

/** Frees the temporaries made since `mark` gave this. */
export function release(top: usize): void {
  store<u32>(TOP << 2, max<u32>(top, load<u32>(FLOOR << 2)));
}

/** A lasting block. */
export function allocate(bytes: usize): usize {
  const block = temporary(bytes);
  store<u32>(FLOOR << 2, mark());
  return block;
}

/** A temporary record of zeros. */
export function record<T>(): T {
  return changetype<T>(fewZeros(offsetof<T>()));
}

/** `memory.fill` is a call out of WebAssembly, which costs more than a few stores. @noinline */
function fewZeros(bytes: usize): usize {
  const block = temporary(bytes);
  for (let at: usize = 0; at < bytes; at += 16) v128.store(block + at, i32x4.splat(0));
  return block;
}
