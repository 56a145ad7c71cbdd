import { createMaterial, type Material, type Mesh, type Numbers, type Renderer } from '@drift/render';
import { THINGS, type Thing } from '../../art/things.js';

export const GLOWING = createMaterial({ unlit: true, castShadow: false });
export const POLISHED = createMaterial({ metallic: 0.3, roughness: 0.35 });

/** Draws one of the game's small meshes. */
export type Paint = (thing: Thing, matrix: Numbers, tint?: Numbers, material?: Material) => void;

export function createPainter(renderer: Renderer): Paint {
  const meshes: Record<string, Mesh> = {};
  for (const [name, shape] of Object.entries(THINGS)) meshes[name] = renderer.createMesh(shape().build());
  return (thing, matrix, tint, material) => renderer.drawMesh(meshes[thing], matrix, material, tint);
}

/** The moment that a frame shows. */
export interface Frame {
  alpha: number;
  /** On the world's clock, and how long that is before the end of its last step. */
  time: number;
  ago: number;
  /** The matrix of something that moves, with any online correction smoothed over. The next call reuses it. */
  locate(key: unknown, mover: { interpolate(alpha: number, out: number[]): unknown }): number[];
}
