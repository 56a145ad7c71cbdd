import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { Hub } from '@drift/relay/hub';
import { driveRecording, Playback, parseRecording, recordedInputs, stringifyRecording } from '@drift/replay';
import { drive, hashFields } from '@drift/sim';
import { expect } from 'vitest';

export const TICK = 1000 / 60;
export const holding = (...keys) => new Controls({ keys });

const inputsByTick = (recording) => Array.from(recordedInputs(recording), (seats) => JSON.stringify(seats));
const isFromSave = ({ start, jumps }) => Boolean(start || jumps);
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

/** The same, with a registry, so that it can be saved. */
export const savedTally = (rule) => ({ ...tally(rule), registry: {} });

/** A stick that moves in every tick, so that no prediction of it holds. */
export const stick = (tick) =>
  new Controls({ keys: tick % 2 ? ['right'] : [], axes: { x: (tick % 128) / 128 } });

/** Changes a peer's world behind its back, in every step until a changed tick is final. */
export function corrupt({ match, machine }, change = (world) => Object.assign(world, { stray: 1 })) {
  const { stepped } = machine;
  const until = match.tick;
  machine.stepped = () => {
    stepped();
    if (match.confirmedTick > until) machine.stepped = stepped;
    else change(match.world);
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
    stepMs,
    drawMs = 0,
    wrap = (transport) => transport,
    ...options
  } = {}) {
    const machine = network.machine({ stepMs });
    const line = machine.line({ latency, jitter, loss });
    const heard = {
      event: [],
      confirm: [],
      cancel: [],
      status: [],
      progress: [],
      desync: [],
      end: [],
      reset: [],
      heal: [],
      giveUp: [],
      tooSlow: [],
      comings: [],
    };
    const peer = {
      line,
      heard,
      machine,
      frames: 0,
      display: machine.display(fps),
      onFrame() {},
      loop: undefined,
    };
    peer.match = new Match({
      game,
      room,
      create: peers.length === 0 && create,
      clock: machine,
      transport: wrap(line.transport),
      onEvent: (event) => heard.event.push(event),
      onConfirm: (event) => heard.confirm.push(event),
      onCancel: (event) => heard.cancel.push(event),
      onProgress: (fraction) => heard.progress.push(fraction),
      onDesync: (desync) => heard.desync.push(desync),
      onHeal: () => heard.heal.push(network.now()),
      onGiveUp: (message) => heard.giveUp.push(message),
      onTooSlow: (isTooSlow) => heard.tooSlow.push(isTooSlow),
      onJoin: (seat) => heard.comings.push(`${seat} joined`),
      onLeave: (seat) => heard.comings.push(`${seat} left`),
      onEnd: (end) => heard.end.push(end),
      onReset: () => heard.reset.push(peer.match.tick),
      onStatus(status) {
        heard.status.push(status);
        if ((status !== 'playing' && status !== 'lobby') || peer.loop) return;
        peer.loop = peer.match.loop(() => controls(peer.match.tick, peer.match));
        const render = () => {
          machine.spend(drawMs);
          peer.frames++;
          peer.onFrame();
        };
        peer.stop = startLoop({ ...peer.loop, frameSource: peer.display, render });
      },
      ...options,
    });
    peers.push(peer);
    return peer;
  }

  function runUntil(isDone) {
    const deadline = network.now() + 120_000;
    while (!isDone()) {
      if (network.now() > deadline) {
        const states = peers.map(
          ({ match }) => `${match.end?.message ?? match.status} at ${match.confirmedTick}`,
        );
        throw new Error(`Two minutes passed, with ${states.join(', ')}`);
      }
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
    // Those who loaded a checkpoint go first, so that the others' inputs cover theirs.
    const late = among.filter(({ match }) => isFromSave(match.recording()));
    for (const { match } of late) match.leave();
    const end = Math.max(0, ...late.map(({ match }) => match.confirmedTick));
    runUntil(() =>
      among.some(({ match }) => match.confirmedTick >= end && !late.some((peer) => peer.match === match)),
    );
    for (const { match } of among) match.leave();
    const recordings = among.map(({ match }) => match.recording());
    const longest = recordings
      .filter((recording) => !isFromSave(recording))
      .reduce((a, b) => (b.ticks > a.ticks ? b : a));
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
      const { start = 0, ticks, checkpoints } = recordings[index];
      expect(match.desync).toBeNull();
      expect(inputsByTick(recordings[index])).toEqual(confirmedInputs.slice(start, ticks));
      expect(hashFields(match.world)).toEqual(plain.get(ticks));
      const fields = {};
      for (const [tick, changed] of checkpoints) {
        for (const [name, hash] of Object.entries(changed)) {
          if (hash === null) delete fields[name];
          else fields[name] = hash;
        }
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

  /** Ends the match, and holds every peer to the others and to a replay of its own recording. */
  function expectSameWorld(among = peers) {
    const tick = Math.min(...among.map(({ match }) => match.confirmedTick));
    for (const { match } of among) match.leave();
    const hashes = among.map(({ match }) => {
      const playback = new Playback(game, parseRecording(stringifyRecording(match.recording())));
      let hash;
      for (;;) {
        if (playback.session.tick === tick) hash = playback.session.hash();
        if (playback.done) break;
        playback.advance();
      }
      expect(playback.mismatch).toBeFalsy();
      expect(hashFields(playback.session.world)).toEqual(hashFields(match.world));
      return hash;
    });
    expect(hashes).toEqual(hashes.map(() => expect.any(String)));
    expect(new Set(hashes).size).toBe(1);
  }

  return {
    get hub() {
      return hub;
    },
    network,
    room,
    peers,
    connect,
    join,
    runUntil,
    expectAgreement,
    expectSameWorld,
    run: (seconds) => network.run(seconds * 1000),
  };
}
