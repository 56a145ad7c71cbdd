import type { ClientMessage } from '@drift/relay/hub';
import type { World } from '@drift/sim';
import type { WorkPlan } from './budget/work-plan.js';
import type { StartingPoint } from './checkpoints/starting-point.js';
import type { MatchOptions } from './match-options.js';
import type { MatchStats } from './match-stats.js';
import type { Membership } from './membership.js';
import type { Notices } from './notices.js';
import type { Settings } from './settings.js';
import type { ClockSync } from './wire/clock-sync.js';

/** What the parts of a peer share. */
export interface PeerContext<W extends World> {
  readonly options: MatchOptions<W>;
  readonly settings: Settings;
  readonly stats: MatchStats;
  readonly notices: Notices;
  readonly membership: Membership<W>;
  readonly plan: WorkPlan;
  readonly sync: ClockSync;
  readonly send: (message: ClientMessage) => void;
  /** Drops the connection and makes a new one. */
  reconnect(): void;
  /** Replaces the world, and catches up to the tick `horizon`. */
  goOnFrom(start: StartingPoint<W>, horizon: number): void;
  /** Does something that may run the game's code, then tells the user's hooks what came of it. */
  readonly work: (action: () => void) => void;
}
