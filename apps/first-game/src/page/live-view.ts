import type { Hud } from '../hud/hud.js';
import type { GameEvent, OrbRun } from '../rules/index.js';
import { GameView } from '../view/view.js';
import type { Sounds } from './sounds.js';

/** The view as a player has it: the picture, with the HUD and the sound. */
export class LiveView extends GameView {
  private muted = false;
  private sounds: Sounds | undefined;
  private loadingSounds: Promise<void> | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly hud: Hud,
    private readonly eachFrame: () => void,
  ) {
    super(canvas);
  }

  override draw(world: OrbRun, alpha: number, frameDt: number): void {
    this.eachFrame();
    super.draw(world, alpha, frameDt);
    this.hud.update(world, this.seat);
  }

  override onEvent(event: GameEvent): void {
    super.onEvent(event);
    if (this.sounds) this.sounds.play(event, this.camera.position);
    else this.loadingSounds ??= this.loadSounds(event);
  }

  /** Returns whether it is now muted. */
  toggleMute(): boolean {
    this.muted = !this.muted;
    if (this.sounds) this.sounds.audio.muted = this.muted;
    return this.muted;
  }

  override dispose(): void {
    super.dispose();
    this.loadingSounds?.then(() => this.sounds?.audio.dispose());
  }

  /** A browser plays nothing until the player acts, so the sounds need not hold up the start. */
  private async loadSounds(first: GameEvent): Promise<void> {
    const loaded = await import('./sounds.js').catch(() => this.hud.toast('The sounds could not be loaded'));
    if (!loaded) return;
    this.sounds = new loaded.Sounds();
    this.sounds.audio.muted = this.muted;
    this.sounds.play(first, this.camera.position);
  }
}
