import type { StateNode } from '@drift/sim';

/** Two peers' worlds came apart on the same inputs. It is plain JSON data, to save as it is. */
export interface Desync {
  /** The first step, of those compared, after which they differed. */
  tick: number;
  /** The top-level fields of the world that differed. */
  fields: string[];
  /** The seat of the peer that this one differs from. Either may be at fault. */
  seat: number;
  /** All this in a sentence. */
  message: string;
  /** The steps that `state` had taken: the same on every peer, and at most four past `tick`. */
  stateTick: number;
  /** This peer's world, to compare with another's by `diffDescriptions`. */
  state: StateNode | null;
}
