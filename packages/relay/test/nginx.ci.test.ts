import { once } from 'node:events';
import { randomId } from '@drift/relay/hub';
import { expect, test } from 'vitest';
import { startNginx } from './nginx.js';
import { health, knock, nextMessage, spawnRelay } from './sockets.js';

const origin = 'https://game.example';

test('nginx spreads rooms over two relays, keeps each room on one, outlives a relay, and logs no room id', async () => {
  const relays = [await spawnRelay('--origin', origin), await spawnRelay('--origin', origin)];
  const { url: front, logs } = await startNginx(relays);

  const homeless = [];
  for (let count = 0; count < 24; count++) {
    const room = `${front}/${randomId()}`;
    const before = (await health(relays[0].url)).rooms;
    const host = await knock(room, { create: true, origin });
    const guest = await knock(`${room}?from=link`, { origin });
    expect(guest.answer).toMatchObject({ type: 'welcome', seat: 1, match: host.answer.match });
    if ((await health(relays[0].url)).rooms > before) homeless.push(room);
    guest.socket.send('{"type":"note","note":"hello"}');
    expect(await nextMessage(host.socket, 'note')).toEqual({ type: 'note', seat: 1, note: 'hello' });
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

  // Back again, it gets every connection of its rooms, and not just one as a trial.
  const revived = await spawnRelay('--origin', origin, '--port', new URL(relays[0].url).port);
  await knock(homeless[0], { create: true, origin });
  await knock(homeless[0], { origin });
  expect(await health(revived.url)).toMatchObject({ rooms: 1, connections: 2 });

  revived.child.kill('SIGKILL');
  await once(revived.child, 'exit');
  relays[1].child.kill('SIGKILL');
  await once(relays[1].child, 'exit');
  await expect(knock(`${front}/${randomId()}`, { origin })).rejects.toThrow('502');
  await expect(knock(`${front}/${randomId()}/`, { origin })).rejects.toThrow('404');
  expect(await logs()).not.toMatch(/[0-9a-f]{32}/);
});
