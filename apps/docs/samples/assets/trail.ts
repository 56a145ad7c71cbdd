// #region levels
import { constant, restart, type Step, type WorldSetup } from '@drift/sim';

interface Level {
  coins: number[];
}

const levels: Level[] = [];
const LEVEL_COUNT = 2;

export async function loadLevel(index: number): Promise<void> {
  if (levels[index]) return;
  const response = await fetch(new URL(`./level-${index + 1}.json`, import.meta.url));
  if (!response.ok) throw new Error(`Level ${index + 1} did not load: HTTP ${response.status}`);
  levels[index] = constant(await response.json());
}

export async function load(carry: unknown, anyRound: boolean): Promise<void> {
  const wanted = anyRound ? [...Array(LEVEL_COUNT).keys()] : [Number(carry ?? 0)];
  await Promise.all(wanted.map(loadLevel));
}

export class Trail {
  x = 0;
  found = 0;

  constructor(
    readonly index: number,
    readonly level: Level,
  ) {}

  update({ dt, input, emit }: Step<{ needs: number }>): void {
    const next = (this.index + 1) % LEVEL_COUNT;
    // A step after the event, so that the page can hold the game until the level is there.
    if (this.found === this.level.coins.length) restart(next);
    this.x += 4 * input.axis('moveX') * dt;
    if (this.x >= this.level.coins[this.found]) this.found++;
    if (this.found === this.level.coins.length) emit({ needs: next });
  }
}

export const game = {
  name: 'trail',
  version: '1',
  world({ carry = 0 }: WorldSetup): Trail {
    const level = levels[carry as number];
    if (!level) throw new Error(`Level ${Number(carry) + 1} is not loaded`);
    return new Trail(carry as number, level);
  },
};
// #endregion levels
