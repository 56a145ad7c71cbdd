import * as v from 'valibot';
import {
  type ClientMessage,
  MAX_INPUT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  MAX_PLAYERS,
  MAX_TICK_RATE,
  PROTOCOL_VERSION,
} from './protocol.js';
import { Refusal } from './refusal.js';

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const finite = () => v.pipe(v.number(), v.finite());
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

function defineSchemas() {
  return {
    otherProtocol: v.object({
      type: v.literal('hello'),
      protocol: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)),
    }),
    message: v.variant('type', [
      v.object({
        type: v.literal('input'),
        tick: whole(0),
        input: text(MAX_INPUT_LENGTH),
        edge: v.boolean(),
      }),
      v.object({ type: v.literal('ping'), sentAt: finite() }),
      v.object({ type: v.literal('note'), note: text(MAX_NOTE_LENGTH) }),
      v.object({ type: v.literal('leave') }),
      v.object({
        type: v.literal('hello'),
        protocol: v.literal(PROTOCOL_VERSION),
        game: v.object({
          name: text(MAX_NAME_LENGTH),
          version: text(MAX_NAME_LENGTH),
          tickRate: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_TICK_RATE)),
        }),
        spectator: v.boolean(),
        create: v.optional(
          v.object({
            players: whole(1, MAX_PLAYERS),
            seed: whole(Number.MIN_SAFE_INTEGER),
            hashInterval: whole(1, MAX_TICK_RATE),
            engine: text(MAX_NAME_LENGTH),
          }),
        ),
        token: v.optional(text(64)),
        from: whole(0),
      }),
    ]),
  };
}

const schemas = /* @__PURE__ */ defineSchemas();

/** Reads a client's message, or throws a `Refusal` that says what is wrong with it. */
export function parseMessage(source: string): ClientMessage {
  let data: unknown;
  try {
    data = JSON.parse(source);
  } catch {
    throw new Refusal('malformed', 'A message was not JSON.');
  }
  const result = v.safeParse(schemas.message, data, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(schemas.otherProtocol, data)) {
    throw new Refusal(
      'protocol-version',
      `The relay speaks protocol ${PROTOCOL_VERSION}, and this client speaks ${data.protocol}.`,
    );
  }
  const [issue] = result.issues;
  throw new Refusal('malformed', `Bad ${v.getDotPath(issue) ?? 'message'}: ${issue.message.slice(0, 200)}`);
}
