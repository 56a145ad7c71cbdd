import type { PointerPosition } from './controls.js';

/** How long a press waits if nothing is being read at all, as in a very slow frame. */
const LONGEST_WAIT_MS = 1000;

/** How long a press waits once a frame has gone by without taking it. */
const TAP_WAIT_MS = 500;
const MENU_WAIT_MS = 250;

interface Press {
  expiresAt: number;
  readonly frame: number;
  readonly position: PointerPosition | null;
}

/** Remembers the presses of one button until a step, and separately a menu, has seen each of them. */
export class Latch {
  /** What the last step saw. */
  down = false;
  /** Where the pointer was at the press that the last step took, if it took one. */
  pressedAt: PointerPosition | null = null;

  #held = false;
  readonly #taps: Press[] = [];
  readonly #menuPresses: Press[] = [];

  get hasWaitingTap(): boolean {
    return this.#taps.length > 0;
  }

  set(held: boolean, frame: number, position: PointerPosition | null = null): void {
    if (held && !this.#held) {
      this.age();
      const expiresAt = performance.now() + LONGEST_WAIT_MS;
      this.#taps.push({ expiresAt, frame, position });
      this.#menuPresses.push({ expiresAt, frame, position });
    }
    this.#held = held;
  }

  /** Moves on by one step, which shows at most one edge. A waiting press needs a step up before it. */
  step(): void {
    const tap = this.down ? undefined : this.#taps.shift();
    this.pressedAt = tap?.position ?? null;
    this.down = tap !== undefined || (this.#held && this.#taps.length === 0);
  }

  consumeMenuPress(): boolean {
    return this.#menuPresses.shift() !== undefined;
  }

  /** Drops the presses that have expired, and starts the countdown of the rest. */
  age(): void {
    age(this.#taps, TAP_WAIT_MS);
    age(this.#menuPresses, MENU_WAIT_MS);
  }

  dropTapsBefore(frame: number): void {
    while (this.#taps[0]?.frame < frame) this.#taps.shift();
  }

  flush(): void {
    this.#taps.length = this.#menuPresses.length = 0;
  }
}

function age(presses: Press[], waitMs: number): void {
  if (presses.length === 0) return;
  const now = performance.now();
  while (presses[0]?.expiresAt <= now) presses.shift();
  // Only the newest presses have a countdown still to start.
  for (let i = presses.length - 1; presses[i]?.expiresAt > now + waitMs; i--) {
    presses[i].expiresAt = now + waitMs;
  }
}
