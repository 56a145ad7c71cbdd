// #region world
import { type Game, mulberry32, type Random, restart, type Step, type WorldSetup } from '@drift/sim';

type DartEvent = { type: 'hit'; points: number };

export class Darts {
  readonly random: Random;
  readonly throws: number[] = [];
  readonly best: number;

  constructor({ seed, restarts, carry }: WorldSetup) {
    this.random = mulberry32(seed + restarts);
    this.best = (carry as number | undefined) ?? 0;
  }

  update(step: Step<DartEvent>): void {
    if (!step.input.pressed('throw')) return;
    const points = this.random.int(1, 20);
    this.throws.push(points);
    step.emit({ type: 'hit', points });

    const total = this.throws.reduce((sum, each) => sum + each);
    if (this.throws.length === 3) restart(Math.max(this.best, total));
  }
}

export const darts: Game<Darts> = { name: 'darts', version: '1', world: (setup) => new Darts(setup) };
// #endregion world
