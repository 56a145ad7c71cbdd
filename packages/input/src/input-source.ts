import { badArgument, checkFields } from './bad-argument.js';
import type { ButtonBinding } from './bindings.js';
import type { DeviceHost } from './devices/device-host.js';
import { Gamepads, type PadButton } from './devices/gamepads.js';
import { Keyboard } from './devices/keyboard.js';
import { type MouseButton, POINTER_SWITCH, Pointers, type TouchPoint } from './devices/pointers.js';

/** Options for {@link InputSource}. */
export interface InputSourceOptions {
  /**
   * Where key presses are heard: the whole window by default. A game that is one part of a page
   * passes its canvas or a box around it, and then takes keys only while that has focus.
   */
  keyTarget?: EventTarget;
  /** Whether a click on the canvas locks the pointer, for mouse look. False by default. */
  pointerLock?: boolean;
}

/** @internal Something that follows the source's switches. */
export interface SwitchListener {
  switched(id: string): void;
  binds(id: string): boolean;
}

/**
 * Listens to the keyboard, the mouse, fingers and gamepads for one canvas. An {@link ActionMap} gives
 * them meaning. Whatever is held is released when the window loses focus.
 */
export class InputSource {
  /** @internal Keys and buttons that are down, by key code or device-prefixed name. */
  readonly switches = new Set<string>();
  /** @internal */
  readonly listeners = new Set<SwitchListener>();
  /** @internal */
  readonly pointers: Pointers;
  /** @internal */
  readonly gamepads: Gamepads;

  readonly #canvas: HTMLElement;
  readonly #keyboard: Keyboard;
  readonly #undo: (() => void)[] = [];
  #capture: ((binding: ButtonBinding | null) => void) | undefined;

  /** Starts listening, and turns off touch scrolling and zooming over the canvas. */
  constructor(canvas: HTMLElement, options: InputSourceOptions = {}) {
    const window = canvas?.ownerDocument?.defaultView;
    if (!window) throw badArgument('InputSource: canvas must be an element of a page', canvas);
    checkFields('InputSource: options', options, ['keyTarget', 'pointerLock']);
    const { keyTarget = window, pointerLock = false } = options;
    if (typeof keyTarget?.addEventListener !== 'function') {
      throw badArgument('InputSource: keyTarget must be an element or a window', keyTarget);
    }

    const host: DeviceHost = {
      canvas,
      window,
      listen: (target, type, listener, capture = false) => {
        target.addEventListener(type, listener as EventListener, { capture });
        this.#undo.push(() => target.removeEventListener(type, listener as EventListener, { capture }));
      },
      setSwitch: (id, down) => this.#setSwitch(id, down),
      isBound: (id) => !!this.#capture || [...this.listeners].some((listener) => listener.binds(id)),
    };
    this.#canvas = canvas;
    this.#keyboard = new Keyboard(host, keyTarget);
    this.pointers = new Pointers(host, pointerLock);
    this.gamepads = new Gamepads(host);

    // Each of these swallows the releases that follow it.
    host.listen(window, 'blur', () => this.#releaseAll());
    host.listen(window, 'pagehide', () => this.#releaseAll());
    host.listen(window, 'contextmenu', (event) => event.defaultPrevented || this.#releaseAll());
    host.listen(window.document, 'visibilitychange', () => this.#releaseAll());

    const { touchAction } = canvas.style;
    canvas.style.touchAction = 'none';
    this.#undo.push(() => (canvas.style.touchAction = touchAction));
    const focusable = keyTarget as Partial<HTMLElement>;
    if (focusable.hasAttribute?.('tabindex') === false) {
      focusable.tabIndex = 0;
      this.#undo.push(() => focusable.removeAttribute?.('tabindex'));
    }
  }

  /** Every finger on the canvas, oldest first. The first to touch is also the pointer. */
  get touches(): readonly Readonly<TouchPoint>[] {
    return this.pointers.touches;
  }

  /** Whether the pointer is locked to the canvas. */
  get pointerLocked(): boolean {
    return this.pointers.locked;
  }

  /** Asks for pointer lock; call it from a click or a key press. A refusal is not an error. */
  lockPointer(): void {
    void this.pointers.lock();
  }

  /**
   * Waits for a key, a mouse button on the canvas or a pad button, for a "press a key" prompt, and
   * gives it as a binding for {@link ActionMap.rebind}. That press triggers no action. It gives `null`
   * for Escape, an abort, a newer call or `dispose`. Pads are heard while an action map is being read.
   */
  nextPress(signal?: AbortSignal): Promise<ButtonBinding | null> {
    this.#capture?.(null);
    return new Promise((resolve) => {
      const cancel = () => finish(null);
      const finish = (binding: ButtonBinding | null) => {
        this.#capture = undefined;
        signal?.removeEventListener('abort', cancel);
        resolve(binding);
      };
      this.#capture = finish;
      signal?.addEventListener('abort', cancel);
      if (signal?.aborted || this.#undo.length === 0) cancel();
    });
  }

  /** Releases everything, removes every listener and leaves the canvas as it was. */
  dispose(): void {
    if (this.#undo.length === 0) return;
    for (const undo of this.#undo.splice(0)) undo();
    this.#capture?.(null);
    this.#releaseAll();
    this.gamepads.close();
    if (this.pointerLocked) this.#canvas.ownerDocument.exitPointerLock();
  }

  #releaseAll(): void {
    this.#keyboard.releaseAll();
    this.pointers.releaseAll();
  }

  #setSwitch(id: string, down: boolean): void {
    if (down === this.switches.has(id)) return;
    if (down && this.#capture) {
      // A click is first reported for the pointer, and a pad's button for its player. Those are no bindings.
      if (id !== POINTER_SWITCH && !/^pad\d/.test(id)) this.#capture(bindingOf(id));
      return;
    }
    if (down) this.switches.add(id);
    else this.switches.delete(id);
    for (const listener of this.listeners) listener.switched(id);
  }
}

function bindingOf(id: string): ButtonBinding | null {
  const [device, button] = id.split(':');
  if (device === 'pad') return { buttons: [button as PadButton] };
  if (device === 'mouse') return { mouse: [button as MouseButton] };
  return id === 'Escape' ? null : { keys: [id] };
}
