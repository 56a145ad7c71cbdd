import { Call } from '../storage/kernel.generated.js';
import { loadKernel } from '../storage/kernel.js';
import type { CharacterSettings } from './character-options.js';

/** In metres: the gap that a character keeps from all it touches. */
export const SKIN = 0.001;

/** A character's settings in the terms that its sweeps need. */
export class Capsule {
  /** With the skin. */
  declare readonly radius: number;
  declare readonly halfHeight: number;
  declare readonly stepHeight: number;
  /** Ground is walkable if its normal's y is at least this. */
  declare readonly slopeCosine: number;
  declare readonly slopeSine: number;
  declare readonly slopeTangent: number;

  constructor(readonly settings: CharacterSettings) {
    this.radius = settings.radius + SKIN;
    this.halfHeight = settings.halfHeight;
    this.stepHeight = settings.stepHeight;
    // A hair steeper, so that a ramp built at the very limit is inside it.
    this.slopeCosine = loadKernel().calls[Call.roughCosine](((settings.maxSlopeDeg + 0.02) * Math.PI) / 180);
    this.slopeSine = Math.sqrt(1 - this.slopeCosine * this.slopeCosine);
    this.slopeTangent = this.slopeSine / this.slopeCosine;
  }
}
