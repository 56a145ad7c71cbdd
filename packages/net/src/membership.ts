import {
  type ClientMessage,
  type HelloMessage,
  PROTOCOL_VERSION,
  type RoomSetup,
  type Roster,
  randomId,
  type WelcomeMessage,
} from '@drift/relay/hub';
import type { World } from '@drift/sim';
import { MatchError } from './match-error.js';
import type { MatchOptions, MatchSeat } from './match-options.js';
import type { Notices } from './notices.js';
import type { Settings } from './settings.js';

export type RosterNews = Pick<WelcomeMessage, 'roster' | 'passwords'>;
type Flags = Record<Exclude<keyof MatchSeat, 'isConnected'>, boolean>;

/** This client's place in its room: what it says to get in, what it was told, and who else is there. */
export class Membership<W extends World> {
  /** The latest welcome that was accepted. */
  welcome: WelcomeMessage | null = null;
  roster: Roster | null = null;
  seats: readonly (MatchSeat | null)[] = [];
  /** What this player has said of itself. */
  readonly flags: Partial<Flags> = {};
  /** Made here, so that a seat whose welcome is lost can still be taken back. */
  readonly #newToken = randomId();
  #passwords: string[] = [];
  #hasEntered = false;

  constructor(
    private readonly options: MatchOptions<W>,
    private readonly settings: Settings,
    private readonly notices: Notices,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  get seat(): number | null {
    return this.welcome?.seat ?? null;
  }

  /** Whether the match has yet to start, or this player came after it did and has yet to be ready. */
  get isInLobby(): boolean {
    if (!this.welcome?.setup.lobby) return false;
    if (this.roster?.isInLobby) return true;
    this.#hasEntered ||= this.seat === null || this.flags.isReady === true;
    return !this.#hasEntered;
  }

  /** Whether no other player's world is compared with this one, now or once they are back. */
  get isAlone(): boolean {
    return this.seats.every((taken, seat) => !taken || taken.isApart || seat === this.seat);
  }

  /** The other players who are connected. */
  get others(): MatchSeat[] {
    return this.seats.flatMap((taken, seat) => (taken?.isConnected && seat !== this.seat ? taken : []));
  }

  /** `known`: the confirmed ticks that are here, with a world that they belong to. */
  hello(known: number | null, create: RoomSetup | undefined): HelloMessage {
    const { game, token } = this.options;
    const { tickRate, spectator } = this.settings;
    const { welcome, roster } = this;
    const hello: HelloMessage = {
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      game: { name: game.name, version: game.version, tickRate },
      spectator,
      token: welcome?.token ?? token ?? (spectator ? undefined : this.#newToken),
    };
    if (!welcome || !roster) return { ...hello, create };
    const { match, era, secret, setup } = welcome;
    if (known === null) return { ...hello, match };
    return {
      ...hello,
      match,
      known: { era, until: known },
      charter: secret ? { secret, passwords: this.#passwords, setup, roster } : undefined,
    };
  }

  /** Throws a `MatchError` if this client cannot play in the match that welcomes it. */
  accept(welcome: WelcomeMessage): void {
    const { seat, setup, roster } = welcome;
    const { spectator } = this.settings;
    if (this.welcome && welcome.match !== this.welcome.match) {
      throw new MatchError('no-such-room', 'The match ended while the connection was down.');
    }
    if (seat === null ? !spectator : spectator || seat >= setup.players) {
      throw new MatchError('bad-relay', `The relay gave this client seat ${seat}, of ${setup.players}.`);
    }
    this.welcome = welcome;
    // A page that reloads is as ready as it was.
    if (seat !== null) this.flags.isReady ??= roster.seats[seat]?.isReady;
    this.#sendFlags();
  }

  set(flag: keyof Flags, value: boolean): void {
    if (this.flags[flag] === value) return;
    this.flags[flag] = value;
    this.#sendFlags();
  }

  /** Takes in a roster, and returns the other seats whose player has gone. */
  update({ roster, passwords }: RosterNews): number[] {
    const { onSeats, onJoin, onLeave } = this.options;
    const before = this.roster?.seats ?? roster.seats;
    this.roster = roster;
    this.#passwords = passwords;
    const gone: number[] = [];
    roster.seats.forEach((taken, seat) => {
      if (seat === this.seat || taken?.key === before[seat]?.key) return;
      if (before[seat]) {
        gone.push(seat);
        this.notices.add(() => onLeave?.(seat));
      }
      if (taken) this.notices.add(() => onJoin?.(seat));
    });
    const seats = roster.seats.map((taken) => {
      if (!taken) return null;
      const { isConnected, isReady, isTooSlow, isApart } = taken;
      return { isConnected, isReady, isTooSlow, isApart };
    });
    if (JSON.stringify(seats) === JSON.stringify(this.seats)) return gone;
    this.seats = seats;
    this.notices.add(() => onSeats?.(seats));
    return gone;
  }

  #sendFlags(): void {
    const { isReady = false, isTooSlow = false, isApart = false } = this.flags;
    if (this.seat !== null) this.send({ type: 'flags', isReady, isTooSlow, isApart });
  }
}
