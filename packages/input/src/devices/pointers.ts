import type { DeviceHost } from './device-host.js';

/** A mouse button, by name. */
export type MouseButton = 'left' | 'right' | 'middle' | 'back' | 'forward';

/** In the order of the bits of `PointerEvent.buttons`. */
export const MOUSE_BUTTONS: readonly MouseButton[] = ['left', 'right', 'middle', 'back', 'forward'];

/** The switch that is down while the left button, a pen or the first finger is. */
export const POINTER_SWITCH = 'pointer';

export function mouseSwitch(button: MouseButton): string {
  return `mouse:${button}`;
}

/** A finger on the canvas. */
export interface TouchPoint {
  /** The same from touching down to lifting. */
  readonly id: number;
  /** 0 at the canvas's left edge, 1 at its right. */
  x: number;
  /** 0 at the canvas's top edge, 1 at its bottom. */
  y: number;
}

/** The mouse, pens and fingers on the canvas, and pointer lock. */
export class Pointers {
  readonly touches: TouchPoint[] = [];
  /** Running totals, in CSS pixels, of locked mouse movement and of drags. */
  readonly travel = { lockedX: 0, lockedY: 0, draggedX: 0, draggedY: 0 };
  /** The finger that is the pointer, else the mouse, else `null`. */
  position: { x: number; y: number } | null = null;

  readonly #host: DeviceHost;
  readonly #locksOnClick: boolean;
  readonly #mouse = { x: 0, y: 0 };
  #mouseButtons = 0;
  #leadingTouch: TouchPoint | undefined;
  #dragX = 0;
  #dragY = 0;

  constructor(host: DeviceHost, locksOnClick: boolean) {
    this.#host = host;
    this.#locksOnClick = locksOnClick;
    const { canvas, window } = host;
    host.listen(canvas, 'pointerdown', (event) => this.#down(event));
    // On the window, so that a drag that leaves the canvas still moves and ends.
    host.listen(window, 'pointermove', (event) => this.#move(event), true);
    host.listen(window, 'pointerup', (event) => this.#up(event), true);
    host.listen(window, 'pointercancel', (event) => this.#up(event), true);
    host.listen(canvas, 'pointerleave', () => {
      if (!this.#mouseButtons && !this.#leadingTouch) this.position = null;
    });
    host.listen(canvas, 'contextmenu', (event) => {
      if (host.isBound(mouseSwitch('right')) || this.touches.length > 0) event.preventDefault();
    });
    host.listen(canvas, 'mouseup', (event) => {
      // The side buttons would leave the page.
      if (event.button > 2 && host.isBound(mouseSwitch(MOUSE_BUTTONS[event.button]))) event.preventDefault();
    });
  }

  get locked(): boolean {
    const { canvas } = this.#host;
    return (canvas.getRootNode() as Document | ShadowRoot).pointerLockElement === canvas;
  }

  async lock(): Promise<void> {
    try {
      await this.#host.canvas.requestPointerLock();
    } catch {
      // Browsers refuse for a moment after Escape, and phones always do. The next click asks again.
    }
  }

  releaseAll(): void {
    this.touches.length = 0;
    this.#leadingTouch = undefined;
    this.#setMouseButtons(0);
    this.#host.setSwitch(POINTER_SWITCH, false);
    this.position = null;
  }

  #down(event: PointerEvent): void {
    if (!this.#leadingTouch) {
      this.#dragX = event.clientX;
      this.#dragY = event.clientY;
    }
    if (event.pointerType !== 'touch') {
      this.#placeMouse(event);
      this.#setMouseButtons(event.buttons);
      if (this.#locksOnClick && !this.locked) void this.lock();
      return;
    }
    const touch = { id: event.pointerId, x: 0, y: 0 };
    this.#place(touch, event);
    this.touches.push(touch);
    if (this.#leadingTouch) return;
    this.position = this.#leadingTouch = touch;
    this.#host.setSwitch(POINTER_SWITCH, true);
  }

  #move(event: PointerEvent): void {
    if (event.pointerType === 'touch') {
      const touch = this.touches.find(({ id }) => id === event.pointerId);
      if (touch) this.#place(touch, event);
      if (touch && touch === this.#leadingTouch) this.#drag(event);
      return;
    }
    if (this.locked) {
      this.travel.lockedX += event.movementX;
      this.travel.lockedY += event.movementY;
    } else if (this.#mouseButtons && !this.#leadingTouch) {
      // Also where a lock was asked for: a sandboxed frame refuses it for good.
      this.#drag(event);
    }
    if (this.#mouseButtons || event.composedPath()[0] === this.#host.canvas) this.#placeMouse(event);
    // A second button goes down and comes up as a move.
    if (this.#mouseButtons) this.#setMouseButtons(event.buttons);
  }

  #up(event: PointerEvent): void {
    if (event.pointerType !== 'touch') {
      this.#setMouseButtons(0);
      if (!this.#leadingTouch && event.composedPath()[0] !== this.#host.canvas) this.position = null;
      return;
    }
    const index = this.touches.findIndex(({ id }) => id === event.pointerId);
    if (index < 0 || this.touches.splice(index, 1)[0] !== this.#leadingTouch) return;
    this.#leadingTouch = undefined;
    this.position = null;
    this.#host.setSwitch(POINTER_SWITCH, (this.#mouseButtons & 1) !== 0);
  }

  #drag({ clientX, clientY }: PointerEvent): void {
    this.travel.draggedX += clientX - this.#dragX;
    this.travel.draggedY += clientY - this.#dragY;
    this.#dragX = clientX;
    this.#dragY = clientY;
  }

  #placeMouse(event: PointerEvent): void {
    if (this.locked) this.#mouse.x = this.#mouse.y = 0.5;
    else this.#place(this.#mouse, event);
    this.position = this.#leadingTouch ?? this.#mouse;
  }

  #place(point: { x: number; y: number }, { clientX, clientY }: PointerEvent): void {
    const { canvas } = this.#host;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // The rectangle takes in the border, and any CSS scale.
    const borderLeft = (width * canvas.clientLeft) / canvas.offsetWidth || 0;
    const borderTop = (height * canvas.clientTop) / canvas.offsetHeight || 0;
    point.x = fraction(
      clientX - left - borderLeft,
      (width * canvas.clientWidth) / canvas.offsetWidth || width,
    );
    point.y = fraction(
      clientY - top - borderTop,
      (height * canvas.clientHeight) / canvas.offsetHeight || height,
    );
  }

  #setMouseButtons(buttons: number): void {
    const changed = buttons ^ this.#mouseButtons;
    this.#mouseButtons = buttons;
    if (changed & 1 && !this.#leadingTouch) this.#host.setSwitch(POINTER_SWITCH, (buttons & 1) !== 0);
    MOUSE_BUTTONS.forEach((button, bit) => {
      if (changed & (1 << bit)) this.#host.setSwitch(mouseSwitch(button), (buttons & (1 << bit)) !== 0);
    });
  }
}

/** Clamped to 0..1, in steps finer than any screen's pixels but short to write down. */
function fraction(offset: number, size: number): number {
  return size > 0 ? Math.round(Math.min(Math.max(offset / size, 0), 1) * 10_000) / 10_000 : 0;
}
