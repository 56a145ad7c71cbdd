import {
  MAX_INPUT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PLAYERS,
  MAX_TICK_RATE,
  type RelayMessage,
} from '@drift/relay/hub';
import * as v from 'valibot';

/** What peers tell each other through the relay. `tick` is the step after which a hash was taken. */
export type Note =
  | { type: 'hashes'; tick: number; hashes: string[] }
  | { type: 'fields'; tick: number; hash: string; fields: [name: string, hash: string][]; complete: boolean };

function defineSchemas() {
  const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
  const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const finite = v.pipe(v.number(), v.finite());
  const seat = whole(0, MAX_PLAYERS - 1);
  const tick = whole(0);
  return {
    message: v.variant('type', [
      v.object({
        type: v.literal('ticks'),
        until: tick,
        changes: v.array(v.strictTuple([tick, seat, v.nullable(text(MAX_INPUT_LENGTH))])),
      }),
      v.object({ type: v.literal('pong'), sentAt: finite, receivedAt: finite }),
      v.object({ type: v.literal('note'), seat: v.nullable(seat), note: text(MAX_NOTE_LENGTH) }),
      v.object({ type: v.literal('clock'), origin: v.nullable(finite) }),
      v.object({ type: v.literal('closed'), reason: text(40), message: text(4096) }),
      v.object({
        type: v.literal('welcome'),
        match: text(64),
        setup: v.object({
          players: whole(1, MAX_PLAYERS),
          seed: whole(Number.MIN_SAFE_INTEGER),
          hashInterval: whole(1, MAX_TICK_RATE),
          engine: text(MAX_NAME_LENGTH),
        }),
        seat: v.nullable(seat),
        token: v.nullable(text(64)),
        confirmed: tick,
        nextInput: tick,
        origin: v.nullable(finite),
      }),
    ]),
    note: v.variant('type', [
      v.object({ type: v.literal('hashes'), tick, hashes: v.array(v.string()) }),
      v.object({
        type: v.literal('fields'),
        tick,
        hash: v.string(),
        fields: v.array(v.strictTuple([v.string(), v.string()])),
        complete: v.boolean(),
      }),
    ]),
  };
}

const schemas = /* @__PURE__ */ defineSchemas();

function parse<Schema extends v.GenericSchema>(schema: Schema, source: string): v.InferOutput<Schema> | null {
  try {
    return v.parse(schema, JSON.parse(source), { abortEarly: true });
  } catch {
    return null;
  }
}

/** `null` if it is not a message of the protocol. */
export function parseRelayMessage(source: string): RelayMessage | null {
  return parse(schemas.message, source) as RelayMessage | null;
}

/** `null` if it is not a note. */
export function parseNote(source: string): Note | null {
  return parse(schemas.note, source);
}
