import * as v from 'valibot';
import { MAX_INPUT_LENGTH, MAX_NAME_LENGTH, MAX_PASSWORDS, MAX_PLAYERS, MAX_TICK_RATE } from './protocol.js';

/** The shapes that messages of both directions are made of. */
export function wireSchemas() {
  const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
  const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const id = text(64);
  // Far enough below 2⁵³ that counting on from any such tick stays exact.
  const tick = whole(0, 2 ** 48);
  const seat = whole(0, MAX_PLAYERS - 1);
  const input = v.nullable(text(MAX_INPUT_LENGTH));
  const flags = { isReady: v.boolean(), isTooSlow: v.boolean(), isApart: v.boolean() };
  const listed = v.object({ key: id, since: tick, isConnected: v.boolean(), ...flags });
  return {
    text,
    whole,
    id,
    tick,
    seat,
    input,
    flags,
    finite: v.pipe(v.number(), v.finite()),
    base64: v.pipe(v.string(), v.regex(/^[\w+/=]*$/, 'Expected base64')),
    form: v.picklist(['save', 'inputs']),
    changes: v.array(v.strictTuple([tick, seat, input])),
    passwords: v.pipe(v.array(id), v.maxLength(MAX_PASSWORDS)),
    era: v.object({ count: tick, id }),
    setup: v.object({
      players: whole(1, MAX_PLAYERS),
      seed: whole(Number.MIN_SAFE_INTEGER),
      hashInterval: whole(1, MAX_TICK_RATE),
      engine: text(MAX_NAME_LENGTH),
      lobby: whole(0, MAX_PLAYERS),
      start: v.nullable(tick),
    }),
    roster: v.object({
      revision: tick,
      isInLobby: v.boolean(),
      seats: v.pipe(v.array(v.nullable(listed)), v.maxLength(MAX_PLAYERS)),
    }),
  };
}
