import { Controls } from '@drift/input';
import type { ClientMessage } from '@drift/relay/hub';
import { encodeControls, hasEdge } from './controls-text.js';

type InputMessage = Extract<ClientMessage, { type: 'input' }>;

/** Turns the local player's controls into messages, and keeps the last few to send again on reconnecting. */
export class InputOutbox {
  readonly #recent: InputMessage[] = [];
  #last = Controls.NONE;
  #lastText = '';

  constructor(private readonly capacity: number) {}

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

  since(tick: number): InputMessage[] {
    return this.#recent.filter((message) => message.tick >= tick);
  }
}
