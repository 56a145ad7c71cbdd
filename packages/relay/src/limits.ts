/** What a relay allows. A client past a limit is closed with a reason. */
export interface RelayLimits {
  /** Rooms at once, those that wait for a lost player included. Default 1,000. */
  rooms: number;
  /**
   * With this many players and spectators in rooms, no new room opens; open rooms can still be joined.
   * Default 400, about what one core serves at 60 ticks a second.
   */
  busyClients: number;
  /** Connections at once. Default 10,000. */
  connections: number;
  /** Spectators in a room. Default 32. */
  spectators: number;
  /** The size of one message. Default 16 KiB. */
  messageBytes: number;
  /** Messages a second from one client, with bursts of 10 seconds' worth. Default 400. */
  messagesPerSecond: number;
  /** Bytes a second from one client, with bursts of 10 seconds' worth. Default 128 KiB. */
  bytesPerSecond: number;
  /** Bytes waiting to be sent to one client. Default 1 MiB. */
  sendBufferBytes: number;
  /** The size of one checkpoint, as base64. A larger one is not taken. Default 16 MiB. */
  checkpointBytes: number;
  /** One room's log and checkpoints; past it, the room forgets all but its last minute. Default 64 MiB. */
  logBytes: number;
  /** The same for all rooms together; past it, the largest forgets. Default 96 MiB. */
  totalLogBytes: number;
  /** How long a tick waits for a player's input before the relay fills in. Default 200. */
  deadlineMs: number;
  /** How long a silent player's last input is repeated, before it is released. Default 1,000. */
  releaseMs: number;
  /** How long a seat is kept for a player who lost the connection. Default 30,000. */
  seatHoldMs: number;
  /** How long a room is kept after its last player lost the connection, unless the relay is full. Default 10 minutes. */
  emptyMs: number;
  /** The longest time between checkpoints, unless they are large. Default 10,000. */
  checkpointMs: number;
  /** How long a room that is opened again waits for all its players. Default 3,500. */
  gatherMs: number;
  /** How often a player checks that new connections still reach this relay. Default 2,500. */
  probeMs: number;
  /** How long a new connection has to say hello. Default 10,000. */
  helloMs: number;
  /** How long a connection may give no sign of life. Default 30,000. */
  silenceMs: number;
  /** How long a room may stay paused, with nobody playing. Default one hour. */
  idleMs: number;
}

/** The limits of a relay that is given none. */
export const DEFAULT_LIMITS: Readonly<RelayLimits> = {
  rooms: 1000,
  busyClients: 400,
  connections: 10_000,
  spectators: 32,
  messageBytes: 16_384,
  messagesPerSecond: 400,
  bytesPerSecond: 131_072,
  sendBufferBytes: 1_048_576,
  checkpointBytes: 16_777_216,
  logBytes: 67_108_864,
  totalLogBytes: 100_663_296,
  deadlineMs: 200,
  releaseMs: 1000,
  seatHoldMs: 30_000,
  emptyMs: 600_000,
  checkpointMs: 10_000,
  gatherMs: 3500,
  probeMs: 2500,
  helloMs: 10_000,
  silenceMs: 30_000,
  idleMs: 3_600_000,
};

export function resolveLimits(given: Partial<RelayLimits> = {}): RelayLimits {
  const limits = { ...DEFAULT_LIMITS };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(limits, name)) {
      throw new TypeError(`relay: there is no limit named ${name}; use ${Object.keys(limits).join(', ')}`);
    }
    if (value === undefined) continue;
    const least = name === 'spectators' ? 0 : 1;
    if (!Number.isInteger(value) || value < least || value > 0x7fffffff) {
      throw new RangeError(
        `relay: limit ${name} must be a whole number from ${least} to 2147483647, got ${value}`,
      );
    }
    limits[name as keyof RelayLimits] = value;
  }
  return limits;
}
