import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomId } from '@drift/relay/hub';
import { expect, onTestFinished, test, vi } from 'vitest';
import { health, knock, nextMessage, spawnRelay } from './sockets.js';

const origin = 'https://game.example';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs nginx on the shipped configuration, with only its addresses changed. */
async function startNginx(relays) {
  const folder = await mkdtemp(join(tmpdir(), 'drift-nginx-'));
  const address = `127.0.0.1:${await freePort()}`;
  const shipped = (await readFile(new URL('../nginx.conf', import.meta.url), 'utf8'))
    .replace(/127\.0\.0\.1:878([78])/g, (_, digit) => new URL(relays[digit - 7].url).host)
    .replace('listen 8080', `listen ${address}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')}\n${shipped} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'inherit',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(async () => {
    nginx.kill('SIGKILL');
    await rm(folder, { recursive: true, maxRetries: 3 });
  });
  await vi.waitFor(() => fetch(`http://${address}`), { timeout: 20_000 });
  return `ws://${address}/relay`;
}

test('nginx spreads rooms over two relays, keeps each room on one, and outlives a relay', async () => {
  const relays = [await spawnRelay('--origin', origin), await spawnRelay('--origin', origin)];
  const front = await startNginx(relays);

  for (let count = 0; count < 24; count++) {
    const room = `${front}/${randomId()}`;
    const host = await knock(room, { create: true, origin });
    const guest = await knock(`${room}?from=link`, { origin });
    expect(guest.answer).toMatchObject({ type: 'welcome', seat: 1, match: host.answer.match });
    guest.socket.send('{"type":"note","note":"hello"}');
    expect(await nextMessage(host.socket)).toEqual({ type: 'note', seat: 1, note: 'hello' });
  }
  const [first, second] = await Promise.all(relays.map(({ url }) => health(url)));
  expect(first.rooms + second.rooms).toBe(24);
  expect(Math.min(first.rooms, second.rooms)).toBeGreaterThan(0);
  await expect(knock(`${front}/${randomId()}`, { origin: 'https://other.example' })).rejects.toThrow('403');

  relays[0].child.kill('SIGKILL');
  await once(relays[0].child, 'exit');
  for (let count = 0; count < 6; count++) await knock(`${front}/${randomId()}`, { create: true, origin });
  expect(await health(relays[1].url)).toMatchObject({
    rooms: second.rooms + 6,
    connections: second.connections + 6,
  });
});
