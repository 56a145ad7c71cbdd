import type { EventOf } from './world.js';

/** A place in the world, in metres. */
export type Point = readonly [x: number, y: number, z: number];

/** Shows a world. It changes nothing in it, and keeps no reference into it. */
export interface View<W = unknown> {
  /**
   * Draws `alpha` of the way through the last step.
   *
   * @param frameDt Seconds since the last frame, for easing.
   * @param seat The local player's index in `step.inputs`. Default it to 0.
   */
  draw(world: W, alpha: number, frameDt: number, seat?: number): void;
  /** Hears each event of a step that is played, and none during a seek. */
  onEvent?(event: EventOf<W>, seat?: number): void;
  /** Follows a restart, a seek or a load: snap the camera, and clear particles. */
  reset?(): void;
  /** Frees what it holds. */
  dispose(): void;
  /**
   * Where the last `draw` put a point, from 0 to 1 from the canvas's top left, or `null` if it is
   * behind the camera. With this, the inspector draws trails over the game rather than on a map.
   */
  project?(point: Point): ArrayLike<number> | null;
  /** The draw calls of the last `draw`. */
  readonly drawCalls?: number;
  /**
   * Lists the things that move, so that online play can smooth its corrections: call `pose` for each,
   * with a key that survives a rollback and its 4×4 matrix at alpha 1.
   */
  poses?(world: W, pose: (key: unknown, matrix: ArrayLike<number>) => void): void;
  /** Set during a match if the view has `poses`. Pass each matrix through `apply` before drawing with it. */
  smoothing?: { apply(key: unknown, matrix: { [index: number]: number }): void } | null;
}
