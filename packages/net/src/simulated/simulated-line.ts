import { refuseNearMisses } from '@tools/options';
import type { Clock } from '../clock.js';
import type { Transport } from '../wire/transport.js';

/** How long after a round trip TCP takes to decide that a packet is lost. */
const LOSS_DETECTION_MS = 20;

/** How bad a line is, in each direction. */
export interface LineQuality {
  /** Milliseconds from client to relay, one way. Default 0. */
  latency?: number;
  /** Each message takes up to this many milliseconds more. Default 0. */
  jitter?: number;
  /** The share of packets lost, from 0 to 0.9. Each loss costs a round trip, and holds up all that follows. Default 0. */
  loss?: number;
}

/** What a simulated network needs of a relay. The `Hub` of `@drift/relay/hub` is one. */
export interface SimulatedRelay {
  /** Takes on a connection. */
  connect(
    room: string,
    link: { send(message: string): void; close(): void; readonly bufferedAmount: number },
  ): { receive(message: string): void; closed(): void };
  /** Confirms the ticks that are due. */
  update(): void;
}

/** One client's way to the relay. */
export interface SimulatedLine {
  /** Pass it to a `Match`. */
  readonly transport: Transport;
  /** Changes the line for the messages sent from now on. */
  set(quality: LineQuality): void;
  /** Breaks its connections, losing what was on the way, and fails new ones for `durationMs`. */
  drop(durationMs: number): void;
  /** Delivers nothing for `durationMs`, and then everything. */
  stall(durationMs: number): void;
}

export function checkRange(name: string, value: number, most: number): void {
  if (typeof value === 'number' && value >= 0 && value <= most) return;
  throw new RangeError(`SimulatedNetwork: ${name} must be a number from 0 to ${most}, got ${value}`);
}

interface LineEnds {
  network: Clock;
  /** It is ahead of the network's while the client's machine is busy. */
  client: Clock;
  /** The relay that takes new connections, if one is up. */
  relay(): SimulatedRelay | undefined;
  random(): number;
}

/** A line that behaves as TCP does: it loses time, never messages or their order. */
export function createLine({ network, client, relay, random }: LineEnds): SimulatedLine {
  let quality = { latency: 0, jitter: 0, loss: 0 };
  let downUntil = 0;
  let stalledUntil = 0;
  const breakers = new Set<() => void>();

  function transitTime(): number {
    const { latency, jitter, loss } = quality;
    let time = latency + random() * jitter;
    while (random() < loss) time += 2 * latency + jitter + LOSS_DETECTION_MS;
    return time;
  }

  /** One direction of a connection. Whichever timer fires, the oldest message is the one delivered. */
  function createPipe(sender: Clock, receiver: Clock): (deliver: () => void) => void {
    const queue: (() => void)[] = [];
    let lastArrival = 0;
    const arrive = (): void => {
      if (receiver.now() < stalledUntil) receiver.after(stalledUntil - receiver.now(), arrive);
      else queue.shift()?.();
    };
    return (deliver) => {
      queue.push(deliver);
      lastArrival = Math.max(lastArrival, sender.now() + transitTime());
      receiver.after(lastArrival - receiver.now(), arrive);
    };
  }

  const transport: Transport = (room, handlers) => {
    const [up, down] = [createPipe(client, network), createPipe(network, client)];
    let server: ReturnType<SimulatedRelay['connect']> | undefined;
    let isBroken = false;
    let bufferedAmount = 0;
    const unlessBroken = (deliver: () => void) => () => {
      if (!isBroken) deliver();
    };
    const breakOff = unlessBroken(() => {
      isBroken = true;
      breakers.delete(breakOff);
      server?.closed();
      handlers.onClose();
    });
    breakers.add(breakOff);

    up(
      unlessBroken(() => {
        const answering = relay();
        if (!answering || network.now() < downUntil) return down(breakOff);
        down(unlessBroken(handlers.onOpen));
        server = answering.connect(room, {
          send(message) {
            bufferedAmount += message.length;
            down(
              unlessBroken(() => {
                bufferedAmount -= message.length;
                handlers.onMessage(message);
              }),
            );
          },
          close: () => down(breakOff),
          get bufferedAmount() {
            return bufferedAmount;
          },
        });
      }),
    );
    return {
      send: (message) => up(unlessBroken(() => server?.receive(message))),
      close: () => up(breakOff),
    };
  };

  return {
    transport,
    set(given) {
      refuseNearMisses('SimulatedNetwork.line', given, ['latency', 'jitter', 'loss']);
      const { latency = quality.latency, jitter = quality.jitter, loss = quality.loss } = given;
      checkRange('latency', latency, 60_000);
      checkRange('jitter', jitter, 60_000);
      checkRange('loss', loss, 0.9);
      quality = { latency, jitter, loss };
    },
    drop(durationMs) {
      checkRange('durationMs', durationMs, Number.POSITIVE_INFINITY);
      downUntil = network.now() + durationMs;
      for (const breakOff of [...breakers]) breakOff();
    },
    stall(durationMs) {
      checkRange('durationMs', durationMs, Number.POSITIVE_INFINITY);
      stalledUntil = network.now() + durationMs;
    },
  };
}
