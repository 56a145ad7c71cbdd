import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { PROTOCOL_VERSION } from '@drift/relay/hub';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

export const COMMAND = fileURLToPath(new URL('../bin/drift-relay.js', import.meta.url));

/** Starts `drift-relay` on a free port for the length of the test. */
export async function spawnRelay(...options) {
  const child = spawn(process.execPath, [COMMAND, '--port', '0', ...options]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(child.stdout, 'data');
  const [url] = /ws:\/\/[\d.:]+/.exec(line.toString());
  return { child, url };
}

/** Says hello, and resolves with the socket and the relay's first message. Rejects if the upgrade is refused. */
export async function knock(url, { create = false, ...socketOptions } = {}) {
  const socket = new WebSocket(url, socketOptions);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.send(
    JSON.stringify({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      game: { name: 'tag', version: '1', tickRate: 60 },
      spectator: false,
      create: create
        ? { players: 2, seed: 0, hashInterval: 1, engine: '', lobby: 0, start: null }
        : undefined,
    }),
  );
  return { socket, answer: await nextMessage(socket, 'welcome', 'closed') };
}

/** The next message of one of these types. */
export async function nextMessage(socket, ...types) {
  for await (const [data] of on(socket, 'message')) {
    const message = JSON.parse(data.toString());
    if (types.includes(message.type)) return message;
  }
}

export async function health(url) {
  return (await fetch(`${url.replace('ws', 'http')}/health`)).json();
}
