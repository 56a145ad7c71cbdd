import type { Crew } from './crew.js';
import { Schedule } from './schedule.js';
import type { RunReport } from './scout.js';
import type { Search } from './search.js';
import { legsOf, type Trail } from './trail.js';

export interface SearchLimits {
  readonly steps: number;
  readonly schedule: Schedule;
  /** The fewest plans to keep under way. */
  readonly leastAhead: number;
  /** Asked after each plan's reports. */
  isDone(): boolean;
}

/**
 * How many plans are under way at once. Each is made without the others' news, so the number starts low,
 * while news is frequent. It depends on the count of plans alone, never on the machine.
 */
function plansAhead(plans: number): number {
  return Math.min(6 + Math.floor(plans / 128), 64);
}

/** Notes the world as it is built. This also waits for a thread to load the module. */
export async function lookAtStart(search: Search, crew: Crew): Promise<void> {
  const deadlines = new Schedule(Number.POSITIVE_INFINITY);
  search.absorb(null, await crew.scout({ trail: [], runs: [{ seed: 0, steps: 0 }], deadlines }));
}

/** Keeps the crew busy, and takes reports in the order of the plans, whichever thread finishes first. */
export async function runSearch(search: Search, crew: Crew, limits: SearchLimits): Promise<void> {
  const { schedule } = limits;
  if (search.archive.cells.length === 0) return;

  const underWay: { from: Trail; reports: Promise<RunReport[]> }[] = [];
  while (!limits.isDone()) {
    const ahead = Math.max(plansAhead(search.plans), limits.leastAhead);
    if (search.faults.size > 0) schedule.leaveTimeToShrink();
    while (underWay.length < ahead && search.plannedSteps < limits.steps && !schedule.isSearchOver) {
      const { from, runs } = search.plan(limits.steps - search.plannedSteps, ahead);
      const reports = crew.scout({ trail: legsOf(from), runs, deadlines: schedule });
      // The search may end before this plan's turn. If it does not, the await below still throws.
      reports.catch(() => {});
      underWay.push({ from, reports });
    }
    const next = underWay.shift();
    if (!next) return;
    search.absorb(next.from, await next.reports);
  }
  schedule.endSearch();
  // So that what comes next is shared evenly among idle threads.
  await Promise.allSettled(underWay.map(({ reports }) => reports));
}
