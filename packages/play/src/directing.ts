import type { Game, Session, World } from '@drift/sim';
import type { Driver, Page } from './drivers/driver.js';
import type { Solo, SoloPhase } from './drivers/solo.js';
import type { PlayOptions } from './options.js';
import type { Player } from './player.js';

export type Keeping = typeof import('./keeping.js');

/** What the loop, saves, online play and time travel may ask of the director that owns them. */
export interface Directing<W extends World> {
  readonly page: Page<W>;
  readonly player: Player<W>;
  readonly ready: Promise<void>;
  /** An edit replaces the parts that it changed. */
  options: PlayOptions<W>;
  /** The latest rules. There are some from when `solo` is set. */
  game: Game<W>;
  readonly driver: Driver<W> | undefined;
  readonly solo: Solo<W> | undefined;
  /** There once `ready` has resolved, unless loading failed. */
  readonly keeping: Keeping | undefined;
  /** How a session that has not been played on this page begins. */
  readonly firstPhase: SoloPhase;
  /** Gives the loop to `driver`. */
  use(driver: Driver<W>): void;
  playSolo(solo: Solo<W>): void;
  playSession(session: Session<W>, phase: SoloPhase, run?: string): void;
  /** Takes the loop back from a match. */
  returnToSolo(): void;
  setMenuOpen(isOpen: boolean): void;
  setMuted(muted: boolean): void;
  /** Has the game load what a round needs. */
  prepare(carry: unknown, anyRound: boolean): Promise<void>;
  /** Runs the game's code from outside the loop. */
  guard(action: () => void): void;
  crash(error: unknown): void;
}
