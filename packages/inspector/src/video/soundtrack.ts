import type { View } from '@drift/sim';

export const SAMPLE_RATE = 48_000;
export const CHANNELS = 2;

/** It follows the world as a view does. */
export interface FilmedSound<W> extends Partial<View<W>> {
  /** Awaited before each frame's sound is rendered, for what is still loading. */
  settled?(): Promise<unknown>;
}

/** Plays a game's sound into `context`, beside the `view` that is being filmed. */
export type CreateSound<W> = (
  context: OfflineAudioContext,
  view: View<W>,
) => FilmedSound<W> | Promise<FilmedSound<W>>;

/** Sound that is rendered a frame at a time, so that it is in step with the picture however slow the machine is. */
export class Soundtrack {
  readonly context: OfflineAudioContext;
  #rendering: Promise<AudioBuffer> | undefined;

  /** Firefox cannot stop an offline context on its way. */
  static get isPossible(): boolean {
    return 'suspend' in OfflineAudioContext.prototype;
  }

  constructor(seconds: number) {
    this.context = new OfflineAudioContext(CHANNELS, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  }

  /** Renders up to a time, from which whatever is played next is heard. */
  async runTo(seconds: number): Promise<void> {
    await Promise.all([this.context.suspend(seconds), this.#run()]);
  }

  async finish(): Promise<AudioBuffer> {
    await this.#run();
    return this.#rendering as Promise<AudioBuffer>;
  }

  async #run(): Promise<void> {
    if (this.#rendering) await this.context.resume();
    else this.#rendering = this.context.startRendering();
  }
}
