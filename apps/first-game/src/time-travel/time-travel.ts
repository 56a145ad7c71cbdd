import './time-travel.css';
import type { Inspector } from '@drift/inspector';
import type { Game, Session } from '@drift/sim';
import { BINDINGS } from '../page/bindings.js';
import type { Stage } from '../page/stage.js';
import type { OrbRun } from '../rules/index.js';
import { createView } from '../view/view.js';

const ICON = 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5';

/** Opens the inspector over the game, by a key, a button or a dropped recording. It loads on first use. */
export class TimeTravel {
  private inspector: Inspector<OrbRun> | undefined;
  /** A session that the inspector hands back may have rounds from before an edit, and only its own game knows which. */
  private readonly gameOf = new WeakMap<Session<OrbRun>, Game<OrbRun>>();

  constructor(private readonly stage: Stage) {
    const { signal, host } = stage;
    stage.hud.addButton({ label: 'Time travel', icon: ICON, key: 'T', onClick: () => this.toggle() });
    stage.keyTarget.addEventListener('keydown', (event) => this.onKey(event as KeyboardEvent), { signal });
    host.addEventListener('dragover', (event) => this.onDrag(event), { signal });
    host.addEventListener('drop', (event) => this.onDrag(event), { signal });
    signal.addEventListener('abort', () => this.inspector?.dispose());
  }

  /** The inspector, opened if need be, unless the stage is not to be had. */
  async open(): Promise<Inspector<OrbRun> | undefined> {
    const { stage } = this;
    const loaded = await import('@drift/inspector').catch(() =>
      stage.hud.toast('Time travel could not be loaded'),
    );
    if (!loaded || this.inspector || stage.signal.aborted) return this.inspector;
    if (stage.suspended) {
      stage.hud.toast('Time travel is for solo play');
      return undefined;
    }

    // #region open
    const recorder = stage.suspend(() => inspector.recording());
    const inspector: Inspector<OrbRun> = loaded.openInspector({
      game: this.gameOf.get(recorder.session) ?? stage.game,
      recording: recorder.recording(),
      canvas: stage.canvas,
      container: stage.host,
      view: stage.view,
      createView,
      controls: () => stage.controls(),
      trail: ({ player }) => player && [player.x, player.y, player.z],
      onClose: (next, game) => {
        this.inspector = undefined;
        this.gameOf.set(next.session, game);
        stage.resume(next);
      },
    });
    // #endregion open
    this.inspector = inspector;
    return inspector;
  }

  /** Replays the round on edited rules. */
  async reload(game: Game<OrbRun>): Promise<void> {
    const inspector = await this.open();
    if (await inspector?.reload(game)) this.stage.game = game;
  }

  private toggle(): void {
    if (this.inspector) this.inspector.close();
    else this.open();
  }

  private onKey(event: KeyboardEvent): void {
    const isTyping = (event.composedPath()[0] as Element).matches?.('input, select, textarea');
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'KeyT') this.toggle();
    // The panel has its own uses for the game's pause keys.
    const isInPanel = (event.target as Element).localName === 'drift-inspector';
    if (!isInPanel && BINDINGS.pause.keys.includes(event.code)) this.inspector?.pause();
  }

  private async onDrag(event: DragEvent): Promise<void> {
    // An open inspector takes dropped files itself.
    if (this.inspector || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) (await this.open())?.open(file);
  }
}
