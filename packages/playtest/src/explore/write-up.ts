import type { Recording } from '@drift/replay';
import type { Fault } from '../fault.js';
import type { Subject } from '../playtest.js';
import { recordPlay } from '../record-play.js';
import { changesOf, channelsOf, inputsOf, scriptOf, ticksOf } from '../shrink/script.js';
import { Shrinker, type ShrinkOptions } from '../shrink/shrinker.js';
import type { ExploreFailure } from './explore-result.js';
import { cellOf, UNREPEATABLE } from './scout.js';
import { inputsAlong, type Leg } from './trail.js';

/** A trail whose last step shows a fault. */
export interface Finding {
  readonly fault: Fault;
  readonly trail: readonly Leg[];
  readonly cell: string | undefined;
  readonly shrinking: Omit<ShrinkOptions, 'hangSeconds'>;
}

/** A trail to record, by a time that is by `Date.now()`. */
export interface TrailToRecord {
  readonly trail: readonly Leg[];
  readonly deadline: number;
}

/** Shrinks a finding and records the result. */
export function writeUp(
  subject: Subject,
  hangSeconds: number,
  { fault: found, trail, cell: foundCell, shrinking }: Finding,
): ExploreFailure {
  const channels = channelsOf(subject);
  const original = scriptOf(inputsAlong(subject, trail), channels);
  const shrinker = new Shrinker(subject, channels, original, found, { ...shrinking, hangSeconds });
  const repeats = original.length === 0 || found.kind === 'unrepeatable' || shrinker.shrink();
  const fault = repeats ? shrinker.fault : { ...found, message: `${found.message} ${UNREPEATABLE.message}` };
  // Shrinking may have moved the failure to somewhere else.
  let cell = shrinker.script === original ? foundCell : undefined;
  const recording = recordPlay(subject, inputsOf(shrinker.script, channels, subject.players), {
    hangSeconds,
    fault,
    deadline: shrinking.deadline,
    beforeLastStep(world) {
      cell = cellOf(subject, world, ticksOf(shrinker.script) - 1);
    },
  });
  return {
    ...fault,
    tick: Math.max(0, recording.ticks - 1),
    ...(cell !== undefined && { cell }),
    changes: changesOf(shrinker.script),
    unshrunk: { ticks: ticksOf(original), changes: changesOf(original) },
    recording,
  };
}

export function recordTrail(
  subject: Subject,
  hangSeconds: number,
  { trail, deadline }: TrailToRecord,
): Recording {
  return recordPlay(subject, inputsAlong(subject, trail), { hangSeconds, deadline });
}
