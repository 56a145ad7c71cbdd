import { readFileSync } from 'node:fs';
import { bakeNavMesh } from '@drift/navigation/bake';
import { expect, test } from 'vitest';
import crypt from '../art/crypt.js';
import { FIGURES } from '../art/figures.js';
import mine from '../art/mine.js';
import { CRYPT, MINE, placesOf, TILE, tileAt } from '../src/rules/maps.js';

// If these fail, run `pnpm art`.
const stored = (name) => readFileSync(new URL(`../src/assets/${name}`, import.meta.url));

test.each(Object.keys(FIGURES))('%s is what its code writes', async (name) => {
  expect(stored(name).equals(await FIGURES[name]())).toBe(true);
});

test.each(Object.entries({ crypt, mine }))('the paths of the %s are baked from its map', (name, level) => {
  const { positions, indices, ...options } = level;
  expect(JSON.parse(stored(`${name}.nav.json`))).toEqual(bakeNavMesh({ positions, indices }, options));
});

test('every torch hangs over open floor, on the south side of its wall', () => {
  const isBuried =
    (map) =>
    ([x, , z]) =>
      '#t '.includes(tileAt(map, x, z + TILE));
  expect([CRYPT, MINE].flatMap((map) => placesOf(map, 't').filter(isBuried(map)))).toEqual([]);
});
