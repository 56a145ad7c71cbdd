import type { Client } from './client.js';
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

/** Does something for a client, and closes the client if that throws a {@link Refusal}. */
export function unlessRefused(client: Client, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    client.close(error.reason, error.message);
  }
}
