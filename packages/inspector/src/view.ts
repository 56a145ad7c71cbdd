/** A place in the world, in metres. */
export type Point = readonly [x: number, y: number, z: number];

/** Draws a world. It changes nothing in it, and keeps no reference into it. */
export interface View<W = unknown> {
  /** Draws `alpha` of the way through the last step; a paused frame has 1. */
  draw(world: W, alpha: number, frameDt: number): void;
  /** Hears each event of a step that is played, and none during a seek. */
  onEvent?(event: unknown): void;
  /** Follows a restart, a seek or a reload: snap the camera, and clear particles. */
  reset?(): void;
  /** Frees what it holds. */
  dispose(): void;
  /**
   * Where the last `draw` put a point, from 0 to 1 from the canvas's top left, or `null` if it is
   * behind the camera. With this, trails are drawn over the game rather than on a map.
   */
  project?(point: Point): ArrayLike<number> | null;
  /** The draw calls of the last `draw`. */
  readonly drawCalls?: number;
}
