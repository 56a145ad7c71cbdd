import type { WorldCore } from '../../dynamics/world-core.js';
import { CONTACT_EVENTS, SENSOR, STATIC } from '../../storage/body-layout.js';

/** Two static bodies never touch. No other stage visits a pair that `setType` has left so, and this one ends it. */
export function endStaticTouches({ bodies, touches, events }: WorldCore): void {
  if (!bodies.mayHaveStaticTouches) return;
  bodies.mayHaveStaticTouches = false;
  const count = events.count;
  for (let slot = 0; slot < touches.heads.rowCount; slot++) {
    for (let half = touches.first(slot), next = 0; half >= 0; half = next) {
      next = touches.next(half);
      const other = touches.other(half);
      if (bodies.type(slot) !== STATIC || bodies.type(other) !== STATIC) continue;
      touches.remove(half >> 1);
      const flags = bodies.flags(slot) | bodies.flags(other);
      if (!(flags & (SENSOR | CONTACT_EVENTS))) continue;
      const [own, others] = [bodies.handles[slot], bodies.handles[other]];
      const isFirst = flags & SENSOR ? bodies.flags(slot) & SENSOR : own.id < others.id;
      events.add('end', (flags & SENSOR) !== 0, isFirst ? own : others, isFirst ? others : own);
    }
  }
  if (events.count > count) events.sort();
}
