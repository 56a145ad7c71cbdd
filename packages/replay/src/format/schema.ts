import * as v from 'valibot';
import { MAX_RECORDING_PLAYERS } from './limits.js';
import type { Checkpoint, InputChange, Jump, Recording } from './recording.js';
import { RecordingError } from './recording-error.js';
import { type FileRow, rowFromFile } from './row-text.js';

// Schemas are built inside functions, so that a bundle which never opens a file drops valibot.
const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const finite = () => v.pipe(v.number(), v.finite());
const dictionary = () =>
  v.custom<Record<string, unknown>>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    (issue) => `Expected an object but received ${issue.received}`,
  );
const list = () =>
  v.custom<unknown[]>(Array.isArray, (issue) => `Expected a list but received ${issue.received}`);

/**
 * Checks the file's data against its format, and returns it as a recording. Rows are checked one at a
 * time and kept as they are: valibot's output would double the memory, and it drops names such as
 * `constructor`, which a world may well have.
 */
export function validateRecording(data: unknown): Recording {
  const header = v.object({
    game: v.object({ name: v.string(), version: v.string() }),
    formatVersion: v.picklist([1, 2]),
    revisions: v.record(v.string(), finite()),
    seed: v.pipe(v.number(), v.safeInteger()),
    tickRate: v.pipe(finite(), v.gtValue(0)),
    players: whole(1, MAX_RECORDING_PLAYERS),
    ticks: whole(0),
    failure: v.optional(v.object({ tick: whole(0), kind: v.string(), message: v.string() })),
    inputs: list(),
    checkpoints: list(),
  });
  const { inputs, checkpoints, formatVersion, ...fields } = check(header, data, '');
  if (fields.failure) check(whole(0, fields.ticks), fields.failure.tick, 'failure.tick');
  // Format 1 let a file carry extra fields, which may have these names.
  const origin = formatVersion === 1 ? {} : validateOrigin(data, fields.ticks);
  const { start = 0 } = origin;
  return {
    format: 'drift-recording',
    formatVersion,
    ...fields,
    ...origin,
    inputs: validateInputs(inputs, start, fields.ticks, fields.players),
    checkpoints: validateCheckpoints(checkpoints, start, fields.ticks),
  };
}

type Origin = Pick<Recording, 'joinedOnce' | 'carry' | 'packedCarry' | 'save' | 'start' | 'jumps'>;

function validateOrigin(data: unknown, ticks: number): Origin {
  // A pattern with groups would overflow the stack on a large save.
  const isBase64 = (text: string): boolean => text.length % 4 === 0 && !/[^A-Za-z0-9+/=]/.test(text);
  const bytes = v.pipe(v.string(), v.check(isBase64, 'Expected base64'));
  const origin = v.object({
    joinedOnce: v.optional(v.boolean()),
    carry: v.optional(v.unknown()),
    packedCarry: v.optional(bytes),
    save: v.optional(bytes),
    start: v.optional(whole(0, ticks)),
    jumps: v.optional(v.array(v.strictTuple([whole(0, ticks), whole(0, ticks), bytes]))),
  });
  const fields: Origin = check(origin, data, '');
  if (fields.start && !fields.save)
    throw invalid('start', `It starts at tick ${fields.start}, but has no save`);
  let lastTick = fields.start ?? 0;
  fields.jumps?.forEach(([at, tick]: Jump, index) => {
    if (at <= lastTick || tick < at) throw invalid(`jumps[${index}]`, 'Its ticks are out of order');
    lastTick = tick;
  });
  return fields;
}

function validateInputs(rows: unknown[], start: number, ticks: number, players: number): InputChange[] {
  const channel = v.pipe(
    v.string(),
    v.regex(
      /^(key:|axis:|(empty|pointer(:x|:y|:down)?)$)/,
      ({ received }) => `Expected a channel such as "key:jump" but received ${received}`,
    ),
  );
  const row = v.strictTuple([
    whole(start),
    whole(0, players - 1),
    channel,
    v.unknown(),
    v.optional(whole(1)),
  ]);
  const amounts = v.pipe(v.array(finite()), v.nonEmpty());
  const switches = v.pipe(v.array(v.picklist([0, 1])), v.nonEmpty());
  let lastTick = 0;
  rows.forEach((data, index) => {
    const path = `inputs[${index}]`;
    const [tick, , name, value, divisor] = check(row, data, path);
    const isAmount = /^(axis:|pointer:[xy])/.test(name);
    const values = check(isAmount ? amounts : switches, Array.isArray(value) ? value : [value], `${path}[3]`);
    if (divisor && !isAmount) throw invalid(path, 'Only an amount can have a divisor');
    if (tick < lastTick) throw invalid(path, `Tick ${tick} comes after tick ${lastTick}`);
    if (tick + values.length > ticks) {
      throw invalid(path, `It sets step ${tick + values.length - 1}, but there are only ${ticks} ticks`);
    }
    lastTick = tick;
    rows[index] = rowFromFile(data as FileRow);
  });
  return rows as InputChange[];
}

function validateCheckpoints(rows: unknown[], start: number, ticks: number): Checkpoint[] {
  const row = v.strictTuple([whole(start, ticks), dictionary()]);
  const hash = v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/)));
  let lastTick = -1;
  rows.forEach((data, index) => {
    const path = `checkpoints[${index}]`;
    const [tick, fields] = check(row, data, path);
    if (tick <= lastTick) throw invalid(path, `Tick ${tick} comes after tick ${lastTick}`);
    for (const name of Object.keys(fields)) check(hash, fields[name], `${path}[1].${name}`);
    lastTick = tick;
  });
  return rows as Checkpoint[];
}

const FIRST_ISSUE = { abortEarly: true };

function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown, path: string): T {
  const result = v.safeParse(schema, data, FIRST_ISSUE);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const inner = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)) ?? [];
  throw invalid((path + inner.join('')).replace(/^\./, ''), issue.message);
}

function invalid(path: string, problem: string): RecordingError {
  return new RecordingError(
    'invalid',
    `This recording is damaged at ${`${path}. ${problem}`.slice(0, 300)}.`,
  );
}
