/**
 * Runs a game on a page.
 *
 * @module
 */
export type {
  InputOptions,
  InspectorOptions,
  Layer,
  OnlineOptions,
  PlayOptions,
  SaveOptions,
} from './options.js';
export { play } from './play.js';
export type { Player, RestartOptions } from './player.js';
export type { Loading, MatchState, Notice, PlayerState, SaveInfo, SeatState, Status } from './state.js';
