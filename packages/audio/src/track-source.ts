import { decodeMusic, isOffline } from './offline-music.js';
import { bufferOf, type Sound } from './sound.js';

/** A piece of music: the URL of a file to stream, a `Blob`, or a sound in memory. */
export type MusicSource = string | URL | Blob | Sound;

/** A piece of music as it plays in one context. */
export interface TrackSource {
  readonly node: AudioNode;
  /** Seconds from the piece's start. */
  readonly time: number;
  /** Starts it, or goes on after the browser has refused or paused it. */
  play(): void;
  /** Frees it, and ends its download. */
  close(): void;
}

export interface TrackSetup {
  readonly loop: boolean;
  readonly from: number;
  onStart(): void;
  onEnd(): void;
  onError(reason: string): void;
}

export function openTrack(source: MusicSource, context: AudioContext, setup: TrackSetup): TrackSource {
  if (typeof source === 'object' && 'sampleRate' in source) return playFromMemory(source, context, setup);
  return (isOffline(context) ? playWhenDecoded : stream)(source, context, setup);
}

function playWhenDecoded(source: string | URL | Blob, context: AudioContext, setup: TrackSetup): TrackSource {
  const node = new GainNode(context);
  let decoded: TrackSource | undefined;
  let isClosed = false;
  const start = (sound: Sound): void => {
    if (isClosed) return;
    decoded = playFromMemory(sound, context, setup);
    decoded.node.connect(node);
    decoded.play();
  };
  decodeMusic(source, context, start, ({ message }) => setup.onError(message));
  return {
    node,
    get time() {
      return decoded?.time ?? setup.from;
    },
    play() {},
    close() {
      isClosed = true;
      decoded?.close();
    },
  };
}

function playFromMemory(
  sound: Sound,
  context: AudioContext,
  { loop, from, onStart, onEnd }: TrackSetup,
): TrackSource {
  const buffer = bufferOf(sound, context);
  const node = new AudioBufferSourceNode(context, { buffer, loop });
  const zero = context.currentTime - from;
  node.onended = onEnd;
  node.start(0, loop ? from % buffer.duration : from);
  return {
    node,
    get time() {
      return (context.currentTime - zero) % buffer.duration;
    },
    play: onStart,
    close() {
      node.onended = null;
      node.stop();
    },
  };
}

function stream(source: string | URL | Blob, context: AudioContext, setup: TrackSetup): TrackSource {
  const url = source instanceof Blob ? URL.createObjectURL(source) : String(source);
  // Without `crossOrigin`, a file from another site would play as silence, with no error.
  const element = Object.assign(new Audio(), { crossOrigin: 'anonymous', loop: setup.loop, src: url });
  element.currentTime = setup.from;
  element.onplaying = setup.onStart;
  element.onended = setup.onEnd;
  element.onerror = () =>
    setup.onError(
      'it is missing, damaged, in a format that this browser lacks, or on a site that sends no CORS header',
    );
  return {
    node: new MediaElementAudioSourceNode(context, { mediaElement: element }),
    get time() {
      return element.currentTime;
    },
    play() {
      // A refusal means "not yet", and a bad file is reported by its event.
      if (element.paused) element.play().catch(() => {});
    },
    close() {
      element.onplaying = element.onended = element.onerror = null;
      element.removeAttribute('src');
      element.load();
      if (source instanceof Blob) URL.revokeObjectURL(url);
    },
  };
}
