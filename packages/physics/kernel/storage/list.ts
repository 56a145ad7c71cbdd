import { temporary } from './memory';

/** A growing list of records among the temporaries. */
@unmanaged
export class List {
  address: usize;
  capacity: usize;
  /** In bytes. */
  size: usize;

  @inline static empty(): List {
    const list = changetype<List>(memory.data(12, 128));
    list.address = list.capacity = list.size = 0;
    return list;
  }

  get end(): usize {
    return this.address + this.size;
  }

  /** The address of a new record. Earlier ones may move. @noinline */
  append(bytes: usize): usize {
    if (this.size + bytes > this.capacity) growList(this, bytes);
    this.size += bytes;
    return this.end - bytes;
  }
}

/** @noinline */
function growList(list: List, bytes: usize): void {
  list.capacity = 2 * (list.size + bytes) + 1024;
  const address = temporary(list.capacity);
  memory.copy(address, list.address, list.size);
  list.address = address;
}

/** The records that `sortByKey` takes begin with a 64-bit key. */
export const KEYED_BYTES: usize = 16;

/** A stable merge sort. Returns where the records now are: at `records`, or in a temporary. @noinline */
export function sortByKey(records: usize, bytes: usize): usize {
  let from = records;
  let to = temporary(bytes);
  for (let run = KEYED_BYTES; run < bytes; run <<= 1) {
    for (let start: usize = 0; start < bytes; start += 2 * run) {
      const leftEnd = from + min(start + run, bytes);
      const rightEnd = from + min(start + 2 * run, bytes);
      let left = from + start;
      let right = leftEnd;
      let out = to + start;
      for (; left < leftEnd && right < rightEnd; out += KEYED_BYTES) {
        const takesRight = <usize>(load<u64>(right) < load<u64>(left));
        v128.store(out, v128.load(select(right, left, takesRight)));
        right += takesRight * KEYED_BYTES;
        left += (takesRight ^ 1) * KEYED_BYTES;
      }
      for (; left < leftEnd; left += KEYED_BYTES, out += KEYED_BYTES) v128.store(out, v128.load(left));
      for (; right < rightEnd; right += KEYED_BYTES, out += KEYED_BYTES) v128.store(out, v128.load(right));
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}
