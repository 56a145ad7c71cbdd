import type { ClientMessage, RelayMessage, RoomSetup } from '@drift/relay/hub';
import type { Game, World } from '@drift/sim';
import type { Clock } from '../clock.js';
import { MatchError } from '../match-error.js';
import { Download } from './download.js';
import type { StartingPoint } from './starting-point.js';

/**
 * Why a peer wants a checkpoint. To `enter`: it has no state that the relay's ticks go on from. To `heal`
 * a world that went astray. To `skip` ticks that would take it too long to run.
 */
export type Purpose = 'enter' | 'heal' | 'skip';

/** Each of 8 players may offer a save and then its inputs. */
const MOST_REFUSALS = 16;
/** The relay allows two requests a second. */
const REQUEST_GAP_MS = 500;
const PROMPT_REQUESTS = 8;

/** Asks the relay for a checkpoint until it gets a good one. */
export class Fetcher<W extends World> {
  /** `null` while none is wanted. */
  purpose: Purpose | null = null;
  /** Whether the relay has stopped sending the ticks that this peer's world goes on with. */
  isCutOff = false;
  /** What was wrong with the last bad one. */
  fault: string | null = null;
  #download: Download | null = null;
  #since = 0;
  #refusals = 0;
  #cancelTimer = () => {};

  constructor(
    private readonly game: Game<W>,
    private readonly clock: Clock,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  /** Asks for one of tick `since` or later. */
  fetch(purpose: Purpose, since: number): void {
    this.#expect(purpose, since);
    this.#request(false);
  }

  /** A new connection has forgotten any request, and sends a checkpoint unasked unless it `continues`. */
  reconnect(continues: boolean): void {
    this.cancel();
    this.#download = null;
    this.isCutOff = !continues;
    if (!continues) this.#expect('enter', 0);
    else if (this.purpose === 'enter') this.purpose = null;
    else if (this.purpose) this.#request(false);
  }

  /** Returns the starting point once a good one is whole. */
  receive(
    message: Extract<RelayMessage, { type: 'checkpoint' | 'part' }>,
    setup: RoomSetup,
  ): StartingPoint<W> | null {
    if (message.type === 'checkpoint' && this.purpose) this.#download = new Download(message);
    else if (message.type === 'part' && this.#download) this.#download.add(message.data);
    else throw new MatchError('bad-relay', 'The relay sent a checkpoint that was not asked for.');
    this.isCutOff = true;
    const download = this.#download;
    if (!download.isWhole) return null;
    this.#download = null;
    const start = download.open(this.game, setup);
    if (typeof start !== 'string') {
      this.isCutOff = false;
      return start;
    }
    this.fault = start;
    if (++this.#refusals > MOST_REFUSALS) throw this.failure();
    const delay = this.#refusals > PROMPT_REQUESTS ? REQUEST_GAP_MS : 0;
    this.#cancelTimer = this.clock.after(delay, () => this.#request(true));
    return null;
  }

  failure(): MatchError {
    const reason = this.fault ? ` The last was refused: ${this.fault}` : '';
    return new MatchError('no-checkpoint', `No player could send the state of the match.${reason}`);
  }

  cancel(): void {
    this.#cancelTimer();
  }

  #expect(purpose: Purpose, since: number): void {
    this.purpose = purpose;
    this.fault = null;
    this.#since = since;
    this.#refusals = 0;
  }

  #request(refuses: boolean): void {
    this.send({ type: 'fetch', since: this.#since, refuses, takesInputs: this.purpose !== 'skip' });
  }
}
