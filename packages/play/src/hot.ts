// What a player and the client of `@drift/play/vite` know of each other. They meet through a global,
// since the development server may bundle the two apart.
import type { World } from '@drift/sim';
import type { Directing } from './directing.js';
import type { TimeTravel } from './time-travel.js';

export interface HotHost {
  add<W extends World>(director: Directing<W>, timeTravel: TimeTravel<W>): void;
}

export const HOT_HOST: unique symbol = /* @__PURE__ */ Symbol.for('drift.play.hot');

export const hotHost = (): HotHost | undefined => (globalThis as { [HOT_HOST]?: HotHost })[HOT_HOST];
