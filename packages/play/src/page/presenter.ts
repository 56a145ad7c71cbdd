import type { GameAudio } from '@drift/audio';
import type { EventOf, Point, View, World } from '@drift/sim';
import { check } from '../check.js';
import type { Layer, Parts } from '../options.js';
import type { Player } from '../player.js';
import { FittedCanvas } from './fitted-canvas.js';
import type { Stage } from './stage.js';

/** The picture, the HUD and the sound as one view, each of which can be replaced while it is in use. */
export class Presenter<W extends World> implements View<W> {
  picture: View<W> | undefined;
  #canvas: FittedCanvas | undefined;
  #hud: Layer<W> | undefined;
  #hudElement: HTMLElement | undefined;
  #sound: Layer<W> | undefined;
  #audio: GameAudio | undefined;
  #muted = false;

  constructor(
    private readonly stage: Stage,
    private readonly player: Player,
  ) {}

  get canvas(): HTMLCanvasElement | undefined {
    return this.#canvas?.element;
  }

  get drawCalls(): number | undefined {
    return this.picture?.drawCalls;
  }

  get project(): ((point: Point) => ArrayLike<number> | null) | undefined {
    return this.picture?.project?.bind(this.picture);
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    if (this.#audio) this.#audio.muted = muted;
  }

  /** A view gets a canvas of its own, since a renderer may leave one unusable. If it fails, the old one stays. */
  async setPicture(create: Parts<W>['view'], label: string): Promise<void> {
    const canvas = new FittedCanvas(this.stage.surface, label);
    const picture = await this.#make('view', () => create(canvas.element, this.player), canvas);
    if (!picture) return;
    this.picture?.dispose?.();
    this.#canvas?.remove();
    this.picture = picture;
    this.#canvas = canvas;
  }

  async setHud(create: NonNullable<Parts<W>['hud']>): Promise<void> {
    const element = this.stage.addHud();
    const hud = await this.#make('hud', () => create(element, this.player), element);
    if (!hud) return;
    this.#hud?.dispose?.();
    this.#hudElement?.remove();
    this.#hud = hud;
    this.#hudElement = element;
  }

  async setSound(create: NonNullable<Parts<W>['sound']>): Promise<void> {
    const { createAudio } = await import('./audio.js');
    if (this.player.signal.aborted) return;
    this.#audio?.stopAll();
    const audio = this.#audio ?? createAudio();
    this.#audio = audio;
    audio.muted = this.#muted;
    const sound = await this.#make('sound', () => create(audio, this.player));
    if (!sound) return;
    this.#sound?.dispose?.();
    this.#sound = sound;
  }

  draw(world: W, alpha: number, frameDt: number, seat = 0): void {
    this.#canvas?.fit();
    this.picture?.draw(world, alpha, frameDt, seat);
    this.#hud?.draw?.(world, alpha, frameDt, seat);
    this.#sound?.draw?.(world, alpha, frameDt, seat);
  }

  onEvent(event: EventOf<W>, seat = 0): void {
    this.picture?.onEvent?.(event, seat);
    this.#hud?.onEvent?.(event, seat);
    this.#sound?.onEvent?.(event, seat);
  }

  reset(): void {
    this.picture?.reset?.();
    this.#hud?.reset?.();
    this.#sound?.reset?.();
  }

  dispose(): void {
    this.#audio?.dispose();
    this.#canvas?.remove();
    for (const layer of [this.picture, this.#hud, this.#sound]) layer?.dispose?.();
  }

  /** Gives nothing if the game has left the page meanwhile. */
  async #make<L extends Layer<W>>(
    name: string,
    create: () => L | Promise<L>,
    element?: { remove(): void },
  ): Promise<L | undefined> {
    try {
      const layer = await create();
      check(Object(layer) === layer, `play: the result of ${name}()`, 'an object', layer);
      check(
        name !== 'view' || typeof layer.draw === 'function',
        'play: view().draw',
        'a function',
        layer.draw,
      );
      if (!this.player.signal.aborted) return layer;
      layer.dispose?.();
      element?.remove();
      return undefined;
    } catch (error) {
      element?.remove();
      throw error;
    }
  }
}
