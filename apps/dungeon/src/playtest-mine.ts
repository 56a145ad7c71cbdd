// The same playtest, from the start of the second level.
import type { Playtest } from '@drift/playtest';
import playtest from './playtest.js';
import type { Dungeon } from './rules/dungeon.js';

export default {
  ...playtest,
  carry: { depth: 1, seconds: 0 },
  sometimes: {
    'the cart is driven': ({ cart }) => !!cart && cart.riders.length > 0 && cart.vehicle.speed > 5,
    'a keg explodes': ({ marks }) => marks.some(({ type }) => type === 'blast'),
  },
} satisfies Playtest<Dungeon>;
