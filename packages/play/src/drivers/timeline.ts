import { type Inspector, type InspectorOptions, openInspector } from '@drift/inspector';
import type { Recording } from '@drift/replay';
import type { Session, World } from '@drift/sim';
import type { Driver, Page } from './driver.js';

type Opening<W extends World> = Pick<
  InspectorOptions<W>,
  'game' | 'recording' | 'createView' | 'createSound' | 'trail' | 'onClose'
>;

/** Hands the loop to the inspector. */
export class TimelineDriver<W extends World> implements Driver<W> {
  readonly seat = 0;
  /** Its session may be a file's, or in the middle of a seek. */
  readonly canSave = false;
  readonly inspector: Inspector<W>;

  constructor(
    private readonly page: Page<W>,
    readonly run: string,
    opening: Opening<W>,
  ) {
    const { presenter, stage, devices } = page;
    this.inspector = openInspector({
      ...opening,
      get canvas() {
        return presenter.canvas as HTMLCanvasElement;
      },
      container: stage.root,
      view: presenter,
      controls: () => devices.actions.sample(),
      ownLoop: false,
    });
  }

  get world(): W {
    return this.inspector.session.world;
  }

  get tick(): number {
    return this.inspector.session.tick;
  }

  enter(): void {
    this.page.store.set({ status: 'inspecting', menuOpen: false });
  }

  exit(): void {
    this.inspector.dispose();
  }

  shouldSimulate(): boolean {
    return this.inspector.loop.shouldSimulate() && this.page.stage.isOnScreen;
  }

  stepsASecond(): number {
    const { loop } = this.inspector;
    return loop.timeScale() / loop.fixedDt;
  }

  simulate(): void {
    this.inspector.loop.simulate();
  }

  render(alpha: number, frameDt: number, wallDt: number): void {
    this.inspector.loop.render(alpha, frameDt, wallDt);
  }

  setMenuOpen(isOpen: boolean): void {
    if (isOpen) this.inspector.pause();
  }

  save(write: (session: Session<W>) => Uint8Array): Uint8Array {
    return write(this.inspector.session);
  }

  recording(): Recording {
    return this.inspector.recording();
  }
}
