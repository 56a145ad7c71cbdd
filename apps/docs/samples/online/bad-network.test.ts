import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { netsim } from '@drift/playtest';
import { Hub } from '@drift/relay/hub';
import { expect, test } from 'vitest';
import { shove } from './shove.js';

// #region netsim
test('three bots agree over a bad line', async () => {
  const playtest = { ...shove, inputs: { axes: { moveX: [-1, 1], moveY: [-1, 1] } } };
  const result = await netsim(playtest, { players: 3, latency: 80, loss: 0.05, seconds: 2 });
  expect(result.ok, result.message).toBe(true);
});
// #endregion netsim

// #region network
test('a player whose line drops comes back', () => {
  const network = new SimulatedNetwork({ relay: (now) => new Hub({ now }) });
  const line = network.line({ latency: 40 });
  const match = new Match({
    game: shove,
    room: createRoomId(),
    create: true,
    transport: line.transport,
    clock: network,
  });
  startLoop({ ...match.loop(() => Controls.NONE), render() {}, frameSource: network.display() });

  network.run(1000);
  line.drop(2000);
  network.run(1000);
  expect(match.status).toBe('reconnecting');
  network.run(4000);
  expect(match.status).toBe('playing');
});
// #endregion network
