import type { Recording } from '@drift/replay';
import type { Game, SeatControls, View, World } from '@drift/sim';
import type { Branch } from './history/branches.js';
import { History, type HistoryStart } from './history/history.js';
import { lastChange } from './history/last-change.js';
import { recordAgain } from './history/record-again.js';
import { RoundRules } from './history/round-rules.js';
import { pathText, type StatePath } from './history/state-path.js';
import type { Task } from './history/task.js';
import { type Edit, type Trails, tryEdit } from './history/try-edit.js';
import { errorNotice, failureNotice, type Notice } from './notice.js';
import { PlotFiller } from './plot-filler.js';
import { TaskQueue } from './task-queue.js';
import { Transport } from './transport.js';

export interface WorkbenchOptions<W extends World> extends HistoryStart {
  game: Game<W>;
  view: View<W>;
  controls?(): SeatControls;
  trail?(world: W): ArrayLike<number> | null | undefined;
}

export const BROKEN_EDIT = 'This edit is broken, so the last working rules still run';

const FROM_A_SAVE = ' They begin at a save, so what the round was built with keeps its saved value.';

const CARRY_UNSAVED =
  " This round's carry cannot be saved, so a replay file will begin at tick 0 on the new code, and may take another course. List the carry's classes in the game's registry.";

const NOTHING_PLAYED: Notice = {
  tone: 'success',
  title: 'There is no past yet',
  text: 'Play for a while, then drag the scrubber back.',
};

/** The inspector's longer jobs: opening, reloading, searching and saving. It knows nothing of the DOM. */
export class Workbench<W extends World = World> {
  readonly transport: Transport<W>;
  readonly tasks: TaskQueue;
  readonly plotFiller: PlotFiller;
  /** Resolves when the recording that it started with has been played in. */
  readonly ready: Promise<void>;
  trails: Trails | undefined;
  /** The video that is being exported. */
  exporting: { readonly done: Promise<void>; cancel(): void } | undefined;
  readonly #options: Pick<WorkbenchOptions<W>, 'trail' | 'memoryBudget'>;

  constructor(options: WorkbenchOptions<W>) {
    const { game, view, controls, recording, trail, memoryBudget } = options;
    const rules = game instanceof RoundRules ? game : new RoundRules(game);
    const history = new History<W>(rules, { ...options, recording: recording && rules.asPlayed(recording) });
    this.#options = { trail, memoryBudget };
    this.transport = new Transport(history, view, controls);
    this.tasks = new TaskQueue((label, error) => {
      this.transport.notice = errorNotice(`${label} failed`, error);
    });
    this.plotFiller = new PlotFiller(this.transport, this.tasks);
    if (recording) this.ready = this.tasks.add('Catching up', this.#playIn(history, false));
    else {
      this.ready = Promise.resolve();
      this.transport.takeOver();
    }
  }

  get history(): History<W> {
    return this.transport.history;
  }

  /** Shows a recording at its failing tick, or plays it from the start. A bad one changes nothing. */
  open(recording: Recording): Promise<void> {
    return this.tasks.add('Opening the recording', this.#open(recording), true);
  }

  /** Goes back to play that was left behind, and keeps the present play in its place. */
  returnTo(branch: Branch<RoundRules<W>>): Promise<void> {
    return this.tasks.add('Going back to the branch', this.#returnTo(branch), true);
  }

  /** Resolves to whether the edit was taken. */
  async reload(game: Game<W>): Promise<boolean> {
    await this.tasks.add('Replaying on the new code', this.#reload(game));
    return this.history.rules.latest === game;
  }

  goToLastChange(path: StatePath): Promise<void> {
    return this.tasks.add(`Searching the past of ${pathText(path)}`, this.#goToLastChange(path), true);
  }

  /** Hands over a recording that verifies on the latest rules. */
  save(deliver: (recording: Recording) => void): Promise<void> {
    return this.tasks.add('Saving', this.#save(deliver), true);
  }

  *#open(recording: Recording): Task {
    const { latest, branches } = this.history.rules;
    yield* this.#replaceHistory(new RoundRules(latest, branches), recording, true);
  }

  *#returnTo(branch: Branch<RoundRules<W>>): Task {
    const { latest, branches } = this.history.rules;
    yield* this.#replaceHistory(branch.rules.copy(), branch.recording, false);
    branches.remove(branch);
    if (branch.rules.latest !== latest) yield* this.#reload(latest);
  }

  *#replaceHistory(rules: RoundRules<W>, recording: Recording, fromStart: boolean): Task {
    const left = this.history;
    const history = new History(rules, { recording, memoryBudget: this.#options.memoryBudget });
    for (const { path } of left.plots.pinned.values()) history.plots.toggle(path);
    yield* this.#playIn(history, fromStart);
    left.keepAsBranch();
  }

  *#playIn(history: History<W>, fromStart: boolean): Task {
    const { transport } = this;
    for (const progress of history.playIn()) {
      transport.stats.stepTimes.add(history.stepTime);
      yield progress;
    }
    const { mismatch, failure } = history.timeline;
    transport.history = history;
    this.trails = undefined;
    transport.notice = failure
      ? failureNotice(failure, history.end)
      : history.end === history.start
        ? NOTHING_PLAYED
        : undefined;
    if (mismatch) {
      const title = failure
        ? `${failureNotice(failure, history.end).title}, but this replay is not exact`
        : 'This replay is not exact';
      transport.notice = { tone: 'warning', title, text: mismatch.message, detail: failure?.message };
    }
    transport.seek(history.failingTick ?? (fromStart ? history.start : history.end));
    if (fromStart && !failure && history.end > history.start) transport.play();
  }

  *#reload(game: Game<W>): Task {
    const { transport } = this;
    const { tick: present, session } = this.history;
    const { roundStart } = session;
    let edit: Edit;
    try {
      try {
        edit = yield* tryEdit(this.history, game, this.#options.trail);
      } catch (error) {
        transport.notice = errorNotice(BROKEN_EDIT, error);
        return;
      }
      this.trails = edit.trails;
      transport.history = this.history.edited(game, edit);
      yield* this.history.playIn();
      const { failure } = this.history.timeline;
      const text = `Ticks ${edit.start} to ${present} were played again with the same inputs.${edit.start > roundStart ? FROM_A_SAVE : ''}`;
      const notice: Notice = failure
        ? failureNotice(failure, this.history.end)
        : { tone: edit.recording ? 'success' : 'warning', title: 'New code is running', text };
      transport.notice = edit.recording ? notice : { ...notice, text: notice.text + CARRY_UNSAVED };
    } finally {
      transport.seek(present);
    }
  }

  *#goToLastChange(path: StatePath): Task {
    const { transport } = this;
    let tick = this.history.tick;
    try {
      const found = yield* lastChange(this.history.timeline, path);
      const text = `It is the same at every tick before ${tick}.`;
      transport.notice = found
        ? undefined
        : { tone: 'success', title: `${pathText(path)} has no earlier change`, text };
      tick = found ?? tick;
    } finally {
      transport.seek(tick);
    }
  }

  *#save(deliver: (recording: Recording) => void): Task {
    const { history } = this;
    const played = history.timeline.recording();
    if (!history.rules.isMixed) return deliver(played);
    deliver(yield* recordAgain(history.rules.latest, played));
    this.transport.notice = {
      tone: 'warning',
      title: 'Saved on the edited rules',
      text: 'Earlier rounds were played before the edit. The file has every input on the new code from tick 0, so it verifies, but it may take another course.',
    };
  }
}
