import type { Hud } from '../hud/hud.js';
import type { GameEvent, OrbRun } from '../rules/index.js';
import { GameView } from '../view/view.js';
import { Sounds } from './sounds.js';

/** The view as a player has it: the picture, with the HUD and the sound. */
export class LiveView extends GameView {
  readonly sounds = new Sounds();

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
    this.sounds.listenFrom(this.camera.position);
  }

  override onEvent(event: GameEvent): void {
    super.onEvent(event);
    this.sounds.play(event);
  }

  override dispose(): void {
    super.dispose();
    this.sounds.audio.dispose();
  }
}
