import { countUpTo, type InputLane } from '../history/lanes.js';
import type { TimeWindow } from './time-window.js';

/** Lanes are SVG paths in a box this wide and 1 high, stretched to fit. */
export const COLUMNS = 1000;

const xOf = (window: TimeWindow, tick: number): string => (COLUMNS * window.fractionOf(tick)).toFixed(1);

/** The indexes of the `ticks` from `first` that are in sight, at most one a column, so an hour draws as fast as a minute. */
function* visible(ticks: readonly number[], first: number, window: TimeWindow): Generator<number> {
  for (let i = first; i < ticks.length && ticks[i] <= window.to; ) {
    yield i;
    // The last change in a column is kept too, since it says what is held afterwards.
    i = Math.max(i + 1, countUpTo(ticks, ticks[i] + window.span / COLUMNS) - 1);
  }
}

/** A key fills its lane while held; an axis fills up or down from the middle. */
export function inputPath({ ticks, levels, isAxis }: InputLane, window: TimeWindow, played: number): string {
  const indexes = [...visible(ticks, Math.max(0, countUpTo(ticks, window.from) - 1), window)];
  const bars = indexes.map((index, position) => {
    if (levels[index] === 0) return '';
    const start = Math.max(ticks[index], window.from);
    const stop = Math.min(ticks[indexes[position + 1]] ?? played, window.to);
    const [top, bottom] = isAxis ? [0.5 - levels[index] / 2, 0.5] : [0.15, 0.85];
    const left = xOf(window, start);
    return `M${left} ${top}H${xOf(window, Math.max(stop, start + window.span / COLUMNS))}V${bottom}H${left}z`;
  });
  return bars.join('');
}

/** A dot for each tick: a line of no length, with round ends. */
export function dotsPath(ticks: readonly number[], window: TimeWindow): string {
  const indexes = visible(ticks, countUpTo(ticks, Math.ceil(window.from) - 1), window);
  return Array.from(indexes, (index) => `M${xOf(window, ticks[index])} .5h.001`).join('');
}

/** A line through `points`, each from 0 to 1 across, broken wherever a value is not finite. */
export function linePath(
  points: readonly (readonly [x: number, value: number])[],
  min: number,
  max: number,
): string {
  const parts = points.map(([x, value], index) => {
    if (!Number.isFinite(value)) return '';
    const y = max > min ? 0.92 - (0.84 * (value - min)) / (max - min) : 0.5;
    return `${Number.isFinite(points[index - 1]?.[1]) ? 'L' : 'M'}${(COLUMNS * x).toFixed(1)} ${y.toFixed(3)}`;
  });
  return parts.join('');
}
