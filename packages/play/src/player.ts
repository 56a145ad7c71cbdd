import type { ActionMap, InputSource, LookAngles } from '@drift/input';
import type { Recording } from '@drift/replay';
import type { Game, View, World } from '@drift/sim';
import type { PlayerState } from './state.js';

/** What a new game starts from. Whatever is left out stays as it was. */
export interface RestartOptions<W extends World = World> {
  /** Other rules. */
  game?: Game<W>;
  /** The session's seed. */
  seed?: number;
  /** What the first world gets as `setup.carry`. */
  carry?: unknown;
}

/** A game on a page. Its promises never reject, but for `waitFor`'s: a failure shows in `state`. */
export interface Player<W extends World = World, Name extends string = string> {
  /** Resolves once the game has loaded, or failed to. */
  readonly ready: Promise<void>;
  /** All that an interface shows. */
  readonly state: PlayerState;
  /** The world that is shown, once there is one. It is replaced often, so do not keep it. */
  readonly world: W | undefined;
  /** The steps that the shown world's session has taken. */
  readonly tick: number;
  /** The local player's index in `step.inputs`. */
  readonly seat: number;
  /** What `view` made, once it has. */
  readonly view: View<W> | undefined;
  /** The box that holds it all. Its `data-status` is `state.status`. */
  readonly element: HTMLElement;
  /** The devices. */
  readonly source: InputSource;
  /** The actions. What the player rebinds is remembered. */
  readonly actions: ActionMap<Name | 'pause' | 'mute' | 'inspect'>;
  /** The camera's angles, with the `look` option. */
  readonly look: LookAngles | undefined;
  /** Aborts at `dispose`, for your own listeners and downloads. */
  readonly signal: AbortSignal;

  /** Calls `listener` now and at each change of `state`, until the returned function is called. */
  subscribe(listener: (state: PlayerState) => void): () => void;
  /** Opens the menu. Alone, that stops the world. */
  pause(): void;
  /** Closes the menu. When `returning`, it declines the autosave. */
  resume(): void;
  /** Starts a new game alone. The game so far stays among the autosaves. */
  restart(options?: RestartOptions<W>): void;
  /** Silences the game, or not. */
  setMuted(muted: boolean): void;
  /** Shows `text` for a few seconds. */
  notify(text: string): void;
  /**
   * Shows the loading screen, and takes no step, until `work` is done. If it rejects, so does this, and
   * the player has `failed`.
   *
   * @param work A promise, or a function that starts one and reports its progress from 0 to 1.
   */
  waitFor<T>(
    work: Promise<T> | ((report: (progress: number) => void) => Promise<T>),
    label?: string,
  ): Promise<T>;

  /** Stores the game under a name, `'1'` by default, and resolves to whether that worked. */
  save(slot?: string): Promise<boolean>;
  /** Goes on from a stored game, the latest autosave by default. If that fails, nothing changes. */
  load(slot?: string): Promise<boolean>;
  /** The play so far, if any has begun. */
  recording(): Recording | undefined;
  /** Offers the play so far as a download. */
  saveReplay(): void;
  /** Opens the inspector, on the play so far or on a recording. */
  inspect(recording?: Recording | Blob): Promise<void>;

  /** Opens a match and its lobby; with a slot, one that goes on from that save. In a match, it opens the menu. */
  invite(slot?: string): Promise<void>;
  /** Says in the lobby that the local player is ready. Play begins when two or more are there, and all are. */
  setReady(ready: boolean): void;
  /** Offers this player's side of a desync as a download, for `diffDescriptions`. */
  saveDesync(): void;
  /** Leaves the match, for the game that was being played alone. */
  leave(): void;

  /** Autosaves, and takes the game off the page. */
  dispose(): void;
}
