import { randomBytes } from 'node:crypto';
import {
  encodeMessage,
  type Hub,
  type HubConnection,
  PROTOCOL_VERSION,
  type RelayMessage,
  type RoomSetup,
  randomId,
} from '@drift/relay/hub';

/** What scripted players say that their state is, at a tick. The save is in base64, if they can make one. */
export type StateAt = (tick: number) => { hash: string; save: string | null };

const standInSave = randomBytes(100_000).toString('base64');
/** About as large as a save of 200 crates. */
export const STAND_IN: StateAt = () => ({ hash: 'same', save: standInSave });

export const UNSAVEABLE: StateAt = () => ({ hash: 'same', save: null });

/** Rooms that keep in step send the same messages, and writing them for each would outweigh the relay's work. */
function remembering<T>(make: (key: number, variant: number) => T): typeof make {
  const latest: { key: number; value: T }[] = [];
  return (key, variant) => {
    if (latest[variant]?.key !== key) latest[variant] = { key, value: make(key, variant) };
    return latest[variant].value;
  };
}

let lastUpload = { tick: -1, save: '', parts: [] as string[] };

/** The messages that a player answers with. */
export function answersTo(message: RelayMessage, stateAt: StateAt): string[] {
  if (message.type !== 'poll' && message.type !== 'upload') return [];
  const { tick } = message;
  const { hash, save } = stateAt(tick);
  if (message.type === 'poll') return [encodeMessage({ type: 'vote', tick, hash })];
  if (save === null) return [encodeMessage({ type: 'decline', tick })];
  if (lastUpload.tick === tick && lastUpload.save === save) return lastUpload.parts;
  const { form, partLength } = message;
  const parts: string[] = [];
  for (let at = 0; at < save.length; at += partLength) {
    const isLast = at + partLength >= save.length;
    parts.push(encodeMessage({ type: 'part', tick, form, data: save.slice(at, at + partLength), isLast }));
  }
  lastUpload = { tick, save, parts };
  return parts;
}

/** A stick that wanders, in the 128ths that devices give, and is somewhere new in every tick. */
export function stickAt(tick: number, player: number): { axes: { moveX: number; moveY: number } } {
  const wander = (rate: number) =>
    Math.round(90 * Math.sin(tick * rate + player) + 37 * Math.sin(tick * rate * 4.7 + 2 * player)) / 128;
  return { axes: { moveX: wander(0.031), moveY: wander(0.023) } };
}

const inputAt = remembering((tick, seat) =>
  encodeMessage({ type: 'input', tick, input: JSON.stringify(stickAt(tick, seat)), edge: false }),
);

/** A room of players who have no world, on a hub whose clock is hurried along. They move their sticks, and answer polls. */
export class ScriptedRoom {
  readonly id = randomId();
  readonly tokens: string[] = [];
  stateAt = STAND_IN;
  /** Players who do not vote leave the checkpoints to a real one. */
  isVoting = true;
  tick = 0;
  readonly #players: { connection: HubConnection; inbox: string[] }[] = [];

  constructor(hub: Hub, name: string, setup: RoomSetup, seated = setup.players) {
    for (let seat = 0; seat < seated; seat++) {
      const inbox: string[] = [];
      const send = (text: string) => void (text.startsWith('{"type":"ticks"') || inbox.push(text));
      const connection = hub.connect(this.id, { send, close() {}, bufferedAmount: 0 });
      const game = { name, version: '1', tickRate: 60 };
      const create = seat === 0 ? setup : undefined;
      connection.receive(
        JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, game, spectator: false, create }),
      );
      this.tokens.push(JSON.parse(inbox[0]).token);
      this.#players.push({ connection, inbox });
    }
  }

  /** Sends every player's input for one tick. */
  step(): void {
    const tick = this.tick++;
    for (let seat = 0; seat < this.#players.length; seat++) {
      const { connection, inbox } = this.#players[seat];
      connection.receive(inputAt(tick, seat));
      while (inbox.length > 0) {
        const message: RelayMessage = JSON.parse(inbox.shift() as string);
        if (message.type === 'closed' && message.reason !== 'replaced') throw new Error(message.message);
        if (this.isVoting) for (const answer of answersTo(message, this.stateAt)) connection.receive(answer);
      }
    }
  }
}
