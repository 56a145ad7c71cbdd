import { Playback, RecordingError } from '@drift/replay';
import {
  describeState,
  diffDescriptions,
  type Game,
  hashState,
  type Registry,
  type StateDifference,
  type World,
} from '@drift/sim';
import { exceptionFault, type Fault, hangFault } from './fault.js';
import { loadPlaytest } from './loading/load-playtest.js';
import { openRecording, otherGameError, type RecordingSource } from './loading/open-recording.js';
import { checkNames, checkNumbers, MisuseError } from './misuse-error.js';
import type { PlaytestSource } from './playtest.js';
import { finishes, HANG_SECONDS } from './watchdog.js';

/** Options of {@link diff}. */
export interface DiffOptions {
  /** How long a step may take before it counts as never returning; 5 by default. */
  readonly hangSeconds?: number;
}

/** Where two versions of a game part. */
export interface DiffResult {
  /** They agreed to the end, and neither failed. */
  readonly ok: boolean;
  /** The step, from 0, after which they first differ or one failed; 0 too if they differ as built. */
  readonly tick: number | null;
  /** Steps that both completed. */
  readonly ticks: number;
  /** Up to 20 of the fields that differ there, with both values. */
  readonly differences: readonly StateDifference[];
  /** The version that threw or never returned there, if one did. */
  readonly failure: (Fault & { /** Which version. */ readonly side: 'a' | 'b' }) | null;
}

const MOST_DIFFERENCES = 20;

/** Plays a recording's inputs on two versions of a game, and names the first step and fields that differ. */
export async function diff<A extends World, B extends World>(
  a: PlaytestSource<A>,
  b: PlaytestSource<B>,
  recordingSource: RecordingSource,
  options: DiffOptions = {},
): Promise<DiffResult> {
  checkNames('diff', options, ['hangSeconds']);
  const { hangSeconds = HANG_SECONDS } = options;
  checkNumbers('diff', { hangSeconds: [hangSeconds, 'positive'] });
  const games = { a: await loadPlaytest(a, options), b: await loadPlaytest(b, options) };
  const recording = await openRecording(recordingSource);
  // One version may have been renamed.
  if (![games.a.name, games.b.name].includes(recording.game.name))
    throw otherGameError(recording, games.a.name);

  // A name that only one version has registered is no difference between them.
  const shared = Object.keys(games.a.registry ?? {}).filter((name) =>
    Object.hasOwn(games.b.registry ?? {}, name),
  );
  const namesOf = ({ registry = {} }: Game): Registry =>
    Object.fromEntries(shared.map((name) => [name, registry[name]]));
  const registries = { a: namesOf(games.a), b: namesOf(games.b) };
  let side: 'a' | 'b' = 'a';
  let tick = 0;
  let ticks = 0;
  let parted = false;
  let differences: StateDifference[] = [];

  function* play(): Generator<void> {
    const inputs = { ...recording, checkpoints: [] };
    const { name } = recording.game;
    const first = new Playback({ ...games.a, name }, inputs);
    side = 'b';
    const second = new Playback({ ...games.b, name }, inputs);
    const differ = (): boolean =>
      hashState(first.session.world, registries.a) !== hashState(second.session.world, registries.b);

    parted = differ();
    while (!parted && !first.done) {
      tick = first.session.tick;
      side = 'a';
      first.advance();
      side = 'b';
      second.advance();
      ticks++;
      parted = differ();
      yield;
    }
    if (!parted) return;
    const before = describeState(first.session.world, registries.a);
    differences = diffDescriptions(
      before,
      describeState(second.session.world, registries.b),
      MOST_DIFFERENCES,
    );
  }

  let fault: Fault | undefined;
  try {
    if (!finishes(play(), hangSeconds)) fault = hangFault(hangSeconds);
  } catch (thrown) {
    if (thrown instanceof RecordingError) throw new MisuseError(thrown.message);
    fault = exceptionFault(thrown);
  }
  const ok = !parted && !fault;
  return { ok, tick: ok ? null : tick, ticks, differences, failure: fault ? { ...fault, side } : null };
}
