import { Controls } from '@drift/input';
import type { ClientMessage } from '@drift/relay/hub';
import { encodeControls, hasEdge } from './controls-text.js';

type InputMessage = Extract<ClientMessage, { type: 'input' }>;

/** Turns the local player's controls into messages, and keeps the last few to send again on reconnecting. */
export class InputOutbox {
  readonly #recent: InputMessage[] = [];
  #last = Controls.NONE;
  #lastText = encodeControls(Controls.NONE);

  constructor(private readonly capacity: number) {}

  /** The tick of the last input; -1 with none. */
  get lastTick(): number {
    return this.#recent.at(-1)?.tick ?? -1;
  }

  add(tick: number, controls: Controls): InputMessage {
    const isSame = controls.equals(this.#last);
    const input = isSame ? this.#lastText : encodeControls(controls);
    const message: InputMessage = {
      type: 'input',
      tick,
      input,
      edge: !isSame && hasEdge(this.#last, controls),
    };
    this.#last = controls;
    this.#lastText = input;
    if (this.#recent.push(message) > this.capacity) this.#recent.shift();
    return message;
  }

  clear(): void {
    this.#recent.length = 0;
  }

  since(tick: number): InputMessage[] {
    return this.#recent.filter((message) => message.tick >= tick);
  }
}
