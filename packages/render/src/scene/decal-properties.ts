import type { Numbers } from '../vectors.js';
import type { Texture } from './texture.js';

/** Paint that follows whatever surface it lands on: a scorch, a puddle, the ring under a unit. */
export interface DecalProperties {
  /** Its colour and opacity. Default `null`: a round spot with a soft edge. */
  texture: Texture | null;
  /** Multiplies that. A fourth number is opacity. Default: white. */
  color: Numbers;
  /** As a material's. Default 0.7. */
  roughness: number;
  /** As a material's. Default 0. */
  metallic: number;
  /** Shows the colour exactly. Above 1 it then glows. Default false. */
  unlit: boolean;
  /** Radians from the box's Y axis at which a surface is too steep to be painted. Default 1.2. */
  steepest: number;
}
