/** What the last frame cost. */
export interface FrameStats {
  /** GL draw calls, with those for shadows, the sky and effects, but not the one that puts the picture on the canvas. */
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
  /** Shadow maps of point and spot lights that were drawn again. A point light has up to six. */
  lightShadowsDrawn: number;
}

export function createStats(): FrameStats {
  return {
    drawCalls: 0,
    shadowDrawCalls: 0,
    triangles: 0,
    instances: 0,
    culled: 0,
    lights: 0,
    lightShadowsDrawn: 0,
  };
}

export function resetStats(stats: FrameStats): void {
  stats.drawCalls = stats.shadowDrawCalls = stats.triangles = 0;
  stats.instances = stats.culled = stats.lights = stats.lightShadowsDrawn = 0;
}
