import { Controls, type ControlsData } from '@drift/input';
import Pbf from 'pbf';
import { settleOptions } from '../session-options.js';
import { asBytes, openFile } from './file.js';
import { reading } from './save-error.js';

/** What a save says of itself. */
export interface SaveDescription {
  /** The game that wrote it. */
  readonly game: { readonly name: string; readonly version: string };
  /** The session's seed. */
  readonly seed: number;
  /** Steps a second. */
  readonly tickRate: number;
  /** The number of seats. */
  readonly players: number;
  /** Steps taken. */
  readonly tick: number;
  /** Restarts so far. */
  readonly restarts: number;
  /** The `tick` at which its world was new. */
  readonly roundStart: number;
  /** The session's option of that name, if it was set. */
  readonly joinedOnce?: true;
  /** What each seat held in the last step. */
  readonly controls: readonly (Controls | null)[];
}

/** Far above 1,024 seats that each hold a dozen things. */
const MOST_HEADER_BYTES = 4_000_000;

export function writeHeader(header: SaveDescription): Uint8Array {
  const out = new Pbf();
  out.writeString(JSON.stringify(header));
  if (out.pos > MOST_HEADER_BYTES) throw new RangeError('saveGame: the held controls take over 4 MB');
  return out.finish();
}

export function readHeader(section: Uint8Array): SaveDescription {
  return reading(() => {
    const input = new Pbf(section);
    const length = input.readVarint();
    if (length > MOST_HEADER_BYTES || input.pos + length !== section.length) {
      throw new Error('its header has the wrong length');
    }
    input.pos = 0;
    const {
      game,
      seed,
      tickRate,
      players,
      tick,
      restarts,
      roundStart,
      joinedOnce,
      controls: held,
    } = JSON.parse(input.readString());
    const controls = held.map((seat: ControlsData | null) => (seat === null ? null : new Controls(seat)));
    const { name, version } = game;
    const isWhole =
      [seed, tickRate, players].every((value) => typeof value === 'number') &&
      [name, version].every((value) => typeof value === 'string') &&
      Number.isInteger(roundStart) &&
      roundStart >= 0 &&
      roundStart <= tick;
    if (!isWhole) throw new Error('its header is incomplete');
    const from = { tick, restarts, controls, carry: undefined };
    settleOptions('header', { world: () => ({ update() {} }), seed, tickRate, players, from });
    const header = { game: { name, version }, seed, tickRate, players, tick, restarts, roundStart, controls };
    return joinedOnce === true ? { ...header, joinedOnce } : header;
  });
}

/**
 * Checks a save's checksum and reads its header, for a list of slots. It builds no world.
 *
 * @throws {@link SaveError}
 */
export function describeSave(bytes: Uint8Array | ArrayBuffer): SaveDescription {
  return readHeader(openFile(asBytes('describeSave', bytes)).header);
}
