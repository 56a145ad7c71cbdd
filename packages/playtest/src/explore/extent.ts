import { count, duration } from '../figures.js';
import type { Search } from './search.js';

/** Less game time than this says too little about what cannot happen. */
const THIN_SECONDS = 30 * 60;
/** If the last this much of the steps found a new cell, the search had not run dry. */
const RECENT_SHARE = 0.1;

export function isThin({ steps }: Search, tickRate: number): boolean {
  return steps / tickRate < THIN_SECONDS;
}

/** How much was searched: `40,000 steps: 11 min of game time, with no play longer than 14 s.` */
export function describeExtent({ steps, longestPlay, history, archive }: Search, tickRate: number): string {
  const [, earlierCells = 0] = history.findLast(([at]) => at <= (1 - RECENT_SHARE) * steps) ?? [];
  const growth = earlierCells < archive.cells.length ? ' It was still finding new cells.' : '';
  return `${count(steps)} steps: ${duration(steps / tickRate)} of game time, with no play longer than ${duration(longestPlay / tickRate)}.${growth}`;
}
