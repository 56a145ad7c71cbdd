import { CHARACTER, EXEMPT, LAYER, MASK, PROPERTY_STRIDE, SENSOR } from '../../storage/body-layout.js';
import type { WorldCore } from '../world-core.js';

/** Whether each body's layer is in the other's mask, and they have not been told to ignore each other. */
export function layersMeet({ bodies, exemptions }: WorldCore, a: number, b: number): boolean {
  const properties = bodies.properties.data;
  return (
    (properties[a * PROPERTY_STRIDE + LAYER] & properties[b * PROPERTY_STRIDE + MASK]) !== 0 &&
    (properties[b * PROPERTY_STRIDE + LAYER] & properties[a * PROPERTY_STRIDE + MASK]) !== 0 &&
    !(bodies.flags(a) & bodies.flags(b) & EXEMPT && exemptions.find(a, b) >= 0)
  );
}

/** Whether the dynamic body `a` is stopped by `b`. */
export function blocks(core: WorldCore, a: number, b: number): boolean {
  const { bodies } = core;
  const flags = bodies.flags(b);
  if ((bodies.flags(a) | flags) & SENSOR || !layersMeet(core, a, b)) return false;
  // A character presses on its ground with its own weight, not as an immovable body.
  if (flags & CHARACTER && bodies.handles[b].character?.ground === bodies.handles[a]) return false;
  return !core.joints.keepsApart(a, b);
}
