import { refuseNearMisses } from '@tools/options';
import { checkRange, copyPoint, type Point } from './check.js';
import { bufferOf, checkSound, type Sound } from './sound.js';

/** How to play a sound. */
export interface PlayOptions {
  /** Gain, where 1 is as recorded. Default 1. */
  volume?: number;
  /** Speed and pitch: 2 is an octave up. Default 1. */
  rate?: number;
  /** Repeats until stopped. Default false. */
  loop?: boolean;
  /** The volume group; any name will do. Default `'effects'`. */
  group?: string;
  /** Where the sound is in the world. Without it, it is heard alike from everywhere. */
  position?: ArrayLike<number>;
  /** Metres within which a placed sound is at full volume; beyond, it falls as 1 / distance. Default 5. */
  radius?: number;
}

/** One playing of a sound. Its methods are harmless once it has ended. */
export interface Voice {
  /** False once it has ended, been stopped or been dropped. */
  readonly playing: boolean;
  /** Ends it, with a fade just long enough to avoid a click. */
  stop(): void;
  /** Changes its gain. */
  setVolume(volume: number): void;
  /** Changes its speed and pitch. */
  setRate(rate: number): void;
  /** Moves a sound that was played with a `position`. */
  setPosition(position: ArrayLike<number>): void;
}

/** What the mixer needs of a voice or a piece of music, which may have to wait for the device. */
export interface Playback extends Pick<Voice, 'playing' | 'stop'> {
  readonly group: string;
  /** Whether it waits for the device, and goes on after an interruption. */
  readonly waits: boolean;
  /** Starts the sound in a running context, unless it already plays there. */
  connect(context: AudioContext, output: AudioNode): void;
  /** Frees at once whatever closing the device would not. */
  close?(): void;
}

const OPTION_NAMES = ['volume', 'rate', 'loop', 'group', 'position', 'radius'];
/** Long enough for a device to open after the gesture that caused the sound, too short to be heard as late. */
const PATIENCE_MS = 250;
const GLIDE_SECONDS = 0.005;

/** Moves a parameter quickly but smoothly, since a jump is heard as a click. */
export function glide(node: AudioNode | undefined, parameter: AudioParam | undefined, value: number): void {
  if (node) parameter?.setTargetAtTime(value, node.context.currentTime, GLIDE_SECONDS);
}

export function createVoice(sound: Sound, options: PlayOptions): Voice & Playback {
  checkSound('play', sound);
  refuseNearMisses('play', options, OPTION_NAMES);
  const { loop = false, group = 'effects', position, radius = 5 } = options;
  let { volume = 1, rate = 1 } = options;
  checkRange('play: volume', volume);
  checkRange('play: rate', rate, 0.01);
  checkRange('play: radius', radius, 0.01, 1e6);
  let place: Point | undefined = position && copyPoint('play: position', position);
  const deadline = performance.now() + PATIENCE_MS;
  let ended = false;
  let source: AudioBufferSourceNode | undefined;
  let level: GainNode | undefined;
  let panner: PannerNode | undefined;

  return {
    group,
    waits: loop,
    get playing() {
      return !ended && (loop || !!source || performance.now() < deadline);
    },
    connect(context, output) {
      if (source?.context === context) return;
      source = new AudioBufferSourceNode(context, {
        buffer: bufferOf(sound, context),
        loop,
        playbackRate: rate,
      });
      level = source.connect(new GainNode(context, { gain: volume })) as GainNode;
      if (place) {
        panner = level.connect(new PannerNode(context, { refDistance: radius })) as PannerNode;
        panner.setPosition(...place);
      }
      const last = panner ?? level;
      last.connect(output);
      source.onended = () => {
        ended = true;
        last.disconnect();
      };
      source.start();
    },
    stop() {
      if (ended) return;
      ended = true;
      glide(level, level?.gain, 0);
      source?.stop(source.context.currentTime + 8 * GLIDE_SECONDS);
    },
    setVolume(value) {
      volume = checkRange('setVolume: volume', value);
      if (!ended) glide(level, level?.gain, volume);
    },
    setRate(value) {
      rate = checkRange('setRate: rate', value, 0.01);
      glide(source, source?.playbackRate, rate);
    },
    setPosition(value) {
      if (!place) throw new Error('setPosition: the sound was played without a position');
      place = copyPoint('setPosition: position', value);
      panner?.setPosition(...place);
    },
  };
}
