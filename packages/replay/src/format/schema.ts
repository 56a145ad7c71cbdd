import * as v from 'valibot';
import { MAX_RECORDING_PLAYERS } from './limits.js';
import type { Checkpoint, InputChange, Recording } from './recording.js';
import { RecordingError } from './recording-error.js';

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
 * Checks the file's data against format 1, and returns it as a recording. Rows are checked one at a
 * time and kept as they are: valibot's output would double the memory, and it drops names such as
 * `constructor`, which a world may well have.
 */
export function validateRecording(data: unknown): Recording {
  const header = v.object({
    game: v.object({ name: v.string(), version: v.string() }),
    formatVersion: v.literal(1),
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
  return {
    format: 'drift-recording',
    formatVersion,
    ...fields,
    inputs: validateInputs(inputs, fields.ticks, fields.players),
    checkpoints: validateCheckpoints(checkpoints, fields.ticks),
  };
}

function validateInputs(rows: unknown[], ticks: number, players: number): InputChange[] {
  const channel = v.pipe(
    v.string(),
    v.regex(
      /^(key:|axis:|(empty|pointer(:x|:y|:down)?)$)/,
      ({ received }) => `Expected a channel such as "key:jump" but received ${received}`,
    ),
  );
  const row = v.strictTuple([whole(0), whole(0, players - 1), channel, v.unknown()]);
  const amounts = v.pipe(v.array(finite()), v.nonEmpty());
  const switches = v.pipe(v.array(v.picklist([0, 1])), v.nonEmpty());
  let lastTick = 0;
  rows.forEach((data, index) => {
    const path = `inputs[${index}]`;
    const [tick, , name, value] = check(row, data, path);
    const isAmount = /^(axis:|pointer:[xy])/.test(name);
    const values = check(isAmount ? amounts : switches, Array.isArray(value) ? value : [value], `${path}[3]`);
    if (tick < lastTick) throw invalid(path, `Tick ${tick} comes after tick ${lastTick}`);
    if (tick + values.length > ticks) {
      throw invalid(path, `It sets step ${tick + values.length - 1}, but there are only ${ticks} ticks`);
    }
    lastTick = tick;
  });
  return rows as InputChange[];
}

function validateCheckpoints(rows: unknown[], ticks: number): Checkpoint[] {
  const row = v.strictTuple([whole(0, ticks), dictionary()]);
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
