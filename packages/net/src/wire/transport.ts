/** What a transport calls as things happen. It calls none of them before it has returned. */
export interface TransportHandlers {
  /** Messages may now be sent. */
  onOpen(): void;
  /** A message arrived. */
  onMessage(message: string): void;
  /** The connection failed or closed. */
  onClose(): void;
}

/** One connection to a relay. */
export interface Connection {
  /** Queues a message. */
  send(message: string): void;
  /** Closes it, after what is queued. */
  close(): void;
}

/**
 * Opens a connection to the relay that serves `room`, once for each attempt. It must deliver messages
 * whole, once each and in order, or close.
 */
export type Transport = (room: string, handlers: TransportHandlers) => Connection;
