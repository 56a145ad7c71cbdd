import { fromByteArray } from 'base64-js';
import { strFromU8 } from 'fflate';
import type { Client } from '../client.js';
import type { InputLog } from '../input-log.js';
import type { SeatChange } from '../protocol.js';
import type { Checkpoint } from './checkpoint.js';

/** A few messages an update keep a joiner on a fast line from delaying other rooms. */
const MESSAGES_PER_UPDATE = 4;

/** Sends each client of a room what it lacks, as fast as it reads: a checkpoint, the log, then live ticks. */
export class Feeds {
  readonly #downloads = new Map<Client, { checkpoint: Checkpoint; sent: number }>();

  constructor(
    private readonly log: InputLog,
    private readonly clients: ReadonlySet<Client>,
  ) {}

  /** The log is needed from this tick on. */
  get firstNeeded(): number {
    let first = this.log.until;
    for (const client of this.clients) {
      first = Math.min(first, client.sentUntil ?? this.#downloads.get(client)?.checkpoint.tick ?? first);
    }
    return first;
  }

  restart(client: Client, checkpoint: Checkpoint): void {
    const { tick, hash, form, parts } = checkpoint;
    client.sentUntil = null;
    this.#downloads.set(client, { checkpoint, sent: 0 });
    client.send({ type: 'checkpoint', tick, hash, form, parts: parts.length, confirmed: this.log.until });
  }

  forget(client: Client): void {
    this.#downloads.delete(client);
  }

  /** Confirms the ticks before `until`, and tells those who have all the earlier ones. */
  append(until: number, changes: SeatChange[]): void {
    const from = this.log.until;
    this.log.append(until, changes);
    const message = JSON.stringify({ type: 'ticks', until, changes });
    for (const client of this.clients) {
      if (client.sentUntil !== from) continue;
      client.sentUntil = until;
      client.send(message);
    }
  }

  update(): void {
    for (const client of this.clients) {
      for (let sent = 0; sent < MESSAGES_PER_UPDATE && client.sentUntil !== this.log.until; sent++) {
        if (!this.#sendNext(client)) break;
      }
    }
  }

  /** Returns whether there may be more to send. */
  #sendNext(client: Client): boolean {
    const download = this.#downloads.get(client);
    const from = download?.checkpoint.tick ?? client.sentUntil;
    if (from === null) return false;
    if (from < this.log.start) client.close('too-slow', 'The relay no longer has the ticks that come next.');
    if (!client.hasSpace) return false;
    if (!download) this.#sendTicks(client, from);
    else if (download.sent < download.checkpoint.parts.length) {
      client.send({ type: 'part', data: strFromU8(download.checkpoint.parts[download.sent++]) });
    } else {
      this.#downloads.delete(client);
      client.sentUntil = from;
    }
    return true;
  }

  #sendTicks(client: Client, from: number): void {
    const { log } = this;
    const page = log.pageAt(from);
    client.sentUntil = (page ?? log).until;
    if (page) client.send({ type: 'page', until: page.until, data: fromByteArray(page.bytes) });
    else client.send({ type: 'ticks', until: log.until, changes: log.since(from) });
  }
}
