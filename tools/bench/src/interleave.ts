export interface InterleaveOptions {
  /** Timed turns for each contestant. Default 30. */
  rounds?: number;
  /** Untimed turns before those. Default 5. */
  warmUp?: number;
  /** Calls in one turn, for work too short to time singly. Default 1. */
  calls?: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The median microseconds a call of each contestant takes. They take turns, in a rotating order, so
 * that a noisy machine slows them all alike.
 */
export function interleave<Name extends string>(
  contestants: Record<Name, () => unknown>,
  { rounds = 30, warmUp = 5, calls = 1 }: InterleaveOptions = {},
): Record<Name, number> {
  const runs = Object.entries<() => unknown>(contestants).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      const { work, times } = runs[(round + turn) % runs.length];
      const start = performance.now();
      for (let call = 0; call < calls; call++) work();
      if (round >= warmUp) times.push(((performance.now() - start) * 1000) / calls);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}
