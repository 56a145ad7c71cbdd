import {
  createRoomId,
  isRoomId,
  Match,
  type MatchError,
  type MatchLoop,
  type Smoothing,
  webSocketTransport,
} from '@drift/net';
import type { Recording } from '@drift/replay';
import type { EventOf, World } from '@drift/sim';
import type { Directing } from '../directing.js';
import { describeEnd } from '../online/describe-end.js';
import { linkTo } from '../online/invitation.js';
import type { OnlineOptions } from '../options.js';
import { downloadJson } from '../page/download.js';
import { recall, remember } from '../page/storage.js';
import type { MatchState } from '../state.js';
import type { Driver } from './driver.js';

const FEWEST_PLAYERS = 2;
/** The ping changes all the time, and a number that flickers cannot be read. */
const PING_SECONDS = 1;
const BROKEN_LINK = { reason: 'no-such-room', message: 'The link is incomplete. Ask for it again.' };

/** Plays one online match, from its lobby to its end. */
export class MatchDriver<W extends World> implements Driver<W> {
  readonly room: string;
  readonly run: string;
  readonly #options: OnlineOptions<W>;
  readonly #listening = new AbortController();
  readonly #isHost: boolean;
  #match: Match<W> | undefined;
  #loop: MatchLoop | undefined;
  #smoothing: Smoothing | undefined;
  #end: MatchState['end'] = null;
  #hasWorld = false;
  #hasPlayed = false;
  #sincePing = 0;

  /** Joins `room`, or with `null` opens one, which may go on from a save. */
  constructor(
    private readonly director: Directing<W>,
    room: string | null,
    private readonly from?: Uint8Array,
  ) {
    this.room = room ?? createRoomId();
    this.run = this.room;
    this.#isHost = room === null;
    this.#options = director.options.online || {};
  }

  get world(): W | undefined {
    return this.#hasWorld ? this.#match?.world : undefined;
  }

  get tick(): number {
    return this.#match?.tick ?? 0;
  }

  get seat(): number {
    return this.#match?.seat ?? 0;
  }

  get canSave(): boolean {
    return this.#hasPlayed && this.#match?.status === 'playing';
  }

  enter(): void {
    this.director.page.store.set({ menuOpen: false });
    if (isRoomId(this.room)) this.#connect();
    else this.#end = BROKEN_LINK;
    this.#publish();
  }

  exit(): void {
    const { store, presenter } = this.director.page;
    this.#listening.abort();
    this.#match?.leave();
    if (this.#smoothing && presenter.picture) presenter.picture.smoothing = null;
    store.set({ match: null });
  }

  shouldSimulate(): boolean {
    return this.#loop?.shouldSimulate() ?? false;
  }

  stepsASecond(): number {
    return this.#match ? this.#match.tickRate * this.#match.timeScale : 0;
  }

  simulate(): void {
    this.#loop?.simulate();
  }

  render(alpha: number, frameDt: number): void {
    const { solo, page } = this.director;
    const match = this.#match;
    this.#sincePing += frameDt;
    if (this.#sincePing > PING_SECONDS) this.#publish();
    if (!match || !this.#hasWorld) {
      if (!solo?.isBroken) solo?.render(1, frameDt);
    } else if (match.status !== 'catching-up' && this.#end?.reason !== 'crashed') {
      this.#smoothing?.update(frameDt);
      page.presenter.draw(match.world, match.status === 'lobby' || this.#end ? 1 : alpha, frameDt, this.seat);
    }
  }

  setMenuOpen(menuOpen: boolean): void {
    // The lobby and the end are cards already.
    this.director.page.store.set({ menuOpen: menuOpen && this.#hasPlayed && !this.#end });
  }

  setReady(isReady: boolean): void {
    if (this.#match?.status === 'lobby') this.#match.setReady(isReady);
  }

  recording(): Recording | undefined {
    return this.#hasWorld ? this.#match?.recording() : undefined;
  }

  save(): Uint8Array {
    return (this.#match as Match<W>).save();
  }

  saveDesync(): void {
    if (this.#match?.desync) downloadJson(this.#match.desync, `desync-seat-${this.seat}.json`);
  }

  #connect(): void {
    const { director, from: save } = this;
    const { game, options } = director;
    const { store, presenter, devices } = director.page;
    const { relay, players, inputDelay, holdBack } = this.#options;
    const { signal } = this.#listening;
    /** Leaving sets off hooks too, and the game's own code must not throw into the match. */
    const hook =
      <T>(action: (value: T) => void) =>
      (value?: T): void => {
        if (!signal.aborted) director.guard(() => action(value as T));
      };
    const playEvents = (areHeldBack: boolean) =>
      hook<{ event: EventOf<W> }>(({ event }) => {
        if (Boolean(holdBack?.(event)) === areHeldBack) presenter.onEvent(event, this.seat);
      });
    const publish = hook<unknown>(() => this.#publish());
    const start = save ? { save } : { players, seed: options.seed, carry: options.carry };

    const match: Match<W> = new Match({
      game,
      transport: webSocketTransport(relay || '/relay'),
      room: this.room,
      create: this.#isHost && { ...start, lobby: FEWEST_PLAYERS },
      token: recall('sessionStorage', `seat:${this.room}`),
      inputDelay,
      onEvent: playEvents(false),
      onConfirm: playEvents(true),
      onReset: hook(() => presenter.reset()),
      onStatus: hook(() => this.#follow(match)),
      onProgress: publish,
      onSeats: publish,
      onTooSlow: publish,
      onGiveUp: publish,
      onDesync: hook<{ message: string }>(({ message }) => {
        console.warn(`play: ${message} Compare each player's player.saveDesync() and player.saveReplay().`);
        this.#publish();
      }),
      onHeal: hook(() => store.notify('Back in step')),
      onJoin: hook<number>((seat) => store.notify(`Player ${seat + 1} joined`)),
      onLeave: hook<number>((seat) => store.notify(`Player ${seat + 1} left`)),
      onEnd: hook<MatchError>((end) => {
        this.#end = { reason: end.reason, message: describeEnd(end, relay) };
        store.set({ menuOpen: false });
        this.#publish();
      }),
    });
    this.#match = match;
    this.#loop = match.loop(() => devices.sampleUnless(store.state.menuOpen));
    // Whoever has gone to another tab to send the link is not ready, whatever they said before.
    document.addEventListener('visibilitychange', () => document.hidden && this.setReady(false), { signal });
  }

  #follow(match: Match<W>): void {
    const { presenter, devices } = this.director.page;
    // A reload while catching up must find the seat too.
    if (match.token) remember('sessionStorage', `seat:${this.room}`, match.token);
    if (!this.#hasWorld && (match.status === 'lobby' || match.status === 'playing')) {
      this.#hasWorld = true;
      const { picture } = presenter;
      if (picture?.poses) picture.smoothing = this.#smoothing = match.smooth(picture.poses.bind(picture));
      presenter.reset();
    }
    if (!this.#hasPlayed && match.status === 'playing') {
      this.#hasPlayed = true;
      devices.actions.flush();
    }
    if (!match.end) this.#publish();
  }

  #publish(): void {
    const match = this.#match;
    const { store } = this.director.page;
    if (this.#listening.signal.aborted || store.state.error !== null) return;
    this.#sincePing = 0;
    store.set({
      status: this.#end || !match ? 'ended' : match.status,
      match: {
        link: linkTo(this.room),
        seat: match?.seat ?? null,
        seats:
          match?.seats.map((seat) => seat && { isConnected: seat.isConnected, isReady: seat.isReady }) ?? [],
        hasPlayed: this.#hasPlayed,
        ping: Math.round(match?.ping ?? 0),
        progress: Math.floor(100 * (match?.progress ?? 0)) / 100,
        inputDelay: match?.inputDelay ?? 0,
        isTooSlow: match?.isTooSlow ?? false,
        desync: match?.desync?.message ?? null,
        hasGivenUp: match?.hasGivenUp ?? false,
        end: this.#end,
      },
    });
  }
}
