import { type HelloMessage, PROTOCOL_VERSION, type WelcomeMessage } from '@drift/relay/hub';
import { Session, stateRevisions, type World } from '@drift/sim';
import { asMatchError } from './crash.js';
import { MatchError } from './match-error.js';
import type { MatchOptions } from './match-options.js';
import type { Settings } from './settings.js';

interface Start<W extends World> {
  session: Session<W>;
  /** Such as `hash 1, math 1, physics 3`. */
  engine: string;
}

/** Gets a client into its room: says hello, checks the welcome, and builds the session that they agree on. */
export class Admission<W extends World> {
  /** The latest welcome that was accepted. */
  welcome: WelcomeMessage | null = null;
  #start: Start<W> | null = null;

  constructor(
    private readonly options: MatchOptions<W>,
    private readonly settings: Settings,
  ) {}

  /** `from`: the confirmed ticks that are here already. */
  hello(from: number): HelloMessage {
    const { game, token } = this.options;
    const { tickRate, spectator, create } = this.settings;
    return {
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      game: { name: game.name, version: game.version, tickRate },
      spectator,
      create: create && !this.welcome ? { ...create, engine: this.start(create).engine } : undefined,
      token: this.welcome?.token ?? token ?? undefined,
      from,
    };
  }

  /** Throws a `MatchError` if this client cannot play in the match that welcomes it. */
  accept(welcome: WelcomeMessage): void {
    const { seat, setup } = welcome;
    if (this.welcome && welcome.match !== this.welcome.match) {
      throw new MatchError('no-such-room', 'The match ended while the connection was down.');
    }
    const { session, engine } = this.start(setup);
    const { spectator } = this.settings;
    if (seat === null ? !spectator : spectator || seat >= session.players) {
      throw new MatchError('bad-relay', `The relay gave this client seat ${seat}, of ${session.players}.`);
    }
    // Only a built world shows which engine code it uses, and a guest needs the room's seed to build one.
    if (engine !== setup.engine) {
      throw new MatchError(
        'different-game',
        `The room's engine has revisions "${setup.engine}", and yours has "${engine}".`,
      );
    }
    this.welcome = welcome;
  }

  /** The match's session. It is built once, from the first setup given. */
  start({ players, seed }: { players: number; seed: number }): Start<W> {
    if (this.#start) return this.#start;
    try {
      const { world, tickRate } = this.options.game;
      const session = new Session({ world, tickRate, players, seed });
      const revisions = Object.entries(stateRevisions(session.world)).map((entry) => entry.join(' '));
      this.#start = { session, engine: revisions.sort().join(', ') };
      return this.#start;
    } catch (error) {
      throw asMatchError(error);
    }
  }
}
