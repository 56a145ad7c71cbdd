import { type ClientMessage, PROTOCOL_VERSION, parseRelayMessage } from '@drift/relay/hub';
import type { Clock } from '../clock.js';
import type { Transport } from './transport.js';

const PROBE_MS = 5000;

/**
 * Asks, on a connection of its own, whether a newcomer would still reach this room. A proxy leaves open
 * connections where they are when it begins to send a room's new ones to another relay.
 */
export class Probe {
  #stop: (() => void) | null = null;

  constructor(
    private readonly transport: Transport,
    private readonly room: string,
    private readonly clock: Clock,
  ) {}

  send(era: string, onMoved: () => void): void {
    if (this.#stop) return;
    const stop = (): void => {
      if (this.#stop !== stop) return;
      this.#stop = null;
      cancelTimer();
      connection.close();
    };
    const probe: ClientMessage = { type: 'probe', protocol: PROTOCOL_VERSION, era };
    const cancelTimer = this.clock.after(PROBE_MS, stop);
    const connection = this.transport(this.room, {
      onOpen: () => {
        if (this.#stop === stop) connection.send(JSON.stringify(probe));
      },
      onMessage: (text) => {
        const answer = parseRelayMessage(text);
        if (this.#stop === stop && answer?.type === 'probed' && answer.shouldMove) onMoved();
        stop();
      },
      onClose: stop,
    });
    this.#stop = stop;
  }

  cancel(): void {
    this.#stop?.();
  }
}
