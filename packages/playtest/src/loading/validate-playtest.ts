import { MAX_RECORDING_PLAYERS } from '@drift/replay';
import { FORBIDDEN_CALLS } from '../forbidden-calls.js';
import { badArgument, checkNames, MisuseError } from '../misuse-error.js';
import type { Playtest } from '../playtest.js';

const GAME_FIELDS = ['name', 'version', 'world', 'tickRate', 'players', 'actions', 'registry', 'migrate'];
const FIELDS = [
  ...GAME_FIELDS,
  'seed',
  'carry',
  'inputs',
  'always',
  'sometimes',
  'cell',
  'allowCalls',
  'view',
];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Map);

/** @param origin Starts each error message. */
export function validatePlaytest(origin: string, value: unknown): Playtest {
  function need(holds: boolean, name: string, expected: string, found: unknown): asserts holds {
    if (!holds) throw badArgument(origin, name, expected, found);
  }
  need(isRecord(value), 'the default export', 'a game: { name, version, world }', value);
  checkNames(origin, value, FIELDS);
  const { name, version, world, tickRate = 60, players = 1, seed = 0, inputs = {}, cell, view = '' } = value;

  need(typeof name === 'string', 'name', 'a string', name);
  need(typeof version === 'string', 'version', 'a string', version);
  need(typeof world === 'function', 'world', 'a function that builds a world', world);
  need(Number.isFinite(tickRate) && Number(tickRate) > 0, 'tickRate', 'a positive number', tickRate);
  const seatsFit =
    Number.isInteger(players) && Number(players) >= 1 && Number(players) <= MAX_RECORDING_PLAYERS;
  need(seatsFit, 'players', `a whole number from 1 to ${MAX_RECORDING_PLAYERS}`, players);
  need(Number.isSafeInteger(seed), 'seed', 'a whole number', seed);
  need(cell === undefined || typeof cell === 'function', 'cell', 'a function', cell);
  need(typeof view === 'string', 'view', 'a path', view);

  need(isRecord(inputs), 'inputs', '{ keys, axes }', inputs);
  const { keys = [], axes = {}, ...unknown } = inputs;
  need(Object.keys(unknown).length === 0, 'inputs', '{ keys, axes } and no more', inputs);
  need(
    Array.isArray(keys) && keys.every((key) => typeof key === 'string'),
    'inputs.keys',
    'a list of names',
    keys,
  );
  need(isRecord(axes), 'inputs.axes', 'an object of ranges', axes);
  for (const [axis, range] of Object.entries(axes)) {
    const isRange =
      Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] <= range[1];
    need(isRange, `inputs.axes.${axis}`, '[min, max]', range);
  }

  const { actions, allowCalls = {} } = value;
  if (isRecord(actions)) {
    const declared = { keys: Array.from(Object(actions.keys)), axes: Object.keys(actions.axes ?? {}) };
    const offered = { keys, axes: Object.keys(axes) };
    for (const kind of ['keys', 'axes'] as const) {
      const stray = offered[kind].find((name) => !declared[kind].includes(name));
      if (stray === undefined) continue;
      throw new MisuseError(
        `${origin}: the world cannot read ${JSON.stringify(stray)} of inputs.${kind}, since its actions.${kind} are [${declared[kind].join(', ')}]`,
      );
    }
  }

  need(isRecord(allowCalls), 'allowCalls', 'an object of lists, by package or file', allowCalls);
  for (const [owner, names] of Object.entries(allowCalls)) {
    const areCalls = Array.isArray(names) && names.every((name) => Object.hasOwn(FORBIDDEN_CALLS, name));
    need(
      areCalls,
      `allowCalls[${JSON.stringify(owner)}]`,
      'a list of calls as drift check names them',
      names,
    );
  }

  for (const group of ['always', 'sometimes']) {
    const conditions: unknown = value[group] ?? {};
    need(isRecord(conditions), group, 'an object of named functions', conditions);
    for (const [title, condition] of Object.entries(conditions)) {
      need(typeof condition === 'function', `${group}[${JSON.stringify(title)}]`, 'a function', condition);
    }
  }
  return value as unknown as Playtest;
}

/** Fields that look like conditions, under a name that is too far off to be refused as a slip. */
export function strayConditionWarnings(playtest: Playtest): string[] {
  const isConditions = (value: unknown): boolean =>
    isRecord(value) &&
    Object.keys(value).length > 0 &&
    Object.values(value).every((condition) => typeof condition === 'function');
  return Object.entries(playtest)
    .filter(([name, value]) => !FIELDS.includes(name) && isConditions(value))
    .map(
      ([name]) =>
        `Nothing in ${JSON.stringify(name)} was checked. Conditions go in \`always\` or \`sometimes\`.`,
    );
}
