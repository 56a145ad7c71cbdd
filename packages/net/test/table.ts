import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { Hub } from '@drift/relay/hub';
import { driveRecording, recordedInputs } from '@drift/replay';
import { drive, hashFields } from '@drift/sim';
import { expect } from 'vitest';

export const TICK = 1000 / 60;
export const holding = (...keys) => new Controls({ keys });

const inputsByTick = (recording) => Array.from(recordedInputs(recording), (seats) => JSON.stringify(seats));
const asRecorded = (hashes) =>
  Object.fromEntries(Object.entries(hashes).map(([name, hash]) => [name, hash.slice(0, 8)]));

/** A small world that notes everything it is told. `rule` runs after each step. */
export function tally(rule = () => {}) {
  return {
    name: 'tally',
    version: '1',
    world: ({ players, restarts }) => ({
      restarts,
      x: Array(players).fill(0),
      presses: Array(players).fill(0),
      seats: [],
      update(step) {
        step.inputs.forEach((input, seat) => {
          if (input.joined) this.seats.push(`${seat} joined at ${step.tick}`);
          if (input.left) this.seats.push(`${seat} left at ${step.tick}`);
          if (input.pressed('tap')) this.presses[seat]++;
          if (input.down('right')) this.x[seat] += 0.125;
        });
        rule(this, step);
      },
    }),
  };
}

/** One room on a simulated network, with the real loop, client and relay. */
export function openTable({ game = tally(), create = { players: 4, seed: 1 }, seed = 0, limits = {} } = {}) {
  let hub;
  const network = new SimulatedNetwork({ seed, relay: (now) => (hub = new Hub({ now, limits })) });
  const room = createRoomId();
  const peers = [];

  /** Connects a peer, which starts its loop when it has caught up. `controls` is given the tick. */
  function connect({
    controls = () => Controls.NONE,
    latency = 0,
    jitter,
    loss,
    fps,
    wrap = (transport) => transport,
    ...options
  } = {}) {
    const line = network.line({ latency, jitter, loss });
    const heard = {
      event: [],
      confirm: [],
      cancel: [],
      status: [],
      progress: [],
      desync: [],
      end: [],
      reset: [],
    };
    const peer = { line, heard, display: network.display(fps), onFrame() {}, loop: undefined };
    peer.match = new Match({
      game,
      room,
      create: peers.length === 0 && create,
      clock: network,
      transport: wrap(line.transport),
      onEvent: (event) => heard.event.push(event),
      onConfirm: (event) => heard.confirm.push(event),
      onCancel: (event) => heard.cancel.push(event),
      onProgress: (fraction) => heard.progress.push(fraction),
      onDesync: (desync) => heard.desync.push(desync),
      onEnd: (end) => heard.end.push(end),
      onReset: () => heard.reset.push(peer.match.tick),
      onStatus(status) {
        heard.status.push(status);
        if (status !== 'playing' || peer.loop) return;
        peer.loop = peer.match.loop(() => controls(peer.match.tick, peer.match));
        peer.stop = startLoop({ ...peer.loop, frameSource: peer.display, render: () => peer.onFrame() });
      },
      ...options,
    });
    peers.push(peer);
    return peer;
  }

  function runUntil(isDone) {
    const deadline = network.now() + 120_000;
    while (!isDone()) {
      if (network.now() > deadline) throw new Error(`Two minutes passed without ${isDone}`);
      network.run(TICK / 4);
    }
  }

  /** Connects a peer and waits until it plays or is refused. */
  function join(options) {
    const peer = connect(options);
    runUntil(() => peer.loop || peer.match.end);
    return peer;
  }

  /** Ends the match, and holds every peer to a plain `drive` of the confirmed inputs. */
  function expectAgreement(among = peers) {
    for (const { match } of among) match.leave();
    const recordings = among.map(({ match }) => match.recording());
    const longest = recordings.reduce((a, b) => (b.ticks > a.ticks ? b : a));
    const wanted = new Set(
      recordings.flatMap(({ ticks, checkpoints }) => [ticks, ...checkpoints.map(([tick]) => tick)]),
    );
    const confirmedInputs = inputsByTick(longest);
    const plain = new Map();
    const events = [];
    let steps = 0;
    drive({
      ...game,
      ...driveRecording(longest),
      onStep(_, world, emitted) {
        if (wanted.has(++steps)) plain.set(steps, hashFields(world));
        events.push(...emitted.map(({ tick, event }) => JSON.stringify([tick, event])));
      },
    });
    among.forEach(({ match, heard }, index) => {
      const { ticks, checkpoints } = recordings[index];
      expect(match.desync).toBeNull();
      expect(inputsByTick(recordings[index])).toEqual(confirmedInputs.slice(0, ticks));
      expect(hashFields(match.world)).toEqual(plain.get(ticks));
      const fields = {};
      for (const [tick, changed] of checkpoints) {
        Object.assign(fields, changed);
        if (tick > 0) expect(fields, `tick ${tick}`).toEqual(asRecorded(plain.get(tick)));
      }
      const ids = (list) => list.map(({ id }) => id).sort((a, b) => a - b);
      expect(ids([...heard.confirm, ...heard.cancel])).toEqual(ids(heard.event));
      expect(events).toEqual(
        expect.arrayContaining(heard.confirm.map(({ tick, event }) => JSON.stringify([tick, event]))),
      );
    });
    return longest;
  }

  return {
    hub,
    network,
    room,
    peers,
    connect,
    join,
    runUntil,
    expectAgreement,
    run: (seconds) => network.run(seconds * 1000),
  };
}
