import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { attachRelay, listenRelay } from '@drift/relay';
import { randomId } from '@drift/relay/hub';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { COMMAND, health, knock, nextMessage, spawnRelay } from './sockets.js';

async function listen(options = {}) {
  const relay = await listenRelay({ port: 0, ...options });
  onTestFinished(() => relay.close());
  return relay;
}

const tryOrigin = (url, origin) =>
  knock(`${url}/${randomId()}`, { create: true, origin }).then(
    ({ answer }) => answer.type,
    (error) => error.message,
  );
const FORBIDDEN = 'Unexpected server response: 403';

test('the command listens on loopback, reports its health, and shuts down cleanly', async () => {
  const { child, url } = await spawnRelay();
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const { socket } = await knock(`${url}/${randomId()}`, { create: true });
  expect(await health(url)).toEqual({ status: 'ok', rooms: 1, connections: 1, logBytes: 0 });

  const endings = Promise.all([nextMessage(socket, 'closed'), once(socket, 'close'), once(child, 'exit')]);
  child.kill('SIGTERM');
  const [farewell, [closeCode], [exitCode]] = await endings;
  expect([farewell.reason, closeCode, exitCode]).toEqual(['shutdown', 1001, 0]);
});

test.each([
  [['--port', 'eighty'], '--port must be a whole number, got "eighty"'],
  [['--port', '70000'], 'got 70000'],
  [['--host', ''], 'host must be an address, got ""'],
  [['--origin', 'example.com'], 'got "example.com"'],
  [['--limit', 'room=3'], 'no limit named room'],
])('drift-relay %j is misuse', (options, message) => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...options], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test('a port that is taken is an error', async () => {
  await expect(listenRelay({ port: (await listen()).port })).rejects.toThrow('EADDRINUSE');
});

test('by default only pages from localhost may connect', async () => {
  const { url } = await listen();
  expect(await tryOrigin(url, 'http://localhost:5173')).toBe('welcome');
  for (const origin of ['https://example.com', 'http://localhost.example.com', 'null']) {
    expect(await tryOrigin(url, origin)).toBe(FORBIDDEN);
  }
});

test('a list of origins is matched exactly', async () => {
  const { url } = await listen({ origins: ['https://Game.example/'] });
  expect(await tryOrigin(url, 'https://game.example')).toBe('welcome');
  for (const origin of ['http://game.example', 'https://game.example:8443', 'http://localhost:5173']) {
    expect(await tryOrigin(url, origin)).toBe(FORBIDDEN);
  }
});

test('a room id that could be guessed is refused', async () => {
  await expect(knock(`${(await listen()).url}/lobby`, { create: true })).rejects.toThrow('404');
});

test.each([
  ['a long message', 'x'.repeat(20_000), 1008, 'too-large'],
  ['a huge message', 'x'.repeat(1_000_000), 1009, ''],
  ['binary data', Buffer.from([0xff, 0x00]), 1008, 'malformed'],
])('%s closes its sender alone', async (_, data, code, reason) => {
  const room = `${(await listen()).url}/${randomId()}`;
  const host = await knock(room, { create: true });
  const { socket } = await knock(room);
  socket.send(data);
  expect((await once(socket, 'close')).map(String)).toEqual([String(code), reason]);
  host.socket.send('{"type":"ping","sentAt":5,"stepMs":0}');
  expect(await nextMessage(host.socket, 'pong')).toMatchObject({ type: 'pong', sentAt: 5 });
});

test('shutting down does not wait for a client that has stopped reading', async () => {
  const relay = await listenRelay({ port: 0 });
  const { socket } = await knock(`${relay.url}/${randomId()}`, { create: true });
  socket.pause();
  await relay.close();
  await expect(health(relay.url)).rejects.toThrow();
});

test('an attached relay serves its own pages, and leaves the rest of the server alone', async () => {
  const server = createServer((_, response) => response.end('home'));
  const relay = attachRelay(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;

  expect(await tryOrigin(`ws://${host}/relay`, `http://${host}`)).toBe('welcome');
  expect(await tryOrigin(`ws://${host}/relay`, 'http://127.0.0.1:1')).toBe(FORBIDDEN);
  expect(await tryOrigin(`ws://${host}/elsewhere`, `http://${host}`)).toContain('200');

  const chat = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    if (request.url === '/chat') chat.handleUpgrade(request, socket, head, (client) => client.close(4000));
  });
  expect((await once(new WebSocket(`ws://${host}/chat`), 'close'))[0]).toBe(4000);

  await relay.close();
  expect(relay.health().connections).toBe(0);
  expect(await (await fetch(`http://${host}`)).text()).toBe('home');
});

/** What `curl --http2` sends to an http address. */
async function offerHttp2(url, body) {
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': 'AAMAAABk' };
  const sent = request(url, { method: body ? 'POST' : 'GET', headers, agent: false }).end(body);
  const [response] = await once(sent, 'response');
  return [response.statusCode, await text(response)];
}

test('a request that offers HTTP/2 is answered by its route, with its body, beside two relays', async () => {
  const server = createServer(async (request, response) => {
    response.end(`${request.url} ${(await text(request)).length}`);
  });
  const relays = [attachRelay(server), attachRelay(server, { path: '/other' })];
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => Promise.all(relays.map((relay) => relay.close())).then(() => server.close()));
  const host = `127.0.0.1:${server.address().port}`;

  expect(await offerHttp2(`http://${host}/scores?top=3`)).toEqual([200, '/scores?top=3 0']);
  expect(await offerHttp2(`http://${host}/relay/x`, 'x'.repeat(300_000))).toEqual([200, '/relay/x 300000']);
  expect(await tryOrigin(`ws://${host}/other`, `http://${host}`)).toBe('welcome');
  const [status, health] = await offerHttp2(`http://127.0.0.1:${(await listen()).port}/health`);
  expect([status, JSON.parse(health).status]).toEqual([200, 'ok']);
});

test("a near miss of an option's name is refused", async () => {
  expect(() => attachRelay(createServer(), { origin: ['*'] })).toThrow('Did you mean "origins"?');
  await expect(listenRelay({ port: 0, limit: {} })).rejects.toThrow('Did you mean "limits"?');
});
