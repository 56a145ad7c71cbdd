import type { Fault } from '../fault.js';
import type { Crew } from './crew.js';
import type { ExploreFailure, Reached } from './explore-result.js';
import type { Search } from './search.js';
import { legsOf } from './trail.js';

/** Shrinks each fault within `milliseconds` in all, and adds the goals that were `missed`. */
export function listFailures(
  search: Search,
  missed: readonly Fault[],
  crew: Crew,
  milliseconds: number,
  deadline: number,
): Promise<ExploreFailure[]> {
  const found = [...search.faults.values()];
  // Shrinking takes luck, so threads that would idle try other seeds, unless the result must not depend on them.
  const tries = Number.isFinite(milliseconds) ? Math.max(1, Math.floor(crew.threads / found.length)) : 1;
  const limits = {
    milliseconds: milliseconds / Math.max(1, Math.ceil(found.length / crew.threads)),
    deadline,
    watchForNaN: found.some(({ fault }) => fault.kind === 'nan' || fault.kind === 'unrepeatable'),
  };

  const shrunk = found.map(async ({ fault, trail, cell }) => {
    const versions = await Promise.all(
      Array.from({ length: tries }, (_, seed) =>
        crew.writeUp({ fault, trail: legsOf(trail), cell, shrinking: { ...limits, seed } }),
      ),
    );
    return versions.sort((a, b) => a.changes - b.changes || a.tick - b.tick)[0];
  });
  const unmet = missed.map((fault) =>
    crew.writeUp({ fault, trail: [], cell: undefined, shrinking: { ...limits, seed: 0 } }),
  );
  return Promise.all([...shrunk, ...unmet]);
}

export function listReached(search: Search, crew: Crew, deadline: number): Promise<Reached[]> {
  return Promise.all(
    [...search.met].map(async ([name, { trail, cell, afterSteps }]) => {
      return { name, cell, afterSteps, recording: await crew.record({ trail: legsOf(trail), deadline }) };
    }),
  );
}
