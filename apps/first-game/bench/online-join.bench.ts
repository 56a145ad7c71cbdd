// Three bots play ten minutes through the relay's hub, whose clock is hurried along. Then a player joins
// over a WebSocket on loopback, and the time runs from connecting until the match is ready to play.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Controls } from '@drift/input';
import { createRoomId, joinMatch, webSocketTransport } from '@drift/net';
import { Hub, type HubConnection, PROTOCOL_VERSION, UPDATE_INTERVAL_MS } from '@drift/relay/hub';
import { hashState, Session, stateRevisions } from '@drift/sim';
import { report } from '@tools/bench';
import { WebSocket, WebSocketServer } from 'ws';
import { bot } from '../src/bot/bot.js';
import { firstGame } from '../src/rules/index.js';

const TICKS = 10 * 60 * 60;
const PLAYERS = 3;
const setup = { players: PLAYERS + 1, seed: 1, hashInterval: 1 };
const session = new Session({ ...firstGame, ...setup });
const revisions = Object.entries(stateRevisions(session.world)).map((entry) => entry.join(' '));
const engine = revisions.sort().join(', ');
const room = createRoomId();
let now = 0;
const hub = new Hub({ now: () => now });

function seatBot(seat: number): HubConnection {
  const connection = hub.connect(room, { send() {}, close() {}, bufferedAmount: 0 });
  const game = { name: firstGame.name, version: firstGame.version, tickRate: 60 };
  const create = seat === 0 ? { ...setup, engine } : undefined;
  connection.receive(
    JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, game, spectator: false, create, from: 0 }),
  );
  return connection;
}

/** Returns the hash of the world that the joiner has to reach. */
function playTenMinutes(): string {
  const bots = Array.from({ length: PLAYERS }, (_, seat) => seatBot(seat));
  for (let tick = 0; tick < TICKS; tick++) {
    const controls = bots.map((_, seat) => (tick === 0 ? Controls.NONE : bot(session.world, seat)));
    controls.forEach((held, seat) => {
      bots[seat].receive(JSON.stringify({ type: 'input', tick, input: JSON.stringify(held), edge: false }));
    });
    session.advance([...controls, null]);
    now += 1000 / 60;
    hub.update();
  }
  now += 100;
  hub.update();
  return hashState(session.world);
}

const expected = playTenMinutes();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) => {
  const connection = hub.connect(room, {
    send: (message) => socket.send(message),
    close: () => socket.close(),
    get bufferedAmount() {
      return socket.bufferedAmount;
    },
  });
  socket.on('message', (data) => connection.receive(data.toString()));
});
await once(server, 'listening');
const updates = setInterval(() => hub.update(), UPDATE_INTERVAL_MS);

const transport = webSocketTransport(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, WebSocket);
const start = performance.now();
const match = await joinMatch({ game: firstGame, transport, room });
const seconds = (performance.now() - start) / 1000;
if (match.tick !== TICKS || hashState(match.world) !== expected)
  throw new Error('The joiner did not reach the same world');
report({
  work: `Joining a 10-minute match of the first game, ${PLAYERS} bots playing`,
  value: seconds,
  unit: 's',
  atMost: 5,
});

match.leave();
clearInterval(updates);
server.close();
