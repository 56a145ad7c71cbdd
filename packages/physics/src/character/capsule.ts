import type { CharacterSettings } from './character-options.js';

/** In metres: the gap that a character keeps from all it touches. */
export const SKIN = 0.001;

/** The character that is being moved, in the terms that its sweeps need. */
export const capsule = {
  /** With the skin. */
  radius: 0,
  halfHeight: 0,
  stepHeight: 0,
  /** Ground is walkable if its normal's y is at least this. */
  slopeCosine: 0,
  slopeSine: 0,
  slopeTangent: 0,
};

let loaded: CharacterSettings | undefined;

export function loadCapsule(settings: CharacterSettings): void {
  if (settings === loaded) return;
  loaded = settings;
  capsule.radius = settings.radius + SKIN;
  capsule.halfHeight = settings.halfHeight;
  capsule.stepHeight = settings.stepHeight;
  // A hair steeper, so that a ramp built at the very limit is inside it.
  const angle = ((settings.maxSlopeDeg + 0.02) * Math.PI) / 180;
  // The cosine's series, which has the same bits in every engine.
  let cosine = 1;
  for (let n = 16; n > 0; n -= 2) cosine = 1 - (cosine * angle * angle) / (n * (n - 1));
  capsule.slopeCosine = cosine;
  capsule.slopeSine = Math.sqrt(1 - cosine * cosine);
  capsule.slopeTangent = capsule.slopeSine / cosine;
}
