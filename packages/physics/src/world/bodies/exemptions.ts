import { disturbUnlessStatic } from '../../dynamics/sleep.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { EXEMPT, FLAGS, PROPERTY_STRIDE } from '../../storage/body-layout.js';

/** Has two bodies pass through each other, or meet again. */
export function setExempt(core: WorldCore, a: number, b: number, isExempt: boolean): void {
  const { exemptions } = core;
  const edge = exemptions.find(a, b);
  if (edge >= 0 === isExempt) return;
  if (isExempt) exemptions.add(a, b);
  else exemptions.remove(edge);
  for (const slot of [a, b]) {
    flagExempt(core, slot);
    disturbUnlessStatic(core, slot);
  }
}

export function flagExempt({ bodies, exemptions }: WorldCore, slot: number): void {
  const flag = exemptions.first(slot) >= 0 ? EXEMPT : 0;
  bodies.properties.doubles[slot * PROPERTY_STRIDE + FLAGS] = (bodies.flags(slot) & ~EXEMPT) | flag;
  bodies.properties.touch(slot);
}
