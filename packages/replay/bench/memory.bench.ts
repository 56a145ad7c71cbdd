// What a timeline really holds when every round builds a large level, and what a day's recording takes to write.
import { Controls } from '@drift/input';
import { meshShape, PhysicsWorld } from '@drift/physics';
import { RecordingWriter, stringifyRecording, Timeline } from '@drift/replay';
import { constant, mulberry32, restart, Session, type Step } from '@drift/sim';
import { report, retainedBytes } from '@tools/bench';

function writeDay(): void {
  const random = mulberry32(1);
  const amount = (): number => random.int(-1024, 1024) / 1024;
  const sticks = Array.from(
    { length: 1009 },
    () => new Controls({ axes: { moveX: amount(), moveY: amount(), aimX: amount(), aimY: amount() } }),
  );
  const game = { name: 'twin-stick', version: '1' };
  const writer = new RecordingWriter({ game, revisions: {}, seed: 0, tickRate: 60, players: 1 });
  for (let tick = 0; tick < 24 * 3600 * 60; tick++) writer.add(sticks[tick % sticks.length]);
  const { length } = stringifyRecording(writer.recording());
  report({ work: 'A day of twin-stick play: its file', value: length / 1e6, unit: 'MB' });
  report({
    work: "The process's peak while writing it",
    value: process.resourceUsage().maxRSS / 1000,
    unit: 'MB',
    atMost: 500,
  });
}

function terrain(side: number): PhysicsWorld {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let z = 0; z <= side; z++) {
    for (let x = 0; x <= side; x++) {
      const at = positions.push(x, (x * z) % 3, z) / 3 - 1;
      if (x < side && z < side) indices.push(at, at + side + 1, at + 1, at + 1, at + side + 1, at + side + 2);
    }
  }
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: meshShape(positions, indices) });
  return physics;
}

function playRounds(work: string, rounds: number, makeLevel: () => object): void {
  const update = ({ tick }: Step): void => void (tick % 60 === 59 && restart());
  const session = new Session({ world: () => ({ level: makeLevel(), update }) });
  const before = retainedBytes();
  const timeline = new Timeline(session);
  while (session.restarts < rounds) timeline.advance(Controls.NONE);
  report({ work, value: (retainedBytes() - before) / 1e6, unit: 'MB', atMost: 64 });
  report({ work: 'Its own estimate', value: timeline.byteLength / 1e6, unit: 'MB', atMost: 64 });
}

writeDay();
playRounds('A timeline over 400 rounds with a mesh of 20,000 triangles', 400, () => terrain(100));
playRounds('Over 300 rounds with 1 MB of constant', 300, () => constant(new Uint8Array(1e6)));
