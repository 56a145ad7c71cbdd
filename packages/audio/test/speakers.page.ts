// Real Web Audio, with a meter on each of the two speakers.
import { createAudio, createMusic, loadSound, synthesize } from '@drift/audio';

const contexts = [];
let meters = [];

globalThis.AudioContext = class extends AudioContext {
  #tap = new GainNode(this, { channelCount: 2, channelCountMode: 'explicit' });

  constructor() {
    super();
    contexts.push(this);
    const splitter = this.#tap.connect(new ChannelSplitterNode(this, { numberOfOutputs: 2 }));
    meters = [0, 1].map((side) => splitter.connect(new AnalyserNode(this, { fftSize: 1024 }), side));
    this.#tap.connect(super.destination);
  }

  get destination() {
    return this.#tap;
  }
};

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(condition) {
  while (!condition()) await sleep(5);
}

/** The left and right levels, once the device has played on long enough for any change to settle. */
async function levels() {
  await until(() => audio.running);
  const context = contexts.at(-1);
  const settled = context.currentTime + 0.09;
  await until(() => context.currentTime > settled);
  return meters.map((meter) => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.round(100 * Math.max(...samples.map(Math.abs))) / 100;
  });
}

/** The left speaker's last two thirds of a second, once `seconds` have been played. */
async function listen(seconds) {
  const context = contexts.at(-1);
  const meter = context.destination.connect(new AnalyserNode(context, { fftSize: 32_768 }));
  const end = context.currentTime + seconds;
  await until(() => context.currentTime > end);
  const samples = new Float32Array(meter.fftSize);
  meter.getFloatTimeDomainData(samples);
  context.destination.disconnect(meter);
  return samples;
}

const steady = (seconds) => ({
  sampleRate: 48_000,
  channels: [new Float32Array(48_000 * seconds).fill(0.5)],
});
const audio = createAudio();

Object.assign(globalThis, {
  audio,
  contexts,
  levels,
  until,
  sleep,
  steady,
  loadSound,
  synthesize,
  createMusic,
  listen,
});

// Anything that a test evaluates counts as a gesture, so what must happen before one happens here.
globalThis.early = {
  loop: audio.play(steady(1), { loop: true, volume: 0.5 }),
  effect: audio.play(steady(30)),
};
await sleep(300);
globalThis.early.contexts = contexts.length;
console.log('waiting for a gesture');
