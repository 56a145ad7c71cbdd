import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs nginx on the shipped configuration, with only its addresses changed. */
export async function startNginx(relays) {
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
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; ${temporary.join(' ')}\n${shipped} }`,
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
  const logs = async () =>
    (await Promise.all(['error.log', 'access.log'].map((name) => readFile(join(folder, name), 'utf8')))).join(
      '',
    );
  return { url: `ws://${address}/relay`, logs };
}
