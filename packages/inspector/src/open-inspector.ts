import { startLoop } from '@drift/loop';
import { type Recorder, type Recording, readRecording } from '@drift/replay';
import type { Game, SeatControls, Session, View, World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import { check } from './check.js';
import type { Task } from './history/task.js';
import { errorNotice, type Notice } from './notice.js';
import { mountPanel } from './panel/mount-panel.js';
import { type InspectorLoop, playLoop } from './play-loop.js';
import type { CreateSound } from './video/soundtrack.js';
import { BROKEN_EDIT, Workbench } from './workbench.js';

/** Options of {@link openInspector}. */
export interface InspectorOptions<W extends World = World> {
  /** The game to run. */
  game: Game<W>;
  /** The canvas that the game is drawn on. */
  canvas: HTMLCanvasElement;
  /** Makes a view: one on `canvas` unless `view` is given, and one for each video. Only with `view` may it be async. */
  createView(canvas: HTMLCanvasElement): View<W> | Promise<View<W>>;
  /** Makes the sound of each video. */
  createSound?: CreateSound<W>;
  /** A view that is already on `canvas`, perhaps with a HUD and sound. It is not disposed. */
  view?: View<W>;
  /** The player's input, asked once a step. Without it the inspector only plays recordings. */
  controls?(): SeatControls;
  /** The play so far; the inspector opens paused at its end. Without it, a new game starts. */
  recording?: Recording;
  /** The seed of a new game; 0 by default. */
  seed?: number;
  /** The position that the trails follow after an edit, such as the player's. */
  trail?(world: W): ArrayLike<number> | null | undefined;
  /** A positioned element for the panel to cover. By default it covers the window. */
  container?: HTMLElement;
  /** Bytes for the timeline; 64 MB by default. */
  memoryBudget?: number;
  /** With `false` it starts no loop, and yours calls the hooks in {@link Inspector.loop}. */
  ownLoop?: boolean;
  /**
   * Gives the panel a close button. Play on with `recorder.session`, which stands at the tick that
   * was shown. Pass `game` when opening again: it knows which rounds were played before an edit,
   * and holds the branches that were left.
   */
  onClose?(recorder: Recorder<W>, game: Game<W>): void;
}

/** An open inspector. Its promises never reject: a failure is shown in the panel. */
export interface Inspector<W extends World = World> {
  /** Resolves when the play so far has been replayed. */
  readonly ready: Promise<void>;
  /** The session that is shown. Opening a file or reloading may replace it. */
  readonly session: Session<W>;
  /** What its loop runs, for `ownLoop: false`. */
  readonly loop: InspectorLoop;
  /** Holds the game still, and gives the panel the keyboard. */
  pause(): void;
  /** Pauses at the nearest tick that has been played. */
  seek(tick: number): Promise<void>;
  /** Shows a recording or its file at the failing tick, or plays it from the start if nothing failed. */
  open(source: Recording | Blob): Promise<void>;
  /** Replays the present round on edited rules, and returns to the same tick. A broken edit gives `false`. */
  reload(game: Game<W>): Promise<boolean>;
  /** Shows why an edit could not be loaded. */
  showError(error: unknown): void;
  /** The present branch. After an edit in a later round it begins at that round, unless its carry cannot be saved. */
  recording(): Recording;
  /** Removes the panel once its work is done, and calls `onClose`. */
  close(): Promise<void>;
  /** Removes the panel at once, and does not call `onClose`. */
  dispose(): void;
}

const CLOSING_LATER: Notice = {
  tone: 'warning',
  title: 'A video is being exported',
  text: 'The panel closes when it is done. Esc cancels the export.',
};

const OPTIONS = [
  'game',
  'canvas',
  'createView',
  'createSound',
  'view',
  'controls',
  'recording',
  'seed',
  'trail',
  'container',
  'memoryBudget',
  'ownLoop',
  'onClose',
] satisfies (keyof InspectorOptions)[];

/**
 * Adds the time-travel panel to a game. While it is open it runs the loop, so stop your own.
 *
 * @example
 * const { openInspector } = await import('@drift/inspector');
 * openInspector({ game, canvas, createView, controls: () => actions.sample() });
 */
export function openInspector<W extends World>(options: InspectorOptions<W>): Inspector<W> {
  refuseNearMisses('openInspector', options, OPTIONS);
  const { game, canvas, createView, container, ownLoop = true, onClose } = options;
  check(typeof game?.world === 'function', 'openInspector: game.world', 'a function', game?.world);
  check(typeof canvas?.getContext === 'function', 'openInspector: canvas', 'a canvas', canvas);
  check(typeof createView === 'function', 'openInspector: createView', 'a function', createView);
  for (const name of ['createSound', 'controls', 'trail', 'onClose'] as const) {
    const value = options[name];
    check(value === undefined || typeof value === 'function', `openInspector: ${name}`, 'a function', value);
  }

  const view = (options.view ?? createView(canvas)) as View<W>;
  check(typeof view?.draw === 'function', 'openInspector: the view', 'an object with a draw method', view);
  const disposeView = () => view !== options.view && view.dispose();
  let workbench: Workbench<W>;
  try {
    workbench = new Workbench({ ...options, view });
  } catch (error) {
    disposeView();
    throw error;
  }
  const { transport, tasks } = workbench;
  let isOpen = true;

  /** Runs `act` after the work that is under way, which may have the playhead anywhere. */
  function inTurn(label: string, act: () => void): Promise<void> {
    function* task(): Task {
      yield 0;
      act();
    }
    return isOpen ? tasks.add(label, task()) : Promise.resolve();
  }

  const inspector: Inspector<W> = {
    ready: workbench.ready,
    loop: playLoop(workbench, () => panel.update()),
    get session() {
      return workbench.history.session;
    },
    pause() {
      transport.pause();
      panel.focus();
    },
    seek(tick) {
      check(Number.isFinite(tick), 'inspector.seek: tick', 'a number', tick);
      return inTurn('Seeking', () => transport.seek(tick));
    },
    async open(source) {
      try {
        const recording = source instanceof Blob ? await readRecording(source) : source;
        if (isOpen) await workbench.open(recording);
      } catch (error) {
        // Catching up ends with a notice of its own.
        await inTurn('Opening the recording', () => {
          transport.notice = errorNotice('This file cannot be opened', error);
        });
      }
    },
    reload: async (edited) => isOpen && workbench.reload(edited),
    showError(error) {
      inTurn('Reloading', () => {
        transport.pause();
        transport.notice = errorNotice(BROKEN_EDIT, error);
      });
    },
    recording: () => workbench.history.recording(),
    async close() {
      tasks.cancel();
      if (workbench.exporting) {
        transport.notice = CLOSING_LATER;
        await workbench.exporting.done;
      }
      await inTurn('Closing', () => transport.pause());
      if (!isOpen) return;
      const recorder = workbench.history.handOver();
      inspector.dispose();
      onClose?.(recorder, workbench.history.rules);
    },
    dispose() {
      if (!isOpen) return;
      isOpen = false;
      stopLoop?.();
      tasks.cancel(true);
      workbench.plotFiller.want([]);
      panel.remove();
      disposeView();
    },
  };

  const panel = mountPanel(container, {
    workbench,
    get canvas() {
      return options.canvas;
    },
    createView,
    createSound: options.createSound as CreateSound<unknown> | undefined,
    open: inspector.open,
    close: onClose && inspector.close,
  });
  const stopLoop = ownLoop ? startLoop(inspector.loop) : undefined;
  return inspector;
}
