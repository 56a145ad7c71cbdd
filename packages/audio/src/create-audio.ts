import { checkRange, copyPoint, type Point } from './check.js';
import { connectLimited } from './limiter.js';
import type { Sound } from './sound.js';
import { createVoice, glide, type Playback, type PlayOptions, type Voice } from './voice.js';

/** A game's mixer: voices feed volume groups, which feed the speakers through a limiter. */
export interface GameAudio {
  /** Gain of everything. Starts at 1. */
  volume: number;
  /** Silences everything, and keeps the volumes. Sounds run on unheard. */
  muted: boolean;
  /** Whether the device is open: false before the first gesture, in an interruption, and with no audio. */
  readonly running: boolean;
  /**
   * Plays a sound. While the device is not running a loop waits for it, and any other sound is
   * dropped after a quarter of a second. Past 64 sounds at once, loops aside, the oldest stops.
   */
  play(sound: Sound, options?: PlayOptions): Voice;
  /**
   * Places the ears, usually at the camera. They start at the origin, facing −Z. `up` defaults to +Y,
   * or to −Z when they face straight down, as a camera's does.
   */
  setListener(position: ArrayLike<number>, forward: ArrayLike<number>, up?: ArrayLike<number>): void;
  /** A group's gain, 1 until set. */
  groupVolume(group: string): number;
  /** Sets the gain of a group's sounds, playing and to come. */
  setGroupVolume(group: string, volume: number): void;
  /** Stops every sound, or those of one group. */
  stopAll(group?: string): void;
  /** Closes the device and removes every listener. Later calls are silent. */
  dispose(): void;
}

/** For each mixer, how music joins it. */
export const mixers = /* @__PURE__ */ new WeakMap<GameAudio, (playback: Playback) => void>();

const MAX_VOICES = 64;
/** Browsers differ in which gesture may open the device, and in when an interruption is over. */
const WAKE_EVENTS = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown', 'focus', 'visibilitychange'];

/**
 * Creates a mixer. It opens the device at the first gesture and again after an interruption.
 * Where there is no Web Audio it is silent, and checks its arguments all the same.
 *
 * @param offline Plays into this context in place of the device, as for a video's sound.
 */
export function createAudio(offline?: OfflineAudioContext): GameAudio {
  const voices = new Set<Playback>();
  const groupVolumes = new Map<string, number>();
  const groupNodes = new Map<string, GainNode>();
  const lifetime = new AbortController();
  let context: AudioContext | undefined;
  let master: GainNode | undefined;
  let ears: [position: Point, forward: Point, up: Point] | undefined;
  let volume = 1;
  let muted = false;

  const masterGain = (): number => (muted ? 0 : volume);
  const groupVolume = (group: string): number => groupVolumes.get(group) ?? 1;

  // Firefox has only these methods, not the listener's AudioParams.
  function placeEars(): void {
    if (!ears) return;
    context?.listener.setPosition(...ears[0]);
    context?.listener.setOrientation(...ears[1], ...ears[2]);
  }

  /** Forgets the voices that are over, and starts those that wait. */
  function settle(): void {
    for (const voice of voices) {
      if (!voice.playing) voices.delete(voice);
      else if (master && context && (offline || context.state === 'running')) {
        const node = groupNodes.get(voice.group) ?? new GainNode(context, { gain: groupVolume(voice.group) });
        groupNodes.set(voice.group, node);
        node.connect(master);
        voice.connect(context, node);
      }
    }
  }

  function wake(): void {
    // Opening the device before a gesture only earns a warning in the console.
    if (offline || lifetime.signal.aborted || globalThis.navigator?.userActivation?.hasBeenActive === false)
      return;
    if (!context || context.state === 'closed') {
      try {
        context = new AudioContext();
      } catch {
        return; // No Web Audio, or no device.
      }
      master = new GainNode(context, { gain: masterGain() });
      connectLimited(master);
      groupNodes.clear();
      placeEars();
      context.onstatechange = () => {
        // An effect cut off by an interruption must not finish long after its cause.
        if (context?.state !== 'running') for (const voice of voices) if (!voice.waits) voice.stop();
        settle();
      };
    }
    // A refusal means "not yet": the next event tries again.
    if (context.state !== 'running') context.resume().catch(() => {});
  }

  function add(voice: Playback): void {
    if (lifetime.signal.aborted) voice.stop();
    voices.add(voice);
    // The gesture may have come before createAudio, or from a gamepad, which fires no event.
    wake();
    settle();
  }

  function onWakeEvent(): void {
    wake();
    // Safari starts a stream only inside a gesture.
    settle();
  }
  for (const type of WAKE_EVENTS) {
    globalThis.addEventListener?.(type, onWakeEvent, {
      capture: true,
      passive: true,
      signal: lifetime.signal,
    });
  }

  const audio: GameAudio = {
    get volume() {
      return volume;
    },
    set volume(value) {
      volume = checkRange('volume', value);
      glide(master, master?.gain, masterGain());
    },
    get muted() {
      return muted;
    },
    set muted(value) {
      muted = value;
      glide(master, master?.gain, masterGain());
    },
    get running() {
      return context?.state === 'running';
    },
    play(sound, options = {}) {
      const voice = createVoice(sound, options);
      const effects = [...voices].filter((other) => other.playing && !other.waits);
      if (effects.length >= MAX_VOICES) effects[0].stop();
      add(voice);
      return voice;
    },
    setListener(position, forward, up = forward?.[0] || forward?.[2] ? [0, 1, 0] : [0, 0, forward?.[1]]) {
      ears = [
        copyPoint('setListener: position', position),
        copyPoint('setListener: forward', forward),
        copyPoint('setListener: up', up),
      ];
      placeEars();
    },
    groupVolume,
    setGroupVolume(group, value) {
      groupVolumes.set(group, checkRange('setGroupVolume: volume', value));
      const node = groupNodes.get(group);
      glide(node, node?.gain, value);
    },
    stopAll(group) {
      for (const voice of voices) if (group === undefined || voice.group === group) voice.stop();
    },
    dispose() {
      audio.stopAll();
      for (const voice of voices) voice.close?.();
      voices.clear();
      lifetime.abort();
      if (!offline) context?.close().catch(() => {});
      context = master = undefined;
    },
  };
  if (offline) {
    context = offline as BaseAudioContext as AudioContext;
    master = new GainNode(offline);
    connectLimited(master);
  }
  mixers.set(audio, add);
  return audio;
}
