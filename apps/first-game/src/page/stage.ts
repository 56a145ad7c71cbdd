import { ActionMap, type Controls, InputSource } from '@drift/input';
import { Recorder, type Recording, saveRecording } from '@drift/replay/recorder';
import { type Game, Session } from '@drift/sim';
import { element } from '../hud/element.js';
import { Hud } from '../hud/hud.js';
import { ICONS } from '../hud/icons.js';
import type { OrbRun } from '../rules/index.js';
import { type Actions, BINDINGS, tap } from './bindings.js';
import { LiveView } from './live-view.js';
import { playSolo } from './solo-play.js';

/**
 * The game on a page: its canvas, devices, HUD and recorder. It plays solo, until the inspector or an
 * online match suspends that and steps a session of its own through the same controls and view.
 */
export class Stage {
  /** The box that holds the canvas and the HUD. */
  readonly host = element('div', 'orb-run');
  readonly canvas = element('canvas', '', this.host);
  /** Where keys are heard. */
  readonly keyTarget: EventTarget;
  readonly actions: Actions;
  readonly hud: Hud;
  readonly view: LiveView;
  /** False while an embedded game is scrolled out of sight, when solo play rests. */
  isOnScreen = true;
  /** Whether something other than solo play has the stage. */
  suspended = false;

  private readonly lifetime = new AbortController();
  private readonly pauseButton: HTMLButtonElement;
  private readonly muteButton: HTMLButtonElement;
  private recorder: Recorder<OrbRun>;
  private otherRecording: (() => Recording) | undefined;
  private stopSolo = () => {};

  constructor(
    parent: HTMLElement,
    public game: Game<OrbRun>,
    readonly embedded: boolean,
  ) {
    const { host, canvas } = this;
    canvas.role = 'img';
    canvas.ariaLabel = 'A small robot gathers glowing orbs in a walled garden in the sky';
    this.hud = new Hud(host, () => tap(this.actions, 'jump'));
    this.view = new LiveView(canvas, this.hud, () => this.readMuteKey());
    host.classList.toggle('embedded', embedded);
    parent.append(host);

    this.keyTarget = embedded ? host : window;
    const source = new InputSource(canvas, { keyTarget: this.keyTarget });
    const actions = new ActionMap(source, BINDINGS);
    this.actions = actions;
    this.awaitTouch();

    const { hud } = this;
    this.pauseButton = hud.addButton({
      label: 'Pause',
      icon: ICONS.pause,
      key: 'P',
      compact: true,
      onClick: () => tap(actions, 'pause'),
    });
    this.muteButton = hud.addButton({
      label: 'Mute',
      icon: ICONS.sound,
      key: 'M',
      compact: true,
      onClick: () => tap(actions, 'mute'),
    });
    this.muteButton.ariaPressed = 'false';
    hud.addButton({ label: 'Save replay', icon: ICONS.save, onClick: () => this.saveReplay() });

    const sight = new IntersectionObserver((changes) => {
      for (const change of changes) this.isOnScreen = change.isIntersecting;
    });
    sight.observe(host);

    this.signal.addEventListener('abort', () => {
      this.stopSolo();
      sight.disconnect();
      for (const part of [actions, source, this.view]) part.dispose();
      host.remove();
    });

    this.recorder = this.newRecorder();
    this.resume();
  }

  /** Aborts when the game is taken off the page. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** What the player holds. Call it once a step. */
  controls(): Controls {
    return this.actions.sample();
  }

  /** Stops solo play and gives its recorder. Until `resume`, "Save replay" saves `recording()`. */
  suspend(recording?: () => Recording): Recorder<OrbRun> {
    this.stopSolo();
    this.hud.showDialog(null);
    this.otherRecording = recording;
    this.suspended = this.pauseButton.disabled = true;
    return this.recorder;
  }

  /** Goes on with solo play, in the session that `recorder` records. */
  resume(recorder = this.recorder): void {
    if (this.signal.aborted) return;
    this.suspend();
    this.suspended = this.pauseButton.disabled = false;
    this.recorder = recorder;
    this.view.seat = 0;
    this.view.smoothing = null;
    this.view.reset();
    this.actions.flush();
    this.stopSolo = playSolo(this, recorder.session);
  }

  saveReplay(): void {
    saveRecording(this.otherRecording?.() ?? this.recorder.recording());
  }

  /** Wraps a loop's hook, so that an error in it brings up the crash screen on its way to the console. */
  guard(hook: (first: number, second: number) => void): typeof hook {
    return (first, second) => {
      try {
        hook(first, second);
      } catch (error) {
        this.crash(error);
        throw error;
      }
    };
  }

  /** Says what went wrong, and offers the replay that leads there. */
  crash(error: unknown): void {
    const save = { label: 'Save replay', onClick: () => this.saveReplay() };
    const again = { label: 'Start again', onClick: () => this.resume(this.newRecorder()) };
    this.hud.showDialog({
      title: 'The game crashed',
      text: `${error}\nThe replay holds every step up to here.`,
      buttons: this.suspended ? [save] : [save, again],
    });
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private newRecorder(): Recorder<OrbRun> {
    return new Recorder(new Session(this.game), this.game);
  }

  /** Loads the on-screen stick and button: at once on a phone, and at the first touch elsewhere. */
  private awaitTouch(): void {
    let isLoaded = false;
    const load = () => {
      if (!isLoaded) void this.addTouchControls();
      isLoaded = true;
    };
    if (matchMedia('(pointer: coarse)').matches) load();
    this.host.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && load());
  }

  private async addTouchControls(): Promise<void> {
    const loaded = await import('@drift/input/touch').catch(() =>
      this.hud.toast('The touch controls could not be loaded'),
    );
    if (!loaded || this.signal.aborted) return;
    const buttons = [{ action: 'jump', label: 'Jump' } as const];
    const touch = new loaded.TouchControls(this.actions, this.host, {
      stick: 'move',
      buttons,
      alwaysVisible: true,
    });
    this.signal.addEventListener('abort', () => touch.dispose());
  }

  private readMuteKey(): void {
    if (!this.actions.consumePress('mute')) return;
    const muted = this.view.toggleMute();
    this.muteButton.ariaPressed = `${muted}`;
    this.muteButton.querySelector('path')?.setAttribute('d', muted ? ICONS.muted : ICONS.sound);
  }
}
