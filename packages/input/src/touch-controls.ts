import type { ActionMap } from './action-map.js';
import { badArgument, checkFields } from './bad-argument.js';

/** One on-screen button. */
export interface TouchButton<Name extends string = string> {
  /** The button action that it holds. */
  action: Name;
  /** Its text. The action's name by default. */
  label?: string;
}

/** Options for {@link TouchControls}. */
export interface TouchControlsOptions<Name extends string = string> {
  /** The stick action that the left thumb steers. */
  stick?: Name;
  /** Buttons for the right thumb, from the corner inwards. */
  buttons?: readonly TouchButton<Name>[];
  /** Shows them on every device. By default they appear on a touch screen, or at the first touch. */
  alwaysVisible?: boolean;
}

/** How far the knob travels, in CSS pixels. */
const STICK_RADIUS = 44;
/** A resting thumb wobbles by about this much of the radius. */
const STICK_DEAD_ZONE = 0.1;

const DISC =
  'box-sizing:border-box;border-radius:50%;border:2px solid var(--drift-touch-line,#fff9);background:var(--drift-touch-fill,#0003);';
const TOUCHABLE = 'pointer-events:auto;touch-action:none;';

/**
 * An on-screen stick and buttons. The stick centres itself wherever a thumb lands in the lower left,
 * and each finger is followed by itself. Colour them with the CSS variables `--drift-touch-fill`,
 * `--drift-touch-line` and `--drift-touch-text`.
 */
export class TouchControls<Name extends string = string> {
  /** The layer that holds the controls. */
  readonly element: HTMLElement;

  readonly #fingers = new Map<number, Finger>();
  readonly #listening = new AbortController();

  /** Covers `host`, which is the page's body or a positioned box around the canvas. */
  constructor(actions: ActionMap<Name>, host: HTMLElement, options: TouchControlsOptions<NoInfer<Name>>) {
    if (!actions?.setStick) throw badArgument('TouchControls: actions must be an ActionMap', actions);
    const window = host?.ownerDocument?.defaultView;
    if (!window) throw badArgument('TouchControls: host must be an element of a page', host);
    checkFields('TouchControls: options', options, ['stick', 'buttons', 'alwaysVisible']);
    const { stick, buttons = [], alwaysVisible = false } = options;
    if (!Array.isArray(buttons)) throw badArgument('TouchControls: buttons must be an array', buttons);
    // These throw for a name that is not an action of the right kind, before the page is touched.
    if (stick !== undefined) actions.setStick(stick, 0, 0);
    for (const button of buttons) actions.setButton(button?.action, false);

    const position = host === window.document.body ? 'fixed' : 'absolute';
    const layer = `position:${position};inset:0;overflow:hidden;pointer-events:none;user-select:none;-webkit-user-select:none;-webkit-touch-callout:none`;
    this.element = addPart(host, 'touch', layer);
    this.element.hidden = !alwaysVisible && !window.matchMedia('(pointer: coarse)').matches;
    if (stick !== undefined) this.#addStick(actions, stick);
    this.#addButtons(actions, buttons);

    const whileAlive = { capture: true, signal: this.#listening.signal };
    const reveal = (event: PointerEvent) => {
      if (event.pointerType === 'touch') this.element.hidden = false;
    };
    const lift = (event: PointerEvent) => this.#lift(event.pointerId);
    window.addEventListener('pointerdown', reveal, whileAlive);
    window.addEventListener('pointermove', (e) => this.#fingers.get(e.pointerId)?.move?.(e), whileAlive);
    window.addEventListener('pointerup', lift, whileAlive);
    window.addEventListener('pointercancel', lift, whileAlive);
    window.addEventListener('blur', () => this.#liftAll(), { signal: whileAlive.signal });
    window.document.addEventListener('visibilitychange', () => this.#liftAll(), whileAlive);
    this.element.addEventListener('contextmenu', (event) => event.preventDefault(), whileAlive);
  }

  /** Releases whatever is held, and removes the controls from the page. */
  dispose(): void {
    this.#liftAll();
    this.#listening.abort();
    this.element.remove();
  }

  #addStick(actions: ActionMap<Name>, name: Name): void {
    const zone = addPart(this.element, 'touch-zone', `${TOUCHABLE}position:absolute;inset:40% 50% 0 0`);
    const base = addPart(
      zone,
      'touch-stick',
      `${DISC}position:absolute;width:116px;height:116px;display:grid;place-items:center;${corner('left')}`,
    );
    const knob = addPart(
      base,
      'touch-knob',
      `${DISC}width:52px;height:52px;background:var(--drift-touch-line,#fff9)`,
    );
    this.#onTouch(zone, ({ clientX, clientY }) => {
      if (this.#isTouched(zone)) return undefined;
      const { left, top, width, height } = base.getBoundingClientRect();
      base.style.translate = `${clientX - left - width / 2}px ${clientY - top - height / 2}px`;
      return {
        on: zone,
        move(event) {
          const x = (event.clientX - clientX) / STICK_RADIUS;
          const y = (event.clientY - clientY) / STICK_RADIUS;
          const length = Math.hypot(x, y);
          const reach = STICK_RADIUS / Math.max(length, 1);
          knob.style.translate = `${x * reach}px ${y * reach}px`;
          const tilt = (Math.min(length, 1) - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE);
          const scale = tilt > 0 ? tilt / length : 0;
          actions.setStick(name, x * scale, y * scale);
        },
        lift() {
          base.style.translate = knob.style.translate = '';
          actions.setStick(name, 0, 0);
        },
      };
    });
  }

  #addButtons(actions: ActionMap<Name>, buttons: readonly TouchButton<Name>[]): void {
    const row = addPart(
      this.element,
      'touch-buttons',
      `position:absolute;max-width:42%;display:flex;flex-flow:row-reverse wrap-reverse;gap:14px;${corner('right')}`,
    );
    for (const { action, label = action } of buttons) {
      const button = addPart(
        row,
        'touch-button',
        `${DISC}${TOUCHABLE}width:80px;height:80px;display:grid;place-items:center;font:600 15px system-ui;color:var(--drift-touch-text,#fff)`,
      );
      button.role = 'button';
      button.textContent = label;
      this.#onTouch(button, () => {
        button.style.scale = '0.9';
        actions.setButton(action, true);
        return {
          on: action,
          lift: () => {
            button.style.scale = '';
            actions.setButton(action, this.#isTouched(action));
          },
        };
      });
    }
  }

  #onTouch(part: HTMLElement, begin: (event: PointerEvent) => Finger | undefined): void {
    const touchDown = (event: PointerEvent) => {
      event.preventDefault();
      const finger = begin(event);
      if (finger) this.#fingers.set(event.pointerId, finger);
    };
    part.addEventListener('pointerdown', touchDown, { signal: this.#listening.signal });
  }

  #isTouched(what: Finger['on']): boolean {
    return [...this.#fingers.values()].some(({ on }) => on === what);
  }

  #lift(id: number): void {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    finger?.lift();
  }

  #liftAll(): void {
    for (const id of this.#fingers.keys()) this.#lift(id);
  }
}

interface Finger {
  /** The stick's zone, or a button's action. */
  on: HTMLElement | string;
  move?(event: PointerEvent): void;
  lift(): void;
}

function addPart(parent: HTMLElement, name: string, style: string): HTMLElement {
  const part = parent.ownerDocument.createElement('div');
  part.className = `drift-${name}`;
  part.style.cssText = style;
  return parent.appendChild(part);
}

/** Clear of a phone's notch and home bar. */
function corner(side: 'left' | 'right'): string {
  return `${side}:calc(24px + env(safe-area-inset-${side}));bottom:calc(28px + env(safe-area-inset-bottom))`;
}
