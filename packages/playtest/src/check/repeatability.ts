import {
  describeState,
  diffDescriptions,
  hashFields,
  type Session,
  type Snapshot,
  type StateDifference,
} from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import type { InputWatch } from '../input-watch.js';
import type { Subject } from '../playtest.js';
import { HeapProbe } from './heap-probe.js';
import { changesBetween, type HiddenState, type Survey, surveyHiddenState } from './hidden-state.js';
import type { Play } from './plays.js';
import type { Traps } from './traps.js';

/** The first place where the same inputs gave something else. */
export interface Divergence {
  /** Whether it showed in a second run from a new world, only after a rewind, or only after a load. */
  readonly during: 'second run' | 'rewind' | 'load';
  /** The step, from 0, after which they differ; 0 too if the worlds differ as built. */
  readonly tick: number;
  /** The top-level fields that differ. */
  readonly fields: readonly string[];
  /** Up to 10 paths in them, with the first run's value and the other's. */
  readonly differences: readonly StateDifference[];
  /** The likely causes. Scratch space that is always written before it is read shows up here too. */
  readonly hiddenState: readonly HiddenState[];
}

/** How saving went. */
export interface SaveTrial {
  /** How many saves were loaded and played on from. */
  readonly loads: number;
  /** The largest save. */
  readonly mostBytes: number;
  /** What could not be saved or loaded, each with its path, and the tick at which it first showed. */
  readonly problems: readonly { readonly tick: number; readonly message: string }[];
}

/** Out of step with seconds, so that loads fall on every phase of a game's timers. */
const LOAD_TICKS = 47;
const MOST_SAVE_PROBLEMS = 20;
const MOST_DIFFERENCES = 10;
/** Past this, the first run keeps hashes alone, and a difference is named by its field. */
const SNAPSHOT_BYTES = 500_000_000;
/** Hidden state may take a while to show, so some rewinds go back further than one step. */
const LONG_REWIND_TICKS = 60;

/** Plays the same inputs straight, straight again, with rewinds and with loads, and compares every tick. */
export class RepeatabilityTrial {
  divergence: Divergence | null = null;
  saves: SaveTrial | undefined;
  /** The step that is running or ran last; −1 while the first world is built. */
  tick = -1;
  /** Steps of the first run that completed. */
  ticks = 0;
  /** Whether the first run got to its end. */
  hasPlayedThrough = false;
  readonly #first: { hash: string; fields: Record<string, string>; snapshot?: Snapshot }[] = [];
  #firstSession!: Session;
  #atStart!: Survey;
  readonly #end: number;

  constructor(
    private readonly subject: Subject,
    private readonly play: Play,
    private readonly traps: Traps,
    private readonly watch: InputWatch,
  ) {
    this.#end = play.start + play.inputs.length;
  }

  /** Yields after each step. */
  *run(): Generator<unknown, void> {
    yield* this.#runFirst();
    this.hasPlayedThrough = true;
    this.traps.nudgeAllowedCalls(true);
    yield* this.#runAgain();
    this.traps.nudgeAllowedCalls(false);
    if (!this.divergence) yield* this.#runWithRewinds();
    if (!this.divergence && this.subject.registry) yield* this.#runWithLoads();
  }

  *#runFirst(): Generator<unknown, void> {
    const session = this.#build();
    this.#firstSession = session;
    this.#atStart = yield* this.#survey(session);
    for (let bytes = 0; ; this.ticks++) {
      const snapshot = bytes < SNAPSHOT_BYTES ? session.snapshot() : undefined;
      bytes += snapshot?.byteLength ?? 0;
      this.#first.push({
        hash: session.hash(),
        fields: hashFields(session.world, session.registry),
        snapshot,
      });
      yield;
      if (session.tick === this.#end) return;
      this.#step(session);
    }
  }

  *#runAgain(): Generator<unknown, void> {
    const session = this.#build();
    if (this.#agrees(session)) yield* this.#playTo(session, this.#end);
    if (!this.#agrees(session)) yield* this.#explain('second run', session, this.play.start);
  }

  *#runWithRewinds(): Generator<unknown, void> {
    const session = this.#build();
    const start = session.snapshot();
    let earlier = start;
    for (let tick = start.tick + 1; tick <= this.#end; tick++) {
      const last = session.snapshot();
      const rewinds = [last];
      if (tick % LONG_REWIND_TICKS === 0) rewinds.push(earlier);
      if (tick === this.#end) rewinds.push(start);

      yield* this.#playTo(session, tick);
      let from = last.tick;
      for (const snapshot of rewinds) {
        if (!this.#agrees(session)) break;
        from = snapshot.tick;
        session.restore(snapshot);
        yield* this.#playTo(session, tick);
      }
      if (!this.#agrees(session)) return yield* this.#explain('rewind', session, from, tick);
      if (tick % LONG_REWIND_TICKS === 0) earlier = last;
    }
  }

  /** It saves at every tick, since what must be registered may live for only one. */
  *#runWithLoads(): Generator<unknown, void> {
    const saves = { loads: 0, mostBytes: 0, problems: [] as SaveTrial['problems'][number][] };
    this.saves = saves;
    const advice = new Set<string>();
    let session = this.#build();
    for (let loadedAt = session.tick; saves.problems.length < MOST_SAVE_PROBLEMS; ) {
      const { tick } = session;
      const isLast = tick === this.#end;
      try {
        const bytes = saveGame(session, this.subject);
        saves.mostBytes = Math.max(saves.mostBytes, bytes.length);
        if (tick % LOAD_TICKS === 0 || isLast) {
          session = loadGame(bytes, this.subject);
          loadedAt = tick;
          saves.loads++;
        }
      } catch (error) {
        for (const message of (error as Error).message.replace(/^saveGame: /, '').split('\n')) {
          const withoutPath = message.replace(/^\S+/, '');
          if (!advice.has(withoutPath)) saves.problems.push({ tick, message });
          advice.add(withoutPath);
        }
      }
      yield;
      if (!isLast && (loadedAt < tick || this.#agrees(session))) yield* this.#playTo(session, tick + 1);
      if (!this.#agrees(session)) return yield* this.#explain('load', session, loadedAt);
      if (isLast) return;
    }
  }

  /** Stops early at the first tick that differs from the first run's. */
  *#playTo(session: Session, tick: number): Generator<unknown, void> {
    while (session.tick < tick) {
      this.#step(session);
      yield;
      if (!this.#agrees(session)) return;
    }
  }

  #agrees(session: Session): boolean {
    return session.hash() === this.#first[session.tick - this.play.start].hash;
  }

  *#explain(
    during: Divergence['during'],
    session: Session,
    from: number,
    to = session.tick,
  ): Generator<unknown, void> {
    const expected = this.#first[session.tick - this.play.start];
    const found = hashFields(session.world, session.registry);
    const fields = Object.keys({ ...expected.fields, ...found }).filter(
      (name) => expected.fields[name] !== found[name],
    );
    // Described before the restore, in case the two worlds share an object.
    const description = describeState(session.world, session.registry);
    const first = this.#firstSession;
    if (expected.snapshot) first.restore(expected.snapshot);
    const differences = expected.snapshot
      ? diffDescriptions(describeState(first.world, first.registry), description, MOST_DIFFERENCES)
      : [];
    const hiddenState: HiddenState[] = [];
    this.divergence = {
      during,
      tick: Math.max(this.play.start, session.tick - 1),
      fields,
      differences,
      hiddenState,
    };

    // What was there from the start, then what belongs to objects made on the way.
    first.restore(this.#first[0].snapshot as Snapshot);
    const suspects = changesBetween(this.#atStart, yield* this.#survey(first));
    const fresh = this.#build();
    while (fresh.tick < from) yield this.#step(fresh);
    const saved = fresh.snapshot();
    const before = yield* this.#survey(fresh);
    while (fresh.tick < to) yield this.#step(fresh);
    fresh.restore(saved);
    suspects.push(...changesBetween(before, yield* this.#survey(fresh)));
    hiddenState.push(
      ...new Map(
        suspects.map((suspect) => [
          `${suspect.kind} ${suspect.name} ${suspect.kind.endsWith('variable') ? '' : suspect.owner.replace(/\d+/g, '')}`,
          suspect,
        ]),
      ).values(),
    );
  }

  *#survey(session: Session): Generator<unknown, Survey> {
    let survey: Survey = new Map();
    yield () => {
      const probe = new HeapProbe();
      try {
        survey = surveyHiddenState(probe, session.world, this.subject.world);
      } finally {
        probe.close();
      }
    };
    return survey;
  }

  #build(): Session {
    this.traps.tick = this.play.start;
    const session = this.play.newSession();
    this.traps.tick = undefined;
    return session;
  }

  #step(session: Session): void {
    this.tick = this.traps.tick = session.tick;
    session.advance(this.watch.over(this.play.inputs[session.tick - this.play.start]));
    this.traps.tick = undefined;
  }
}
