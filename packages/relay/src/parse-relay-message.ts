import * as v from 'valibot';
import { MAX_NOTE_LENGTH, MAX_PLAYERS, type RelayMessage } from './protocol.js';
import { wireSchemas } from './wire-schemas.js';

function defineSchema() {
  const { text, whole, id, tick, seat, finite, base64, form, changes, era, passwords, setup, roster } =
    wireSchemas();
  return v.variant('type', [
    v.object({ type: v.literal('ticks'), until: tick, changes }),
    v.object({ type: v.literal('pong'), sentAt: finite, receivedAt: finite }),
    v.object({ type: v.literal('note'), seat: v.nullable(seat), note: text(MAX_NOTE_LENGTH) }),
    v.object({ type: v.literal('page'), until: tick, data: base64 }),
    v.object({ type: v.literal('clock'), origin: v.nullable(finite) }),
    v.object({ type: v.literal('roster'), roster, passwords }),
    v.object({ type: v.picklist(['reopening', 'no-checkpoint', 'send-probe']) }),
    v.object({ type: v.literal('probed'), shouldMove: v.boolean() }),
    v.object({ type: v.literal('recall'), from: tick, bytes: whole(1) }),
    v.object({ type: v.literal('poll'), tick }),
    v.object({
      type: v.literal('verdict'),
      tick,
      outvoted: v.pipe(v.array(seat), v.maxLength(MAX_PLAYERS)),
      isAlone: v.boolean(),
    }),
    v.object({
      type: v.literal('upload'),
      tick,
      form,
      partLength: whole(4),
      mostLength: whole(1),
    }),
    v.object({ type: v.literal('more'), parts: whole(0) }),
    v.object({ type: v.literal('checkpoint'), tick, hash: id, form, parts: whole(0), confirmed: tick }),
    v.object({ type: v.literal('part'), data: base64 }),
    v.object({ type: v.literal('closed'), reason: text(40), message: text(4096) }),
    v.object({
      type: v.literal('welcome'),
      match: id,
      era,
      secret: v.nullable(id),
      passwords,
      setup,
      roster,
      seat: v.nullable(seat),
      token: v.nullable(id),
      continues: v.boolean(),
      confirmed: tick,
      nextInput: tick,
      origin: v.nullable(finite),
    }),
  ]);
}

const schema = /* @__PURE__ */ defineSchema();

/** Reads what a relay sent; `null` if it is not a message of the protocol. */
export function parseRelayMessage(source: string): RelayMessage | null {
  try {
    return v.parse(schema, JSON.parse(source), { abortEarly: true }) as RelayMessage;
  } catch {
    return null;
  }
}
