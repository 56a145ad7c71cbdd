import { Controls } from '@drift/input';
import { parseRecording, Recorder, record, stringifyRecording, verifyRecording } from '@drift/replay';
import { drive, mulberry32, Session } from '@drift/sim';
import { interleave, report } from '@tools/bench';
import { bot } from '../src/bot/bot.js';
import { firstGame } from '../src/rules/index.js';

const TEN_MINUTES = 600;

const botInputs: Controls[] = [];
drive({
  ...firstGame,
  seconds: TEN_MINUTES,
  controls: (_, world) => botInputs[botInputs.push(bot(world)) - 1],
});

/** A busy hand on the keyboard: one of the five keys goes down or up six times a second. */
function busyKeyboard(): Controls[] {
  const random = mulberry32(1);
  const isDown = [0, 0, 0, 0, 0];
  let controls = Controls.NONE;
  return Array.from({ length: TEN_MINUTES * 60 }, () => {
    if (random() >= 6 / 60) return controls;
    isDown[random.int(0, 4)] ^= 1;
    const [x, y] = [isDown[0] - isDown[1], isDown[2] - isDown[3]];
    const scale = x && y ? 181 / 256 : 1;
    controls = new Controls({
      keys: isDown[4] ? ['jump'] : [],
      axes: { moveX: x * scale, moveY: y * scale },
    });
    return controls;
  });
}

// A turn is a whole minute, so that it holds the checkpoints in their true proportion.
const minute = botInputs.slice(0, 3600);
function play(isRecorded: boolean): void {
  const session = new Session(firstGame);
  if (isRecorded) new Recorder(session, firstGame);
  for (const controls of minute) session.advance(controls);
}
const times = interleave(
  { recorded: () => play(true), plain: () => play(false) },
  { warmUp: 20, rounds: 150 },
);
report({
  work: 'First game: mean step while recording',
  value: times.recorded / minute.length,
  unit: 'µs',
  peer: { name: 'not recording', value: times.plain / minute.length },
  atMost: 1.1,
});

const plays = [
  { player: 'busy keyboard play', inputs: busyKeyboard() },
  { player: 'the bot', inputs: botInputs },
];
for (const { player, inputs } of plays) {
  const text = stringifyRecording(record(firstGame, inputs));
  report({ work: `Ten minutes of ${player}: file size`, value: text.length / 1000, unit: 'kB', atMost: 200 });
  const start = performance.now();
  const { ok, message } = verifyRecording(firstGame, parseRecording(text));
  const seconds = (performance.now() - start) / 1000;
  if (!ok) throw new Error(message);
  report({ work: `Ten minutes of ${player}: open and verify`, value: seconds, unit: 's', atMost: 3 });
}
