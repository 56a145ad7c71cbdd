import type { Game, Point, Session, World } from '@drift/sim';
import { check } from '../check.js';
import type { EditStart, History } from './history.js';
import { planRenewal } from './renewal.js';
import type { Task } from './task.js';

/** Where the followed thing was at each tick from `from`, before and after an edit; `null` where unknown. */
export interface Trails {
  readonly from: number;
  readonly before: readonly (Point | null)[];
  readonly after: readonly (Point | null)[];
}

export type Follow<W> = (world: W) => ArrayLike<number> | null | undefined;

/** An edit that works. */
export interface Edit extends EditStart {
  readonly trails: Trails;
}

const SECONDS_BEHIND = 60;
/** So that a jump which is paused in the air shows where it lands. */
const SECONDS_AHEAD = 3;

/**
 * Plays the present round on edited rules, in a session of its own, and traces the old path and the
 * new. If the edit is broken this throws, and the history has lost nothing. It leaves the timeline
 * at the edit's start.
 */
export function* tryEdit<W extends World>(
  history: History<W>,
  game: Game<W>,
  follow?: Follow<W>,
): Task<Edit> {
  const { session, timeline, rules, tick: present } = history;
  const { tickRate, restarts } = session;
  check(typeof game?.world === 'function', 'reload: game.world', 'a function', game?.world);
  check(typeof game.version === 'string', 'reload: game.version', 'a string', game.version);
  for (const field of ['name', 'tickRate', 'players'] as const) {
    const expected = `${rules[field]} until the page is reloaded`;
    check(game[field] === rules[field], `reload: game.${field}`, expected, game[field]);
  }

  const { start, end, begin } = planRenewal(history, game);
  const from = Math.max(start, present - Math.round(SECONDS_BEHIND * tickRate));
  const to = Math.min(timeline.played, end, present + Math.round(SECONDS_AHEAD * tickRate));
  const pointOf = (source: Session<W>): Point | null => {
    const point = source.restarts === restarts ? follow?.(source.world) : null;
    return point ? [point[0], point[1], point[2]] : null;
  };

  const before: (Point | null)[] = [];
  for (let tick = from; follow && tick <= to; tick++) {
    timeline.seek(tick);
    before.push(pointOf(session));
    yield (0.5 * (tick - from)) / (to - from + 1);
  }

  timeline.seek(start);
  const atStart = session.snapshot();
  const after: (Point | null)[] = [];
  try {
    const { trial, recording } = begin();
    for (let tick = start; ; tick++) {
      if (tick >= from) after.push(pointOf(trial));
      // State that cannot be saved breaks an edit as surely as an exception does.
      if (tick === start || tick === present) trial.snapshot();
      if (tick === to) break;
      try {
        trial.advance(timeline.controlsAt(tick));
      } catch (error) {
        if (tick < present) throw error;
        break;
      }
      yield 0.5 + (0.5 * (tick - start)) / (to - start);
    }
    return { start, trails: { from, before, after }, recording };
  } finally {
    session.restore(atStart); // The two sessions may share the carry.
  }
}
