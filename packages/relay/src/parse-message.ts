import * as v from 'valibot';
import { parseInput } from './input-text.js';
import {
  type ClientMessage,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_TICK_RATE,
  PROTOCOL_VERSION,
} from './protocol.js';
import { Refusal } from './refusal.js';
import { wireSchemas } from './wire-schemas.js';

function defineSchemas() {
  const { text, id, tick, input, flags, finite, base64, form, changes, era, passwords, setup, roster } =
    wireSchemas();
  const protocol = v.literal(PROTOCOL_VERSION);
  return {
    otherProtocol: v.object({ protocol: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)) }),
    message: v.variant('type', [
      v.object({ type: v.literal('ping'), sentAt: finite, stepMs: v.pipe(finite, v.minValue(0)) }),
      v.object({ type: v.literal('note'), note: text(MAX_NOTE_LENGTH) }),
      v.object({ type: v.literal('flags'), ...flags }),
      v.object({ type: v.picklist(['leave', 'dispute', 'move']) }),
      v.object({ type: v.literal('vote'), tick, hash: id }),
      v.object({
        type: v.literal('part'),
        tick,
        form,
        data: v.pipe(base64, v.nonEmpty()),
        isLast: v.boolean(),
      }),
      v.object({ type: v.literal('decline'), tick }),
      v.object({ type: v.literal('fetch'), since: tick, refuses: v.boolean(), takesInputs: v.boolean() }),
      v.object({
        type: v.literal('recalled'),
        changes,
        end: v.optional(v.object({ from: tick, held: v.array(input) })),
      }),
      v.object({ type: v.literal('probe'), protocol, era: id }),
      v.object({
        type: v.literal('hello'),
        protocol,
        game: v.object({
          name: text(MAX_NAME_LENGTH),
          version: text(MAX_NAME_LENGTH),
          tickRate: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_TICK_RATE)),
        }),
        spectator: v.boolean(),
        create: v.optional(setup),
        token: v.optional(id),
        match: v.optional(id),
        known: v.optional(v.object({ era, until: tick })),
        charter: v.optional(
          v.object({ secret: id, passwords: v.pipe(passwords, v.nonEmpty()), setup, roster }),
        ),
      }),
    ]),
  };
}

const schemas = /* @__PURE__ */ defineSchemas();

/** Reads a client's message, or throws a `Refusal` that says what is wrong with it. */
export function parseMessage(source: string): ClientMessage {
  return parseInput(source) ?? parseObject(source);
}

function parseObject(source: string): ClientMessage {
  let data: unknown;
  try {
    data = JSON.parse(source);
  } catch {
    throw new Refusal('malformed', 'A message was not JSON.');
  }
  const result = v.safeParse(schemas.message, data, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(schemas.otherProtocol, data)) {
    const remedy = data.protocol < PROTOCOL_VERSION ? 'The game' : 'The relay';
    throw new Refusal(
      'protocol-version',
      `The relay speaks protocol ${PROTOCOL_VERSION}, and this client speaks ${data.protocol}. ${remedy} needs an update.`,
    );
  }
  const [issue] = result.issues;
  throw new Refusal('malformed', `Bad ${v.getDotPath(issue) ?? 'message'}: ${issue.message.slice(0, 200)}`);
}
