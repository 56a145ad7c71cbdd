import { GCProfiler, getHeapSpaceStatistics, type HeapSpaceStatistics } from 'node:v8';

/** Bytes in use after a full collection, array buffers included. */
export function retainedBytes(): number {
  if (!globalThis.gc) throw new Error('retainedBytes needs node --expose-gc, as pnpm bench passes');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

// A program's objects are born here. V8 puts compiled code in the other spaces at moments that differ from run
// to run, and counts a whole 256 kB page as used when it starts one.
const NURSERIES = ['new_space', 'new_large_object_space'];

function youngBytes(spaces: Pick<HeapSpaceStatistics, 'spaceName' | 'spaceUsedSize'>[]): number {
  return spaces.reduce(
    (sum, space) => sum + (NURSERIES.includes(space.spaceName) ? space.spaceUsedSize : 0),
    0,
  );
}

function youngBytesNow(): number {
  return youngBytes(
    getHeapSpaceStatistics().map((space) => ({
      spaceName: space.space_name,
      spaceUsedSize: space.space_used_size,
    })),
  );
}

/** Bytes of new objects that `work` allocates, garbage included. Measuring adds about 3 kB. */
export function allocatedBytes(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = youngBytesNow();
  work();
  const after = youngBytesNow();
  const collected = profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + youngBytes(beforeGC.heapSpaceStatistics) - youngBytes(afterGC.heapSpaceStatistics),
      0,
    );
  return after - before + collected;
}
