import { check, explore, loadPlaytest, netsim } from '@drift/playtest';
import { describe, expect, test } from 'vitest';
import { meadow } from './fixtures/meadow.js';

const field = { ...meadow, sometimes: {} };
const withInputs = (keys, ...axes) => ({
  ...field,
  inputs: { keys, axes: Object.fromEntries(axes.map((name) => [name, [-1, 1]])) },
});

describe.each([
  ['check', (game) => check(game, { steps: 5 })],
  ['explore', (game) => explore(game, { steps: 200 })],
  ['netsim', (game) => netsim(game, { seconds: 0.2 })],
])('%s', (command, run) => {
  test.each([
    [withInputs(['hop'], 'movex', 'moveY'), '"movex" of inputs.axes. Did you mean "moveX"?'],
    [withInputs(['hopp'], 'moveX', 'moveY'), '"hopp" of inputs.keys. Did you mean "hop"?'],
    [withInputs([], 'hop', 'moveX', 'moveY'), '"hop" of inputs.axes. Did you mean "hop" in inputs.keys?'],
  ])('refuses a near miss of an input that the world reads: %$', async (game, message) => {
    await expect(run(game)).rejects.toMatchObject({
      name: 'MisuseError',
      message: `${command}: the world never reads ${message}`,
    });
  });

  test.each([
    [withInputs(['hop'], 'moveX'), []],
    [
      withInputs(['hop', 'sing'], 'moveX'),
      [`The world never read the bot's "sing". It read "moveY", which the bot lacks.`],
    ],
    [
      withInputs([]),
      [expect.stringContaining('The bot holds nothing, though the world reads "hop", "moveX", "moveY"')],
    ],
  ])('reports inputs that were never read: %$', async (game, warnings) => {
    expect(await run(game)).toMatchObject({ ok: true, warnings });
  });
});

test.each([
  [{ actions: { keys: ['jump'] } }, 'cannot read "hop" of inputs.keys, since its actions.keys are [jump]'],
  [{ cary: {} }, 'Did you mean "carry"?'],
  [{ allowCalls: { navcat: ['performance'] } }, 'allowCalls["navcat"] must be a list of calls'],
])('a module with %j is refused', async (fields, message) => {
  await expect(loadPlaytest({ ...field, ...fields })).rejects.toThrow(message);
});

test('conditions under another name are not passed over in silence', async () => {
  const { warnings } = await explore({ ...field, invariants: { never: () => false } }, { steps: 200 });
  expect(warnings).toEqual([expect.stringContaining('Nothing in "invariants" was checked')]);
});
