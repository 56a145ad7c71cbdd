import type { Recording } from '@drift/replay';
import type { Game, World, WorldSetup } from '@drift/sim';
import { recordAgain } from './record-again.js';

/**
 * A game that remembers which version of its rules built each round. An edit replays only the present
 * round, so the earlier ones must keep their old code or they would no longer lead to it.
 */
export class RoundRules<W extends World> implements Game<W> {
  latest: Game<W>;
  readonly name: string;
  readonly tickRate: number | undefined;
  readonly players: number | undefined;
  readonly #byRound: Game<W>[] = [];
  readonly #asPlayed = new WeakMap<Recording, Recording>();

  constructor(game: Game<W>) {
    this.latest = game;
    this.name = game.name;
    this.tickRate = game.tickRate;
    this.players = game.players;
  }

  get version(): string {
    return this.latest.version;
  }

  /** Whether some round was built by rules that have since been edited. */
  get isMixed(): boolean {
    return this.#byRound.some((game) => game !== this.latest);
  }

  readonly world = (setup: WorldSetup): W => {
    this.#byRound[setup.restarts] ??= this.latest;
    return this.#byRound[setup.restarts].world(setup);
  };

  /** Play on these rules, as a recording that verifies on the latest ones. */
  verifiable(played: Recording): Recording {
    if (!this.isMixed) return played;
    const task = recordAgain(this.latest, played);
    let progress = task.next();
    while (!progress.done) progress = task.next();
    this.#asPlayed.set(progress.value, played);
    return progress.value;
  }

  /** Undoes {@link verifiable}, since play that is recorded again may take another course, or end early. */
  asPlayed(recording: Recording): Recording {
    return this.#asPlayed.get(recording) ?? recording;
  }

  /** Makes the latest rules build every round from the one after `restarts` restarts. */
  renewFrom(restarts: number): void {
    this.#byRound.splice(restarts);
  }
}
