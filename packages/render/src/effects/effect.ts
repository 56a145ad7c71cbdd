import type { MeshPass } from '../passes/mesh-pass.js';

/** What `renderer.drawEffect` takes. Its fields may change at any time, and are read when it is applied. */
export interface Effect {
  /** @internal */
  gatherEffect(pass: MeshPass): void;
}

/** Makes plain fields an effect. That is not enumerable, so a copy of the fields is a valid set of options. */
export function asEffect<Fields extends object>(
  fields: Fields,
  gatherEffect: (pass: MeshPass) => void,
): Fields & Effect {
  return Object.defineProperty(fields, 'gatherEffect', { value: gatherEffect }) as Fields & Effect;
}
