import { type SessionOptions, settleOptions } from './session-options.js';
import { badArgument } from './show-value.js';
import type { Snapshot } from './snapshot.js';
import { noteBirth } from './state/birth.js';
import { hashGraph } from './state/hash.js';
import { type Names, namesIn, type Registry } from './state/registry.js';
import { restoreGraph } from './state/restore.js';
import { GraphSaver, type SavedGraph } from './state/save.js';
import { Walker } from './state/walker.js';
import { buildWorld, type Standing, SteppingSession } from './stepping-session.js';
import type { World } from './world.js';

/** @internal */
export interface SavedSession<W> extends Snapshot, Standing<W> {
  readonly session: unknown;
  readonly graph: SavedGraph;
}

/**
 * Steps a world, replaces it on a `Restart`, and rewinds it. Live play, tests, replays and the network
 * all go through `advance`.
 *
 * @example
 * const session = new Session({ ...game, seed: 7 });
 * const saved = session.snapshot();
 * session.advance(new Controls({ keys: ['jump'] }));
 * session.restore(saved);
 */
export class Session<W extends World = World> extends SteppingSession<W> {
  /** The names that hashes and saves give to classes, functions and constants, if the game has them. */
  readonly registry: Registry | undefined;

  /** @internal The game's name, if it was given. */
  readonly name: string | undefined;

  readonly #names: Names | undefined;
  readonly #saver = new GraphSaver();
  readonly #hashWalker: Walker;

  /** Builds the first world at once. */
  constructor(options: SessionOptions<W>) {
    const settled = settleOptions('Session', options);
    const { registry } = settled;
    const walker = new Walker();
    super(settled, (setup) => {
      const { carry, restarts } = setup;
      // A recording needs the first carry, and a save needs any.
      const isKept = typeof carry === 'object' && (registry || restarts === 0);
      const carried = isKept ? new GraphSaver().save([undefined, carry]) : undefined;
      const world = buildWorld(settled.world, setup);
      return { world, carried, birth: registry && noteBirth([world, carry], walker) };
    });
    this.registry = registry;
    this.name = options.name;
    this.#names = namesIn('Session', registry);
    this.#hashWalker = walker;
  }

  /** Whether the live world came from a save. */
  get isLoaded(): boolean {
    return this.round.isLoaded === true;
  }

  /** Notes what every object reachable from the world holds, and where the session stands. */
  snapshot(): Snapshot {
    const saved = this.capture();
    for (const observer of this.observers) observer.snapshotted?.(saved);
    return saved;
  }

  /** @internal A snapshot that no observer hears of. */
  capture(): SavedSession<W> {
    this.refuseWhileStepping('snapshot');
    const round = this.round;
    const graph = this.#saver.save([round.world, round.carry]);
    return {
      tick: this.tick,
      restarts: round.restarts,
      byteLength: graph.byteLength,
      session: this,
      round,
      controls: this.controls.slice(),
      graph,
    };
  }

  /** Writes one of this session's snapshots back in place, so objects keep their identity. */
  restore(snapshot: Snapshot): void {
    this.refuseWhileStepping('restore');
    const saved = snapshot as SavedSession<W>;
    if (saved?.session !== this) {
      throw badArgument('Session.restore', 'snapshot', 'one that this session took', snapshot);
    }
    this.stand(saved);
    restoreGraph(saved.graph);
    for (const observer of this.observers) observer.restored?.(saved.tick, saved);
  }

  /** Sixteen hex digits for all that a snapshot covers. See `hashState` for what counts. */
  hash(): string {
    const { world, carry, restarts } = this.round;
    const controls = JSON.stringify(this.controls);
    return hashGraph('hash', [world, carry, this.tick, restarts, controls], this.#hashWalker, this.#names);
  }
}
