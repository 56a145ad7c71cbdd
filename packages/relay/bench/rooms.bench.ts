// One relay process holds 200 rooms of two players, each sending a changed input 60 times a second.
// The delay runs from the moment a tick could be confirmed (it is due, and both inputs have been sent)
// until a player has it. The players share this process, so their queueing is part of the figure.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { listenRelay } from '@drift/relay';
import {
  type ClientMessage,
  encodeMessage,
  PROTOCOL_VERSION,
  type RelayMessage,
  randomId,
} from '@drift/relay/hub';
import { report } from '@tools/bench';
import { WebSocket } from 'ws';
import { answersTo, STAND_IN } from './scripted-room.js';

const ROOMS = 200;
const TICK_MS = 1000 / 60;
const WARM_UP_TICKS = 180;
const TICKS = WARM_UP_TICKS + 600;

interface Usage {
  url: string;
  /** What turns the relay's `performance.now()` into the system's monotonic clock. */
  clockOffset: number;
  rss: number;
  cpuMs: number;
}

const systemNow = () => Number(process.hrtime.bigint()) / 1e6;

async function serve(): Promise<void> {
  const { url } = await listenRelay({ port: 0 });
  process.on('disconnect', () => process.exit());
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    const clockOffset = systemNow() - performance.now();
    process.send?.({
      url,
      clockOffset,
      rss: process.memoryUsage.rss(),
      cpuMs: (user + system) / 1000,
    } satisfies Usage);
  });
  process.send?.('ready');
}

class BenchRoom {
  readonly sockets: WebSocket[] = [];
  readonly sentAt: number[] = [];
  readonly confirmed = [0, 0];
  private origin = 0;
  private address = '';
  private era = '';
  private upload = { parts: [] as string[], sent: 0 };

  constructor(private readonly delays: number[]) {}

  async open({ url, clockOffset }: Usage): Promise<void> {
    this.address = `${url}/${randomId()}`;
    for (const seat of [0, 1]) {
      const socket = new WebSocket(this.address);
      this.sockets.push(socket);
      await once(socket, 'open');
      const create =
        seat === 0 ? { players: 2, seed: 0, hashInterval: 1, engine: '', lobby: 0, start: null } : undefined;
      const game = { name: 'bench', version: '1', tickRate: 60 };
      this.send(seat, { type: 'hello', protocol: PROTOCOL_VERSION, game, spectator: false, create });
      this.era = JSON.parse(String((await once(socket, 'message'))[0])).era.id;
      socket.on('message', (data) => this.receive(seat, JSON.parse(data.toString()), clockOffset));
    }
  }

  /** What two real clients send in one tick: inputs, and now and then a ping and their hashes. */
  step(): void {
    const tick = this.sentAt.push(systemNow()) - 1;
    for (const seat of [0, 1]) {
      const input = `{"axes":{"moveX":${(tick % 128) / 128},"moveY":-0.703125}}`;
      this.send(seat, { type: 'input', tick, input, edge: false });
      if (tick % 15 === 0) this.send(seat, { type: 'ping', sentAt: tick, stepMs: 0.5 });
      if (tick % 12 === 6) this.send(seat, { type: 'note', note: '0123abcd,,,'.repeat(15) });
    }
  }

  private probe(): void {
    const socket = new WebSocket(this.address);
    const probe: ClientMessage = { type: 'probe', protocol: PROTOCOL_VERSION, era: this.era };
    socket.on('open', () => socket.send(JSON.stringify(probe)));
    // The relay may exit with a probe on its way.
    socket.on('error', () => {});
  }

  private send(seat: number, message: ClientMessage): void {
    this.sockets[seat].send(encodeMessage(message));
  }

  /** A checkpoint goes at the pace that the relay sets, as a real client's does. */
  private answer(seat: number, message: RelayMessage): void {
    let answers = answersTo(message, STAND_IN);
    if (message.type === 'upload') {
      this.upload = { parts: answers, sent: 0 };
      return;
    }
    if (message.type === 'more') {
      answers = this.upload.parts.slice(this.upload.sent, message.parts);
      this.upload.sent = message.parts;
    }
    for (const answer of answers) this.sockets[seat].send(answer);
  }

  private receive(seat: number, message: RelayMessage, clockOffset: number): void {
    if (message.type === 'closed') throw new Error(`The relay closed a player: ${message.message}`);
    this.answer(seat, message);
    if (message.type === 'send-probe') this.probe();
    if (message.type === 'clock' && message.origin !== null) this.origin = message.origin + clockOffset;
    if (message.type !== 'ticks') return;
    const now = systemNow();
    for (let tick = Math.max(this.confirmed[seat], WARM_UP_TICKS); tick < message.until; tick++) {
      this.delays.push(now - Math.max(this.origin + tick * TICK_MS, this.sentAt[tick]));
    }
    this.confirmed[seat] = message.until;
  }
}

async function measure(): Promise<void> {
  const child = fork(fileURLToPath(import.meta.url), ['relay'], { execArgv: [] });
  await once(child, 'message');
  async function usage(): Promise<Usage> {
    child.send('usage');
    return (await once(child, 'message'))[0];
  }
  const idle = await usage();
  const delays: number[] = [];
  const rooms = Array.from({ length: ROOMS }, () => new BenchRoom(delays));
  for (const room of rooms) await room.open(idle);

  const before = await usage();
  const start = systemNow();
  const deadline = start + TICKS * TICK_MS + 15_000;
  const isDone = () => rooms.every(({ confirmed }) => Math.min(...confirmed) === TICKS);
  while (!isDone()) {
    const now = systemNow();
    if (now > deadline) throw new Error(`The relay did not keep up with ${ROOMS} rooms`);
    rooms.forEach((room, index) => {
      // Rooms are spread over the tick, as real ones are.
      const due = Math.min((now - start) / TICK_MS - index / ROOMS, TICKS);
      while (room.sentAt.length < due) room.step();
    });
    await sleep(1);
  }
  const elapsed = systemNow() - start;
  const after = await usage();
  for (const room of rooms) for (const socket of room.sockets) socket.terminate();
  child.disconnect();

  delays.sort((a, b) => a - b);
  const work = `Relay, ${ROOMS} two-player rooms on loopback`;
  report({ work: `${work}: median delay`, value: delays[delays.length >> 1], unit: 'ms' });
  report({
    work: `${work}: 99th-percentile delay`,
    value: delays[Math.floor(delays.length * 0.99)],
    unit: 'ms',
  });
  report({ work: `${work}: resident memory`, value: after.rss / 1e6, unit: 'MB' });
  report({
    work: `${work}: processor time`,
    value: (100 * (after.cpuMs - before.cpuMs)) / elapsed,
    unit: '% of a core',
  });
}

await (process.argv[2] === 'relay' ? serve() : measure());
