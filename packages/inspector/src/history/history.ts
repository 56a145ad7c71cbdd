import {
  failingTick,
  Recorder,
  type Recording,
  RecordingWriter,
  startSession,
  Timeline,
} from '@drift/replay';
import { type EventOf, type Game, type SeatControls, Session, type StepEvent, type World } from '@drift/sim';
import { Lanes } from './lanes.js';
import { Plots } from './plots.js';
import { RoundRules } from './round-rules.js';
import type { Task } from './task.js';

/** How to start a {@link History}: from a recording, or afresh. */
export interface HistoryStart {
  recording?: Recording;
  seed?: number;
  memoryBudget?: number;
}

/** Where an edit takes effect. */
export interface EditStart {
  readonly start: number;
  /** The inputs from `start` on, if the edited rules can begin there by themselves. */
  readonly recording: Recording | undefined;
}

const TICKS_PER_YIELD = 16;

/** One session, and everything that the inspector knows of its past. */
export class History<W extends World> {
  readonly rules: RoundRules<W>;
  readonly session: Session<W>;
  readonly timeline: Timeline<W>;
  readonly lanes = new Lanes();
  readonly plots: Plots;
  /** Milliseconds that the world took over the last step, without the timeline's bookkeeping. */
  stepTime = 0;
  readonly #memoryBudget: number | undefined;
  readonly #detach: (() => void)[];

  constructor(rules: RoundRules<W>, { recording, seed, memoryBudget }: HistoryStart, plots = new Plots()) {
    this.rules = rules;
    this.plots = plots;
    this.#memoryBudget = memoryBudget;
    this.session = recording ? startSession(rules, recording) : new Session({ ...rules, seed });

    // Observers run in order, so these two see the step from inside the timeline's own.
    let stepStart = 0;
    const stopAfter = this.session.observe({
      afterStep: (tick, seats, events, restarted) => {
        this.stepTime = performance.now() - stepStart;
        this.lanes.add(tick, seats, events, restarted);
      },
    });
    this.timeline = new Timeline(this.session, { game: rules, recording, memoryBudget });
    const stopBefore = this.session.observe({
      beforeStep: () => {
        stepStart = performance.now();
      },
    });
    this.#detach = [stopAfter, stopBefore, () => this.timeline.dispose()];
  }

  get tick(): number {
    return this.session.tick;
  }

  /** The first tick that may be visited: 0, or that of a save. */
  get start(): number {
    return this.timeline.start;
  }

  /** The last tick that may be visited. A step that is known never to return is out of bounds. */
  get end(): number {
    const { failure, end } = this.timeline;
    return failure?.kind === 'hang' ? failure.tick : end;
  }

  /** The tick at which to look at this branch's failure, if it has one. */
  get failingTick(): number | undefined {
    const { failure } = this.timeline;
    return failure ? failingTick(failure, this.end) : undefined;
  }

  /** Takes a new step, which from the past starts a branch. */
  advance(controls: SeatControls): readonly StepEvent<EventOf<W>>[] {
    if (this.tick < this.timeline.end) {
      this.keepAsBranch();
      this.#forgetFuture(this.session.restarts + 1);
    }
    return this.timeline.advance(controls);
  }

  /** Simulates every input that has not been yet, up to a step that throws. */
  *playIn(): Task {
    const { timeline } = this;
    while (timeline.played < this.end) {
      try {
        timeline.seek(Math.min(timeline.played + TICKS_PER_YIELD, this.end));
      } catch (error) {
        if (timeline.failure?.kind === 'exception' && timeline.failure.tick === timeline.played) return;
        throw error;
      }
      yield (timeline.played - this.start) / (this.end - this.start);
    }
  }

  /** The same inputs on edited rules, with nothing simulated past the edit's start. */
  edited(game: Game<W>, { start, recording }: EditStart): History<W> {
    const { session, timeline, rules } = this;
    const memoryBudget = this.#memoryBudget;
    if (recording) {
      // What came before the edit's start is not in the new recording.
      if (start > this.start || recording.ticks < this.end) this.keepAsBranch();
      this.plots.forgetAfter(-1);
      return new History(new RoundRules(game, rules.branches), { recording, memoryBudget }, this.plots);
    }

    // With no save to begin from, the earlier rounds stay, on the code that they were played with.
    const { seed, tickRate, players, restarts } = session;
    rules.latest = game;
    if (timeline.failure?.kind !== 'hang') {
      // Running the restarting step again builds the round anew.
      timeline.invalidateAfter(start - 1);
      this.#forgetFuture(restarts);
      return this;
    }
    // A step that never returns must be left out.
    const { carry, packedCarry } = timeline.recording();
    const inputs = new RecordingWriter({ game, revisions: {}, seed, tickRate, players, carry, packedCarry });
    for (let tick = 0; tick < this.end; tick++) inputs.add(timeline.controlsAt(tick));
    rules.renewFrom(restarts);
    this.plots.forgetAfter(start - 1);
    return new History(rules, { recording: inputs.recording(), memoryBudget }, this.plots);
  }

  /** The present branch, as a recording that verifies on the latest rules. */
  recording(): Recording {
    return this.rules.verifiable(this.timeline.recording());
  }

  keepAsBranch(): void {
    if (this.timeline.end > this.start)
      this.rules.branches.keep(this.timeline.recording(), this.rules.copy());
  }

  /** Lets go of the session, to be played on from its present tick under a recorder. */
  handOver(): Recorder<W> {
    if (this.tick < this.timeline.end) this.keepAsBranch();
    const recording = this.timeline.recording(this.tick);
    this.#forgetFuture(this.session.restarts + 1);
    for (const detach of this.#detach) detach();
    const { rules } = this;
    class VerifiableRecorder extends Recorder<W> {
      override recording(): Recording {
        return rules.verifiable(super.recording());
      }
    }
    return new VerifiableRecorder(this.session, rules, recording);
  }

  #forgetFuture(fromRestarts: number): void {
    this.lanes.truncate(this.tick);
    this.plots.forgetAfter(this.tick);
    this.rules.renewFrom(fromRestarts);
  }
}
