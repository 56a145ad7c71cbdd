import { Controls } from '@drift/input';
import { Session } from '@drift/sim';
import { RandomScene } from './random-scene.js';

/** The hash of a scene that has used every shape, joint and edit for eight seconds. */
export default function pinnedHash() {
  const session = new Session({ world: () => new RandomScene(2026) });
  const meddle = new Controls({ keys: ['meddle'] });
  while (session.tick < 480) session.advance(session.tick % 10 === 0 ? meddle : Controls.NONE);
  return session.hash();
}
