import type { Recording } from '@drift/replay';
import type { Game, World, WorldSetup } from '@drift/sim';
import { Branches } from './branches.js';
import { recordAgain } from './record-again.js';

/**
 * A game that remembers which version of its rules built each round. Where an edit cannot begin from a
 * save, the earlier rounds must keep their old code, or they would no longer lead to the present one.
 */
export class RoundRules<W extends World> implements Game<W> {
  readonly name: string;
  /** A field, as all that makes it a game is, so that the rules can be spread. */
  version: string;
  readonly tickRate: number | undefined;
  readonly players: number | undefined;
  readonly actions: Game<W>['actions'];
  readonly registry: Game<W>['registry'];
  readonly migrate: Game<W>['migrate'];
  #latest: Game<W>;
  readonly #byRound: Game<W>[] = [];
  readonly #asPlayed = new WeakMap<Recording, Recording>();

  /** `branches` travel with the rules, which a host hands back when it opens the inspector again. */
  constructor(
    game: Game<W>,
    readonly branches: Branches<RoundRules<W>> = new Branches(),
  ) {
    this.#latest = game;
    this.name = game.name;
    this.version = game.version;
    this.tickRate = game.tickRate;
    this.players = game.players;
    this.actions = game.actions;
    this.registry = game.registry;
    this.migrate = game.migrate?.bind(game);
  }

  /** The edited rules, or else the first. */
  get latest(): Game<W> {
    return this.#latest;
  }

  set latest(game: Game<W>) {
    this.#latest = game;
    this.version = game.version;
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

  copy(): RoundRules<W> {
    const copy = new RoundRules(this.latest, this.branches);
    Object.assign(copy.#byRound, this.#byRound);
    return copy;
  }

  /** Makes the latest rules build every round from the one after `restarts` restarts. */
  renewFrom(restarts: number): void {
    this.#byRound.splice(restarts);
  }
}
