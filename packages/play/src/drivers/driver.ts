import type { Recording } from '@drift/replay';
import type { Session, World } from '@drift/sim';
import type { Devices } from '../page/devices.js';
import type { Presenter } from '../page/presenter.js';
import type { Stage } from '../page/stage.js';
import type { Store } from '../store.js';

/** What stands behind the one loop: solo play, a match, or the inspector's timeline. */
export interface Driver<W extends World> {
  readonly world: W | undefined;
  readonly tick: number;
  readonly seat: number;
  /** Names this game among the autosaves, so that a new game does not replace an old one's. */
  readonly run: string;
  readonly canSave: boolean;
  /** Takes the loop, and says so in the state. */
  enter(): void;
  /** Gives the loop up. */
  exit(): void;
  /** Asked once a frame, before that frame's steps. */
  shouldSimulate(): boolean;
  stepsASecond(): number;
  simulate(): void;
  render(alpha: number, frameDt: number, wallDt: number): void;
  setMenuOpen(isOpen: boolean): void;
  recording(): Recording | undefined;
  save(write: (session: Session<W>) => Uint8Array): Uint8Array;
}

/** What every driver works with. */
export interface Page<W extends World> {
  readonly stage: Stage;
  readonly devices: Devices;
  readonly presenter: Presenter<W>;
  readonly store: Store;
  readonly signal: AbortSignal;
}
