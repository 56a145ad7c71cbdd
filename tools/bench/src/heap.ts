import { GCProfiler, getHeapStatistics } from 'node:v8';

/** Bytes in use after a full collection, array buffers included. */
export function retainedBytes(): number {
  if (!globalThis.gc) throw new Error('retainedBytes needs node --expose-gc, as pnpm bench passes');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Bytes of JS heap that `work` allocates, garbage included. Measuring adds about a kilobyte. */
export function allocatedBytes(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const after = getHeapStatistics().used_heap_size;
  const collected = profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      0,
    );
  return after - before + collected;
}
