import { Controls, InputSource, LookAngles } from '@drift/input';
import type { TouchControlsOptions } from '@drift/input/touch';
import type { Actions } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import type { PlayOptions } from '../options.js';
import type { Store } from '../store.js';
import {
  type Bindings,
  boundAxes,
  boundButtons,
  defaultTouch,
  isSystemAction,
  withSystemActions,
} from './bindings.js';
import { RememberedActions } from './remembered-actions.js';
import type { Stage } from './stage.js';

type DeviceOptions = Pick<PlayOptions, 'bindings' | 'embedded' | 'input' | 'look' | 'touch'>;

const TURN = 2 * Math.PI;

/** Keys, mouse, pads and fingers, as the local player's controls. */
export class Devices {
  readonly bindings: Bindings;
  readonly source: InputSource;
  readonly actions: RememberedActions;
  readonly look: LookAngles | undefined;
  /** Whether the world reads the camera's pitch as well as its yaw. */
  #sendsPitch = false;
  readonly #axes: string[];

  /** `unused`: the system's actions that this game has no use for, whose keys stay with the page. */
  constructor(
    options: DeviceOptions,
    unused: readonly string[],
    private readonly stage: Stage,
    private readonly store: Store,
    private readonly signal: AbortSignal,
  ) {
    const { bindings = {}, input: { pointerLock, ...reading } = {}, embedded, look, touch } = options;
    this.source = new InputSource(stage.surface, { keyTarget: embedded ? stage.root : window, pointerLock });
    signal.addEventListener('abort', () => this.source.dispose());
    this.bindings = withSystemActions(bindings, unused);
    this.actions = new RememberedActions(this.source, this.bindings, reading);
    this.look = look && new LookAngles(this.source, { gamepad: reading.gamepad, ...look });
    this.#axes = boundAxes(bindings);
    if (touch !== false) this.#awaitTouch(touch ?? defaultTouch(bindings));
  }

  /** Fits the controls to what the game declares that it reads. */
  serve({ keys = [], axes = {} }: Actions = {}): void {
    this.#sendsPitch = Object.hasOwn(axes, 'pitch');
    const declared = [...keys, ...Object.keys(axes)];
    const bound = [...boundButtons(this.bindings), ...this.#axes];
    const spare = bound.filter((name) => !declared.includes(name)).map((name) => [name, true]);
    // A binding that the world does not read may be for a menu, unless it looks like one that the world lacks.
    refuseNearMisses(
      'play: bindings',
      Object.fromEntries(spare),
      declared.filter((name) => !bound.includes(name)),
    );
  }

  /** Turns the camera, and hands its angles to the world. */
  updateLook(frameDt: number): void {
    const { look, actions } = this;
    if (!look) return;
    look.update(frameDt);
    // Within ±π, so that a game's declared range never stops the turning.
    actions.setAxis('yaw', look.yaw - TURN * Math.round(look.yaw / TURN));
    if (this.#sendsPitch) actions.setAxis('pitch', look.pitch);
  }

  /** Points the camera as it was when `held` was sampled. */
  restoreLook(held: Controls | null): void {
    if (!this.look || !held) return;
    this.look.yaw = held.axis('yaw');
    if (this.#sendsPitch) this.look.pitch = held.axis('pitch');
    this.updateLook(0);
  }

  /** A match goes on behind its menu, and the keys that work the menu must not move the player. */
  sampleUnless(isInMenu: boolean): Controls {
    const held = this.actions.sample();
    if (!isInMenu) return held;
    const viewAxes = Object.entries(held.axes).filter(([name]) => !this.#axes.includes(name));
    return new Controls({ axes: Object.fromEntries(viewAxes) });
  }

  /** Whether the player is doing more than looking around or working the menu. */
  isPlaying(held: Controls): boolean {
    if (held.pointerDown) return true;
    for (const name of held.keys) if (!isSystemAction(name)) return true;
    for (const name of this.#axes) if (held.axis(name) !== 0) return true;
    return false;
  }

  /** Loads the on-screen controls: at once on a phone, and at the first touch elsewhere. */
  #awaitTouch(touch: TouchControlsOptions): void {
    // A wrong name should show on the developer's desk, and not first on a player's phone.
    if (touch.stick !== undefined) this.actions.setStick(touch.stick, 0, 0);
    for (const button of touch.buttons ?? []) this.actions.setButton(button?.action, false);
    if (touch.stick === undefined && !touch.buttons?.length) return;

    let isAdded = false;
    const add = (): void => {
      if (isAdded) return;
      isAdded = true;
      this.#addTouch(touch).catch((error) => {
        isAdded = false;
        this.store.apologize('The touch controls could not be loaded', error);
      });
    };
    if (matchMedia('(pointer: coarse)').matches) add();
    this.stage.root.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && add());
  }

  async #addTouch(touch: TouchControlsOptions): Promise<void> {
    const { addTouchControls } = await import('./touch.js');
    if (!this.signal.aborted) addTouchControls(this.actions, this.stage, touch, this.signal);
  }
}
