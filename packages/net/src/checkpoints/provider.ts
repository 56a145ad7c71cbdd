import type { ClientMessage, RelayMessage } from '@drift/relay/hub';
import type { Game, Session, Snapshot, World } from '@drift/sim';
import { packData, saveGame } from '@drift/sim/save';
import { fromByteArray } from 'base64-js';
import type { Simulation } from '../rollback/simulation.js';

type UploadRequest = Extract<RelayMessage, { type: 'upload' }>;

/** Making a save that is too large costs a long frame for nothing, so that many requests go without. */
const REQUESTS_AFTER_OVERSIZE = 60;

interface Polled<W extends World> {
  session: Session<W>;
  snapshot: Snapshot;
  /** `null` if it cannot be saved. */
  save?: Uint8Array | null;
}

/** This player's part in making checkpoints: it votes in the relay's polls, and sends the state when asked. */
export class Provider<W extends World> {
  /** The tick of a poll that the world has yet to reach. */
  awaitedTick: number | null = null;
  /** Its world won on its word alone, and it could send only the inputs, which may lead elsewhere. */
  hasSentInputsForState = false;
  #polled: Polled<W> | null = null;
  #request: UploadRequest | null = null;
  /** While the polled state is yet to be anchored: the last tick that is not in doubt. */
  #soundUntil: number | null = null;
  #upload: { request: UploadRequest; bytes: Uint8Array; sent: number } | null = null;
  /** The parts that the relay has asked for so far. */
  #granted = 0;
  #savesToDecline = 0;
  #lastSentTick = -1;
  #hasAnchored = false;
  #anchoredTick = -1;

  constructor(
    private readonly game: Game<W>,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  /** Whether `work` has anything to do. It may take as long as a save. */
  get hasWork(): boolean {
    return this.#request !== null || this.#soundUntil !== null;
  }

  /** A world's first save takes many times as long as the later ones, so it is made before play begins. */
  rehearse(session: Session<W>): void {
    this.#trySave(session);
  }

  poll(simulation: Simulation<W>, tick: number): void {
    const { rollback, session } = simulation;
    this.cancel();
    this.awaitedTick = tick >= rollback.final ? tick : null;
    rollback.visit(tick, () => {
      this.awaitedTick = null;
      this.#polled = { session, snapshot: session.snapshot() };
      this.send({ type: 'vote', tick, hash: session.hash() });
    });
  }

  /** The state that was voted for at `tick`, unless the world has been replaced since. */
  votedState({ session }: Simulation<W>, tick: number): Snapshot | null {
    const polled = this.#polled;
    return polled?.session === session && polled.snapshot.tick === tick ? polled.snapshot : null;
  }

  request(request: UploadRequest): void {
    this.#request = request;
    this.#upload = null;
    this.#granted = 0;
  }

  grant(parts: number): void {
    this.#granted = parts;
    this.#sendParts();
  }

  /** The polled state has won on this player's word, and may not be where the inputs lead. */
  anchor(soundUntil: number): void {
    this.#soundUntil = soundUntil;
  }

  /** Whether it has sent a state after `tick` that has not been anchored. */
  hasSentSince(tick: number): boolean {
    return this.#lastSentTick > Math.max(tick, this.#anchoredTick);
  }

  work(simulation: Simulation<W>): void {
    const request = this.#request;
    // The loser may be sent a later state than the one that won, and that too rests on this player's word.
    this.#hasAnchored = this.#soundUntil !== null || (this.#hasAnchored && simulation.watch.isUnhealed);
    const soundUntil = this.#soundUntil ?? (this.#hasAnchored ? 0 : null);
    if (soundUntil !== null) this.#anchoredTick = this.#polled?.snapshot.tick ?? -1;
    const save = soundUntil !== null && this.#save();
    if (save && this.#polled?.session === simulation.session)
      simulation.anchor(this.#polled.snapshot.tick, save, soundUntil);
    this.#soundUntil = null;
    this.#request = null;
    if (!request) return;
    const { tick, form, mostLength } = request;
    const isDeclined = !this.votedState(simulation, tick) || (form === 'save' && this.#savesToDecline-- > 0);
    const bytes = isDeclined ? null : form === 'save' ? this.#save() : this.#history(simulation, tick);
    const isOversize = bytes !== null && 4 * Math.ceil(bytes.length / 3) > mostLength;
    if (isOversize && form === 'save') this.#savesToDecline = REQUESTS_AFTER_OVERSIZE;
    if (bytes && !isOversize) this.#upload = { request, bytes, sent: 0 };
    else this.send({ type: 'decline', tick });
    this.hasSentInputsForState = this.#upload !== null && soundUntil !== null && !save;
    this.#sendParts();
  }

  cancel(): void {
    this.awaitedTick = this.#request = this.#upload = null;
  }

  #save(): Uint8Array | null {
    const polled = this.#polled;
    if (!polled) return null;
    if (polled.save === undefined) polled.save = this.#trySave(polled.session, polled.snapshot);
    return polled.save;
  }

  #trySave(session: Session<W>, at?: Snapshot): Uint8Array | null {
    try {
      return saveGame(session, this.game, { at });
    } catch {
      // Such a game is joined by its inputs. `drift check` says what keeps it from being saved.
      return null;
    }
  }

  #history(simulation: Simulation<W>, tick: number): Uint8Array | null {
    const history = simulation.historyUntil(tick);
    return history && packData(history);
  }

  #sendParts(): void {
    while (this.#upload && this.#upload.sent < this.#granted) {
      const { request, bytes } = this.#upload;
      const size = 3 * Math.floor(request.partLength / 4);
      const from = size * this.#upload.sent++;
      const isLast = from + size >= bytes.length;
      if (isLast) this.#upload = null;
      this.#lastSentTick = request.tick;
      const data = fromByteArray(bytes.subarray(from, from + size));
      this.send({ type: 'part', tick: request.tick, form: request.form, data, isLast });
    }
  }
}
