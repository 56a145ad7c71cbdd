// Real clients and relay logic on a simulated network. Each measured client has a machine of its own, which
// is charged the real time of its work or else a given time for each step, and a display of 60 Hz.
import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, type MatchOptions, SimulatedNetwork } from '@drift/net';
import { type Body, boxShape, PhysicsWorld } from '@drift/physics';
import { Hub, InputLog } from '@drift/relay/hub';
import { record, stringifyRecording } from '@drift/replay';
import { type Game, Session, type Step, stateRevisions, TrackedArray } from '@drift/sim';
import { saveGame } from '@drift/sim/save';
import { report } from '@tools/bench';
import { ScriptedRoom, stickAt } from '../../relay/bench/scripted-room.js';

const TICK_MS = 1000 / 60;
const realTime = () => performance.now();

/** 200 crates that never sleep, in stacks of two. Each player pushes one about. */
class Yard {
  readonly physics = new PhysicsWorld();
  readonly crates: Body[];

  constructor() {
    this.physics.addBody({ type: 'static', shape: boxShape(60, 0.5, 60), position: [0, -0.5, 0] });
    const shape = boxShape(0.5, 0.5, 0.5);
    this.crates = Array.from({ length: 200 }, (_, index) => {
      const position: [number, number, number] = [
        2 * (index % 10),
        0.5 + Math.floor(index / 100),
        2 * (Math.floor(index / 10) % 10),
      ];
      return this.physics.addBody({ type: 'dynamic', shape, position, mass: 10, canSleep: false });
    });
  }

  update({ inputs, dt }: Step): void {
    inputs.forEach((input, seat) => {
      this.crates[13 * seat].applyForce(200 * input.axis('moveX'), 0, 200 * input.axis('moveY'));
    });
    this.physics.step(dt);
  }
}

class Voxels {
  readonly cells = new TrackedArray(Uint8Array, 256 * 256 * 256);

  update({ tick, input }: Step): void {
    this.cells.set((tick * 104_729) % this.cells.length, 128 + 100 * input.axis('moveX'));
  }
}

const yard: Game = { name: 'yard', version: '1', registry: { Yard }, world: () => new Yard() };
const voxels: Game = { name: 'voxels', version: '1', registry: { Voxels }, world: () => new Voxels() };
const empty: Game = { name: 'empty', version: '1', registry: {}, world: () => ({ update() {} }) };

interface Seated extends Pick<MatchOptions, 'game' | 'room' | 'create' | 'token'> {
  ping: number;
  stepMs?: number;
}

/** Joins, and then plays on a stick. */
function seat(network: SimulatedNetwork, { ping, stepMs, ...options }: Seated) {
  const machine = network.machine(stepMs === undefined ? { realTime } : { stepMs });
  const connectedAt = network.now();
  const match = new Match({
    ...options,
    clock: machine,
    transport: machine.line({ latency: ping / 2, jitter: 4 }).transport,
  });
  while (match.status !== 'playing') {
    if (match.end) throw match.end;
    network.run(1);
  }
  const player = {
    match,
    joinMs: machine.now() - connectedAt,
    frames: [] as { workMs: number; delay: number }[],
  };
  const loop = match.loop(() => new Controls(stickAt(match.tick, match.seat ?? 0)));
  let startedAt = 0;
  startLoop({
    ...loop,
    shouldSimulate() {
      startedAt = machine.now();
      return loop.shouldSimulate();
    },
    render: () => player.frames.push({ workMs: machine.now() - startedAt, delay: match.inputDelay }),
    frameSource: machine.display(),
  });
  return player;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A room of scripted players, with `free` seats for real ones. */
function scriptedRoom(game: Game, players: number, free: number) {
  let hurriedMs = 0;
  let hub!: Hub;
  const network = new SimulatedNetwork({ relay: (now) => (hub = new Hub({ now: () => hurriedMs + now() })) });
  const revisions = Object.entries(stateRevisions(new Session(game).world)).map((entry) => entry.join(' '));
  const setup = {
    players,
    seed: 0,
    hashInterval: 1,
    engine: revisions.sort().join(', '),
    lobby: 0,
    start: null,
  };
  const room = new ScriptedRoom(hub, game.name, setup, players - free);
  return {
    network,
    room,
    hurry(seconds: number): void {
      for (let tick = 0; tick < 60 * seconds; tick++) {
        room.step();
        hurriedMs += TICK_MS;
        hub.update();
      }
    },
    keepPlaying(): void {
      const step = () => {
        network.after(TICK_MS, step);
        room.step();
      };
      step();
    },
  };
}

/** Scripted players pass the time. Two real ones take over their seats from a real save, and then a third joins. */
function joinAfter(seconds: number): number {
  const { network, room, hurry, keepPlaying } = scriptedRoom(yard, 3, 1);
  hurry(seconds - 21);
  room.stateAt = (tick) => {
    const from = { tick, restarts: 0, carry: undefined, controls: [Controls.NONE, Controls.NONE, null] };
    const session = new Session({ ...yard, players: 3, from });
    return { hash: session.hash(), save: Buffer.from(saveGame(session, yard)).toString('base64') };
  };
  hurry(12);
  keepPlaying();
  const place = { game: yard, room: room.id, ping: 100 };
  const players = room.tokens.map((token) => seat(network, { ...place, token }));
  network.run(8000);
  const joiner = seat(network, place);
  network.run(1000);
  if ([...players, joiner].some(({ match }) => match.desync || match.end))
    throw new Error('The joiner is not in the same world');
  return joiner.joinMs / 1000;
}

function reportJoining(): void {
  const [minute, hours] = [joinAfter(60), joinAfter(4 * 3600)];
  const work = '200 awake crates, at a ping of 100 ms';
  report({ work: `Joining after 1 minute, ${work}`, value: minute, unit: 's', atMost: 1.5 });
  report({ work: `Joining after 4 hours, ${work}`, value: hours, unit: 's', atMost: 1.5 });
}

/** One real player among scripted ones on sticks. Checkpoints are left to it. */
function reportTickCost(work: string, game: Game, players: number): void {
  const { network, room, keepPlaying } = scriptedRoom(game, players, 1);
  room.isVoting = false;
  keepPlaying();
  const { match, frames } = seat(network, { game, room: room.id, ping: 100 });
  network.run(4000);
  frames.length = 0;
  network.run(12_000);
  const times = frames.map(({ workMs }) => workMs);
  report({
    work: `${work}: a frame online`,
    value: mean(times),
    unit: 'ms',
    peer: { name: 'one step', value: match.stepMs },
  });
  report({ work: `${work}: the longest frame`, value: Math.max(...times), unit: 'ms' });
  report({
    work: `${work}: frames a second, checkpoints included`,
    value: times.length / 12,
    unit: '/s',
    atLeast: 55,
  });
}

function reportFrameRate(stepMs: number, ping: number): void {
  const network = new SimulatedNetwork({ relay: (now) => new Hub({ now }) });
  const place = { game: empty, room: createRoomId(), ping, stepMs };
  const players = [0, 1, 2].map((index) =>
    seat(network, { ...place, create: index === 0 && { players: 3 } }),
  );
  network.run(4000);
  for (const { frames } of players) frames.length = 0;
  network.run(8000);
  const work = `Three on sticks, a step of ${stepMs} ms, a ping of ${ping} ms`;
  report({
    work: `${work}: frames a second`,
    value: mean(players.map(({ frames }) => frames.length / 8)),
    unit: '/s',
    atLeast: 55,
  });
  report({
    work: `${work}: input delay`,
    value: mean(players.flatMap(({ frames }) => frames.map(({ delay }) => delay))),
    unit: 'ticks',
  });
}

function reportLogSize(): void {
  const inputs = Array.from({ length: 18_000 }, (_, tick) =>
    [0, 1].map((player) => new Controls(stickAt(tick, player))),
  );
  const log = new InputLog(0);
  for (const [tick, seats] of inputs.entries())
    log.append(
      tick + 1,
      seats.map((held, seat) => [tick, seat, JSON.stringify(held)]),
    );
  const recording = stringifyRecording(record({ ...empty, players: 2 }, inputs));
  report({
    work: "A relay's log of 5 minutes of two sticks",
    value: log.byteLength / 1e3,
    unit: 'kB',
    peer: { name: 'its recording', value: recording.length / 1e3 },
    atMost: 1,
  });
}

reportJoining();
reportTickCost('200 awake crates, 8 players on sticks, a ping of 100 ms', yard, 8);
reportTickCost('A tracked grid of 256³ bytes with an edit a tick, 2 players on sticks', voxels, 2);
for (const stepMs of [0.1, 1, 2, 4, 8, 12]) for (const ping of [30, 100, 200]) reportFrameRate(stepMs, ping);
reportLogSize();
