import type { PlayOptions } from '../options.js';
import type { Bindings } from '../page/bindings.js';
import type { Player } from '../player.js';
import type { PlayerState } from '../state.js';

export type InterfaceOptions = Pick<PlayOptions, 'title' | 'description' | 'embedded'>;

/** What every part of the default interface takes. */
export interface Props {
  readonly player: Player;
  readonly state: PlayerState;
  readonly options: InterfaceOptions;
  /** The default bindings, the system's included. */
  readonly bindings: Bindings;
}
