import { Fader } from './fader.js';
import { isOffline } from './offline-music.js';
import { type MusicSource, openTrack, type TrackSource } from './track-source.js';
import { glide, type Playback } from './voice.js';

export interface TrackOptions {
  readonly group: string;
  readonly volume: number;
  readonly loop: boolean;
  readonly from: number;
  readonly fade: number;
  /** Called when it is first heard, or when it ends without having been. */
  onSettled(isHeard: boolean, problem?: string): void;
}

/** An offline context is suspended between the frames of a video, and goes on after each. */
const isAdvancing = (context: BaseAudioContext): boolean => context.state === 'running' || isOffline(context);

/** One playing of a piece of music. It waits for the device, and outlives it. */
export class Track implements Playback {
  readonly waits = true;
  readonly group: string;
  playing = true;
  readonly #source: MusicSource;
  readonly #options: TrackOptions;
  #volume: number;
  #isHeard = false;
  #isLeaving = false;
  #chain: { source: TrackSource; level: GainNode; fader: Fader } | undefined;

  constructor(source: MusicSource, options: TrackOptions) {
    this.#source = source;
    this.#options = options;
    this.#volume = options.volume;
    this.group = options.group;
  }

  /** Whether it has neither ended nor begun to fade out. */
  get isStaying(): boolean {
    return this.playing && !this.#isLeaving;
  }

  get time(): number {
    return this.#chain?.source.time ?? this.#options.from;
  }

  connect(context: AudioContext, output: AudioNode): void {
    const isNewDevice = this.#chain?.level.context !== context;
    if (isNewDevice && this.#isLeaving) this.#end();
    else if (isNewDevice) {
      const { time } = this;
      const { loop, fade, onSettled } = this.#options;
      this.#chain?.source.close();
      const fader = new Fader(context);
      let hasStarted = false;
      const source = openTrack(this.#source, context, {
        loop,
        from: time,
        onStart: () => {
          if (hasStarted) return;
          hasStarted = true;
          fader.fade(1, this.#isHeard ? 0 : fade);
          if (this.#isHeard) return;
          this.#isHeard = true;
          onSettled(true);
        },
        onEnd: () => this.#end(),
        onError: (problem) => this.#end(problem),
      });
      const level = new GainNode(context, { gain: this.#volume });
      source.node.connect(level).connect(fader.node).connect(output);
      this.#chain = { source, level, fader };
    }
    this.#chain?.source.play();
  }

  setVolume(volume: number): void {
    if (volume === this.#volume) return;
    this.#volume = volume;
    glide(this.#chain?.level, this.#chain?.level.gain, volume);
  }

  stop(fade = 0): void {
    const fader = this.#chain?.fader;
    if (!fader || !this.#isHeard || !isAdvancing(fader.node.context)) {
      this.#end();
      return;
    }
    this.#isLeaving = true;
    // A silent node is a timer on the device's clock, which a hidden tab does not slow.
    const timer = new ConstantSourceNode(fader.node.context, { offset: 0 });
    timer.onended = () => this.#end();
    timer.connect(fader.node);
    timer.start();
    timer.stop(fader.fade(0, fade));
  }

  close(): void {
    this.#end();
  }

  #end(problem?: string): void {
    if (!this.playing) return;
    this.playing = false;
    this.#chain?.source.close();
    this.#chain?.fader.node.disconnect();
    this.#chain = undefined;
    if (!this.#isHeard) this.#options.onSettled(false, problem);
  }
}
