import { startLoop } from '@drift/loop';
import { createRoomId, joinMatch, webSocketTransport } from '@drift/net';
import { listenRelay } from '@drift/relay';
import { verifyRecording } from '@drift/replay';
import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { spawnRelay } from '../../relay/test/sockets.js';
import { holding, tally } from './table.js';

const PATIENT = { timeout: 60_000 };
const frameSource = {
  requestAnimationFrame: (callback) => setTimeout(() => callback(performance.now()), 16),
  cancelAnimationFrame: clearTimeout,
};

test.each([
  ['SIGKILL', 'connection-lost', ['reconnecting', 'ended']],
  ['SIGTERM', 'shutdown', ['reopening', 'ended']],
])(
  'after %s of a relay that stays away, each player ends as %s, with their recording',
  async (signal, reason, lastStatuses) => {
    const { child, url } = await spawnRelay();
    const options = {
      game: tally(),
      room: createRoomId(),
      transport: webSocketTransport(url, WebSocket),
      reconnectMs: 200,
    };
    const players = [];
    for (const create of [true, false]) {
      const statuses = [];
      const match = await joinMatch({ ...options, create, onStatus: (status) => statuses.push(status) });
      const stop = startLoop({ ...match.loop(() => holding('right')), render() {}, frameSource });
      players.push({ match, statuses, stop });
    }
    await vi.waitUntil(
      () => players.every(({ match }) => match.confirmedTick > 40 && match.world.x[1] > 3),
      PATIENT,
    );

    child.kill(signal);
    await vi.waitUntil(() => players.every(({ match }) => match.end), PATIENT);
    for (const { match, statuses, stop } of players) {
      stop();
      expect(match.end.reason).toBe(reason);
      expect(statuses.slice(-lastStatuses.length)).toEqual(lastStatuses);
      const { ok, session } = verifyRecording(tally(), match.recording());
      expect([ok, session.tick > 40, session.world.x]).toEqual([true, true, match.world.x]);
    }
  },
);

test('with no relay, joining fails and says so', async () => {
  const relay = await listenRelay({ port: 0 });
  await relay.close();
  const joining = joinMatch({
    game: tally(),
    room: createRoomId(),
    transport: webSocketTransport(relay.url, WebSocket),
  });
  await expect(joining).rejects.toMatchObject({ reason: 'unreachable' });
});
