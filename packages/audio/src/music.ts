import { refuseNearMisses } from '@tools/options';
import { checkRange } from './check.js';
import { type GameAudio, mixers } from './create-audio.js';
import { checkSound } from './sound.js';
import { Track } from './track.js';
import type { MusicSource } from './track-source.js';

/** How to play a piece of music. */
export interface MusicOptions {
  /** Seconds over which it fades in, as the last piece fades out. Default 1. */
  fade?: number;
  /** Gain, where 1 is as recorded. Default 1. */
  volume?: number;
  /** Repeats until stopped. Default true. */
  loop?: boolean;
  /** Seconds into the piece to begin at. Default 0. */
  from?: number;
}

/** Plays one piece at a time, and cross-fades from each to the next. */
export interface Music {
  /** The piece that is playing or on its way, or `null`. */
  readonly current: MusicSource | null;
  /** Seconds into that piece. */
  readonly time: number;
  /**
   * Changes to a piece. The last one plays on until this one has data, and stays if this one cannot be
   * read. Asking for the current piece changes only its volume, so a view may call this every frame.
   *
   * @returns A promise that resolves once the piece is heard or replaced, and rejects if it cannot be read.
   */
  play(source: MusicSource, options?: MusicOptions): Promise<void>;
  /** Fades out, over 1 second by default. */
  stop(options?: Pick<MusicOptions, 'fade'>): void;
}

const OPTION_NAMES = ['fade', 'volume', 'loop', 'from'];
const MOST_FADE_SECONDS = 600;
/** A view that asks for a missing file in every frame gets the same failure for this long. */
const RETRY_MS = 5000;

interface Request {
  readonly source: MusicSource;
  readonly track: Track;
  readonly outcome: Promise<void>;
  failedAt?: number;
}

const identityOf = (source: MusicSource): unknown => (source instanceof URL ? source.href : source);

/**
 * A music player in one of the mixer's volume groups. It streams files, so a long piece starts at once
 * and is never held decoded. Make a second one for a layer that plays alongside, such as ambience.
 *
 * @example
 * const music = createMusic(audio);
 * music.play('music/battle.ogg', { fade: 2 });
 */
export function createMusic(
  audio: GameAudio,
  options: { /** Default `'music'`. */ group?: string } = {},
): Music {
  const addToMixer = mixers.get(audio);
  if (!addToMixer) throw new TypeError(`createMusic: audio must come from createAudio, got ${audio}`);
  refuseNearMisses('createMusic', options, ['group']);
  const { group = 'music' } = options;
  let heard: Request | undefined;
  let asked: Request | undefined;
  const current = (): Request | undefined => [asked, heard].find((request) => request?.track.isStaying);

  return {
    get current() {
      return current()?.source ?? null;
    },
    get time() {
      return current()?.track.time ?? 0;
    },
    play(source, options = {}) {
      refuseNearMisses('music.play', options, OPTION_NAMES);
      const { fade = 1, volume = 1, loop = true, from = 0 } = options;
      const isFile =
        (typeof source === 'string' && source) || source instanceof URL || source instanceof Blob;
      if (!isFile) checkSound('music.play', source, 'source must be a URL, a Blob or a Sound');
      checkRange('music.play: fade', fade, 0, MOST_FADE_SECONDS);
      checkRange('music.play: volume', volume);
      checkRange('music.play: from', from, 0, 86_400);

      const isOf = (request?: Request): request is Request =>
        !!request && identityOf(request.source) === identityOf(source);
      if (isOf(asked) && performance.now() < (asked.failedAt ?? -Infinity) + RETRY_MS) return asked.outcome;
      const same = [asked, heard].find((request) => isOf(request) && request.track.isStaying);
      if (asked !== same && asked !== heard) asked?.track.stop();
      if (same) {
        asked = same;
        same.track.setVolume(volume);
        return same.outcome;
      }

      let settle: (error?: Error) => void;
      const outcome = new Promise<void>((resolve, reject) => {
        settle = (error) => (error ? reject(error) : resolve());
        if (!globalThis.AudioContext) resolve();
      });
      function onSettled(isHeard: boolean, problem?: string): void {
        if (isHeard) {
          if (heard?.track.isStaying) heard.track.stop(fade);
          heard = request;
        }
        if (problem) request.failedAt = performance.now();
        const name = source instanceof Blob ? ((source as File).name ?? 'the Blob') : source;
        settle(problem ? new Error(`music.play: cannot play ${name}: ${problem}`) : undefined);
      }
      const request: Request = {
        source,
        outcome,
        track: new Track(source, { group, volume, loop, from, fade, onSettled }),
      };
      asked = request;
      addToMixer(request.track);
      return outcome;
    },
    stop(options = {}) {
      refuseNearMisses('music.stop', options, ['fade']);
      const fade = checkRange('music.stop: fade', options.fade ?? 1, 0, MOST_FADE_SECONDS);
      for (const request of [asked, heard]) if (request?.track.isStaying) request.track.stop(fade);
      asked = heard = undefined;
    },
  };
}
