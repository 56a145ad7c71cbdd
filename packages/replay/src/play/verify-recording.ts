import type { EventOf, Game, Session, StepEvent, World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import type { Recording } from '../format/recording.js';
import { RecordingError } from '../format/recording-error.js';
import { exceptionFailure } from '../record/exception-failure.js';
import type { Mismatch } from './checkpoint-verifier.js';
import { Playback } from './playback.js';
import { uncheckedPlay } from './unchecked-play.js';

/** Options of {@link verifyRecording}. */
export interface VerifyOptions<W extends World = World> {
  /** Called after each step. What it throws passes through. */
  onStep?(session: Session<W>, events: readonly StepEvent<EventOf<W>>[]): void;
}

/** What {@link verifyRecording} found. */
export interface Verification<W extends World = World> {
  /** Whether the replay was faithful: checkpoints reach its end, all agreed, and it threw only if and where recorded. */
  readonly ok: boolean;
  /** The tick that it reached. */
  readonly ticks: number;
  /** How many checkpoints agreed. */
  readonly checkpoints: number;
  /** The first checkpoint that differed, or `null`. */
  readonly mismatch: Mismatch | null;
  /** The step that threw and what it threw, or `null`. */
  readonly thrown: {
    /** The step, from 0. */
    readonly tick: number;
    /** What the world threw. */
    readonly error: unknown;
  } | null;
  /** The session, at the end. */
  readonly session: Session<W>;
  /** The result in words. */
  readonly message: string;
}

/**
 * Plays a recording to its end and compares its checkpoints.
 *
 * @example
 * const { ok, message } = verifyRecording(game, parseRecording(text));
 */
export function verifyRecording<W extends World>(
  game: Game<W>,
  recording: Recording,
  options: VerifyOptions<W> = {},
): Verification<W> {
  refuseNearMisses('verifyRecording', options, ['onStep']);
  const { onStep } = options;
  const playback = new Playback(game, recording);
  const { session } = playback;
  let thrown: Verification['thrown'] = null;
  while (!playback.done) {
    let events: ReturnType<typeof playback.advance>;
    try {
      events = playback.advance();
    } catch (error) {
      if (error instanceof RecordingError) throw error;
      thrown = { tick: session.tick, error };
      break;
    }
    onStep?.(session, events);
  }

  const { mismatch, checkpoints } = playback;
  const expected = recording.failure?.kind === 'exception' ? recording.failure : undefined;
  const threwAsRecorded = thrown?.tick === expected?.tick;
  const unchecked = uncheckedPlay(recording);
  const steps = session.tick - (recording.start ?? 0);
  const sentences = [
    mismatch?.message ?? unchecked ?? `${checkpoints} checkpoints agree over ${steps} ticks.`,
  ];
  if (thrown) {
    const { message } = exceptionFailure(thrown.tick, thrown.error);
    const remark = threwAsRecorded ? 'as recorded' : 'which it did not when recorded';
    sentences.push(`Step ${thrown.tick} threw, ${remark}: ${message}`);
  } else if (expected) {
    sentences.push(`Step ${expected.tick} no longer throws ${expected.message}`);
  }
  const ok = !mismatch && !unchecked && threwAsRecorded;
  return { ok, ticks: session.tick, checkpoints, mismatch, thrown, session, message: sentences.join(' ') };
}
