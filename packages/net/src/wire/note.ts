import * as v from 'valibot';

/** What peers tell each other through the relay. `tick` is the step after which a hash was taken. */
export type Note =
  // One hash for each `hashInterval` ticks, and '' where the sender took none.
  | { type: 'hashes'; tick: number; hashes: string[] }
  // `stateTick`: the first tick after `tick` whose state the sender can describe.
  | {
      type: 'fields';
      tick: number;
      stateTick: number;
      hash: string;
      fields: [name: string, hash: string][];
      complete: boolean;
    };

function defineSchema() {
  const tick = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  return v.variant('type', [
    v.object({ type: v.literal('hashes'), tick, hashes: v.array(v.string()) }),
    v.object({
      type: v.literal('fields'),
      tick,
      stateTick: tick,
      hash: v.string(),
      fields: v.array(v.strictTuple([v.string(), v.string()])),
      complete: v.boolean(),
    }),
  ]);
}

const schema = /* @__PURE__ */ defineSchema();

/** `null` if it is not a note. */
export function parseNote(source: string): Note | null {
  try {
    return v.parse(schema, JSON.parse(source), { abortEarly: true });
  } catch {
    return null;
  }
}
