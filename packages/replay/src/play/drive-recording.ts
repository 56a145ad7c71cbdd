import { Controls } from '@drift/input';
import type { Game } from '@drift/sim';
import { checkRecording } from '../bad-argument.js';
import { InputReader, idleSeats } from '../format/input-reader.js';
import { isJoinedOnce, type Recording, type Seats } from '../format/recording.js';
import { carryOf } from './start-session.js';

/** The options of `drive` that a recording settles. */
export interface RecordedDrive {
  /** The recording's seed. */
  seed: number;
  /** The recording's tick rate. */
  tickRate: number;
  /** The recording's seats. */
  players: number;
  /** Whether it was played by the rule of format 1. */
  joinedOnce: boolean;
  /** The recording's first carry, if it has one. */
  carry?: unknown;
  /** The recording's length. */
  seconds: number;
  /** What was held at that time. Past the end, the players stay seated and let go of everything. */
  controls: (elapsed: number) => Seats;
}

/**
 * Makes a recording the controls of `drive`. No checkpoint is compared, so it suits changed code.
 * Pass the `game` if the recording's carry holds registered classes.
 *
 * @example
 * const world = drive({ ...game, ...driveRecording(recording) });
 */
export function driveRecording(recording: Recording, game?: Pick<Game, 'registry'>): RecordedDrive {
  checkRecording('driveRecording', recording);
  if (recording.save || recording.jumps?.length) {
    throw new TypeError(
      'driveRecording: this recording holds a save, which drive cannot load. Use Playback.',
    );
  }
  const { seed, tickRate, players, ticks, inputs } = recording;
  let seats = idleSeats(players);
  let reader = new InputReader(inputs, seats);
  const controls = (elapsed: number): Seats => {
    const tick = Math.round(elapsed * tickRate);
    if (tick < reader.tick - 1) reader = new InputReader(inputs, idleSeats(players));
    while (reader.tick <= tick && reader.tick < ticks) seats = reader.next();
    return tick < ticks ? seats : seats.map((held) => held && Controls.NONE);
  };
  return {
    seed,
    tickRate,
    players,
    joinedOnce: isJoinedOnce(recording),
    carry: carryOf(recording, game),
    seconds: ticks / tickRate,
    controls,
  };
}
