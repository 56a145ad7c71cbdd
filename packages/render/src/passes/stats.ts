/** What the last frame cost. */
export interface FrameStats {
  /** GL draw calls, with those for shadows, the sky and the glow. */
  drawCalls: number;
  /** The draw calls that went into shadow maps. */
  shadowDrawCalls: number;
  /** Triangles of meshes sent to the picture, not counting shadow maps. */
  triangles: number;
  /** Meshes that were asked for; a model counts one for each of its parts. */
  instances: number;
  /** How many of those were out of view. */
  culled: number;
  /** Lights that were used, besides the sun. */
  lights: number;
}
