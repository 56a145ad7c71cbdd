// #region game
import { type Game, mulberry32, restart, type Step, type WorldSetup } from '@drift/sim';

export const actions = { keys: ['attack', 'descend'], axes: { moveX: [-1, 1] } } as const;

export class Ghoul {
  hp = 2;
}

export interface Checkpoint {
  floor: number;
  gold: number;
}

export class Crypt {
  random = mulberry32(7);
  ghouls: Ghoul[] = [];
  x = 0;
  floor: number;
  gold: number;

  constructor({ carry }: WorldSetup) {
    const { floor = 1, gold = 0 } = (carry ?? {}) as Partial<Checkpoint>;
    this.floor = floor;
    this.gold = gold;
  }

  update({ input, dt, tick }: Step<never, typeof actions>): void {
    this.x += 4 * input.axis('moveX') * dt;
    if (tick % 60 === 0) this.ghouls.push(new Ghoul());
    if (input.pressed('attack') && this.ghouls.shift()) this.gold += this.random.int(1, 6);
    if (input.pressed('descend')) restart({ floor: this.floor + 1, gold: this.gold });
  }
}

export const crypt = {
  name: 'crypt',
  version: '1',
  world: (setup) => new Crypt(setup),
  actions,
  registry: { Crypt, Ghoul },
} satisfies Game<Crypt>;
// #endregion game
