import { randomBytes } from 'node:crypto';
import {
  type ClientMessage,
  type Hub,
  type HubConnection,
  PROTOCOL_VERSION,
  type RelayMessage,
  type RoomSetup,
  randomId,
} from '@drift/relay/hub';

/** What scripted players say that their state is, at a tick. The save is in base64. */
export type StateAt = (tick: number) => { hash: string; save: string };

const standInSave = randomBytes(100_000).toString('base64');
/** About as large as a save of 200 crates. */
export const STAND_IN: StateAt = () => ({ hash: 'same', save: standInSave });

export function answerPolls(
  message: RelayMessage,
  send: (answer: ClientMessage) => void,
  stateAt: StateAt,
): void {
  if (message.type === 'poll') send({ type: 'vote', tick: message.tick, hash: stateAt(message.tick).hash });
  if (message.type !== 'upload') return;
  const { tick, form, partLength } = message;
  const { save } = stateAt(tick);
  for (let at = 0; at < save.length; at += partLength) {
    send({
      type: 'part',
      tick,
      form,
      data: save.slice(at, at + partLength),
      isLast: at + partLength >= save.length,
    });
  }
}

/** A stick that wanders, in the 128ths that devices give, and is somewhere new in every tick. */
export function stickAt(tick: number, player: number): { axes: { moveX: number; moveY: number } } {
  const wander = (rate: number) =>
    Math.round(90 * Math.sin(tick * rate + player) + 37 * Math.sin(tick * rate * 4.7 + 2 * player)) / 128;
  return { axes: { moveX: wander(0.031), moveY: wander(0.023) } };
}

let playersSoFar = 0;

/** A room of players who have no world, on a hub whose clock is hurried along. They move their sticks, and answer polls. */
export class ScriptedRoom {
  readonly id = randomId();
  readonly tokens: string[] = [];
  stateAt = STAND_IN;
  /** Players who do not vote leave the checkpoints to a real one. */
  isVoting = true;
  tick = 0;
  readonly #players: { connection: HubConnection; inbox: string[]; number: number }[] = [];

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
      this.#players.push({ connection, inbox, number: playersSoFar++ });
    }
  }

  /** Sends every player's input for one tick. */
  step(): void {
    const tick = this.tick++;
    for (const { connection, inbox, number } of this.#players) {
      const send = (message: ClientMessage) => connection.receive(JSON.stringify(message));
      send({ type: 'input', tick, input: JSON.stringify(stickAt(tick, number)), edge: false });
      while (inbox.length > 0) {
        const message: RelayMessage = JSON.parse(inbox.shift() as string);
        if (message.type === 'closed' && message.reason !== 'replaced') throw new Error(message.message);
        if (this.isVoting) answerPolls(message, send, this.stateAt);
      }
    }
  }
}
