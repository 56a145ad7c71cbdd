import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { netsim } from '@drift/playtest';
import { Hub } from '@drift/relay/hub';
import { restart, type Step } from '@drift/sim';
import { expect, test } from 'vitest';
import { Shove, shove } from './shove.js';

// #region netsim
test('three bots agree over a bad line', async () => {
  const result = await netsim(shove, { players: 3, latency: 80, loss: 0.05, seconds: 2, lateJoiner: 1 });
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

test('after a restart at tick 5, both players are in the new round', () => {
  class Restarting extends Shove {
    override update(step: Step): void {
      if (step.tick === 5) restart();
      super.update(step);
    }
  }
  const game = { ...shove, registry: { Restarting }, world: () => new Restarting() };
  const network = new SimulatedNetwork({ relay: (now) => new Hub({ now }) });
  const room = createRoomId();
  const matches = [{ lobby: 2 }, false].map((create) => {
    const match = new Match({ game, room, create, transport: network.line().transport, clock: network });
    match.setReady(true);
    startLoop({ ...match.loop(), render() {}, frameSource: network.display() });
    return match;
  });
  network.run(1000);
  expect(matches.map(({ world }) => world.players.filter(Boolean).length)).toEqual([2, 2]);
});
