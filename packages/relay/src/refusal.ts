import type { CloseReason } from './protocol.js';

/** Thrown while handling a message, to close the client that sent it. */
export class Refusal extends Error {
  constructor(
    readonly reason: CloseReason,
    message: string,
  ) {
    super(message);
  }
}
