import type { DeviceHost } from './device-host.js';

const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const ACTIVATES = /^(Space|Enter|NumpadEnter)$/;
const SLIDES = /^(Arrow|Page|Home|End)/;

/** On an event that a source kept from the browser. Other sources, from any copy of this package, still hear it. */
const BOUND = /* @__PURE__ */ Symbol.for('drift.boundKey');

/** Keys by physical position (`event.code`), so that layout, Shift and Caps Lock change nothing. */
export class Keyboard {
  readonly #host: DeviceHost;
  readonly #held = new Set<string>();
  #lastClicked: EventTarget[] = [];

  constructor(host: DeviceHost, keyTarget: EventTarget) {
    this.#host = host;
    host.listen(keyTarget, 'keydown', (event) => this.#keyDown(event));
    // Captured on the window: a release counts wherever focus has gone, and whoever stops it.
    host.listen(host.window, 'keyup', (event) => this.#keyUp(event.code), true);
    host.listen(host.window, 'pointerdown', (event) => (this.#lastClicked = event.composedPath()), true);
  }

  releaseAll(): void {
    for (const code of this.#held) this.#release(code);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, ctrlKey, altKey, metaKey } = event;
    if (code === 'Tab') this.#lastClicked = [];
    const isTaken = event.defaultPrevented && !(BOUND in event);
    if (!code || isTaken || event.isComposing || this.#belongsToPage(event)) return;

    const isShortcut =
      !MODIFIER.test(code) &&
      ((ctrlKey && !this.#binds('Control')) ||
        (altKey && !this.#binds('Alt')) ||
        (metaKey && !this.#binds('Meta')));
    if (isShortcut) return;

    // Even a game that crouches on Ctrl leaves Ctrl+R to the browser.
    if (!ctrlKey && !altKey && !metaKey && this.#host.isBound(code)) {
      Object.assign(event, { [BOUND]: true }).preventDefault();
    }
    if (event.repeat) return;
    this.#held.add(code);
    this.#host.setSwitch(code, true);
  }

  #keyUp(code: string): void {
    this.#release(code);
    if (code !== 'MetaLeft' && code !== 'MetaRight') return;
    // macOS sends no key-up for an ordinary key that was let go while Command was down.
    for (const other of this.#held) if (!MODIFIER.test(other)) this.#release(other);
  }

  #release(code: string): void {
    if (this.#held.delete(code)) this.#host.setSwitch(code, false);
  }

  #binds(modifier: string): boolean {
    return this.#host.isBound(`${modifier}Left`) || this.#host.isBound(`${modifier}Right`);
  }

  /** Whether the focused element needs this key. The composed path sees into shadow roots. */
  #belongsToPage(event: KeyboardEvent): boolean {
    const element = event.composedPath()[0] as Partial<HTMLInputElement>;
    const kind = element.localName === 'input' ? `input ${element.type}` : (element.localName ?? '');
    if (/^(button|a|summary|input (button|submit|reset|checkbox|file|color|image))$/.test(kind)) {
      // A click leaves focus on a button, but the player who clicked it still means Space to jump.
      return ACTIVATES.test(event.code) && !this.#lastClicked.includes(element as EventTarget);
    }
    if (/^input (range|radio)$/.test(kind)) return SLIDES.test(event.code);
    return /^(input .*|textarea|select)$/.test(kind) || element.isContentEditable === true;
  }
}
