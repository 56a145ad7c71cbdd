import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BINDINGS, fakePage } from './fake-page.js';

const VERSION_1 = readFileSync(new URL('fixtures/bindings-1.json', import.meta.url), 'utf8');
const saved = (bindings) => JSON.stringify({ format: 'drift-bindings', version: 1, bindings });

test('rebinding releases the old key, and the new one gives the same controls', () => {
  const page = fakePage();
  page.down('Space');
  const before = page.actions.sample();
  page.actions.rebind('jump', { keys: ['KeyZ'] });
  expect(page.actions.sample().keys).toEqual([]);
  page.down('KeyZ');
  expect(page.actions.sample()).toEqual(before);
  page.actions.resetBindings();
  expect(page.actions.binding('jump')).toEqual(BINDINGS.jump);
});

test('a binding of another kind is refused', () => {
  const { actions } = fakePage();
  expect(() => actions.rebind('move', { keys: ['KeyZ'] })).toThrow('rebind: move takes only up, down');
  expect(actions.binding('move')).toEqual(BINDINGS.move);
});

test("only the player's changes are saved, so later defaults still reach them", () => {
  const { actions } = fakePage();
  actions.rebind('jump', { keys: ['KeyZ'] });
  actions.rebind('pause', {});
  const later = fakePage({ bindings: { ...BINDINGS, reload: { keys: ['KeyT'] } } }).actions;
  later.loadBindings(actions.saveBindings());
  expect(['jump', 'pause', 'reload'].map((name) => later.binding(name))).toEqual([
    { keys: ['KeyZ'] },
    {},
    { keys: ['KeyT'] },
  ]);
});

test.each([
  ['as saved', VERSION_1],
  ['with a byte order mark and CRLF', `\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`],
])('a version 1 file opens %s', (_, text) => {
  const page = fakePage();
  page.actions.loadBindings(text);
  for (const code of ['KeyI', 'KeyO', 'KeyZ']) page.down(code);
  expect(page.actions.sample().toJSON()).toEqual({ keys: ['jump'], axes: { moveY: -1, throttle: 1 } });
  expect(JSON.parse(page.actions.saveBindings())).toEqual(JSON.parse(VERSION_1));
});

test('saved actions that the game has removed or changed in kind are skipped', () => {
  const { actions } = fakePage();
  actions.loadBindings(
    saved({ fly: { keys: ['KeyF'] }, move: { keys: ['KeyM'] }, jump: { keys: ['KeyZ'] } }),
  );
  expect(actions.saveBindings()).toBe(saved({ jump: { keys: ['KeyZ'] } }));
});

test('any name can be an action', () => {
  const bindings = JSON.parse('{"__proto__":{"keys":["KeyA"]},"toString":{"keys":["KeyB"]}}');
  const first = fakePage({ bindings });
  first.actions.rebind('__proto__', { keys: ['KeyZ'] });
  const page = fakePage({ bindings });
  page.actions.loadBindings(first.actions.saveBindings());
  page.down('KeyZ');
  page.down('KeyB');
  expect(page.actions.sample().keys).toEqual(['__proto__', 'toString']);
});

test.each([
  ['nothing', null, 'text must be a string, got null'],
  ['a truncated file', VERSION_1.slice(0, 90), 'must be complete JSON'],
  ['a foreign file', '{"volume":1}', 'must come from saveBindings'],
  ['a newer file', '{"format":"drift-bindings","version":2}', 'reads only version 1, got 2'],
  ['a huge file', ' '.repeat(100_001), 'at most 100000 characters long, got 100001'],
  ['one bad entry', saved({ jump: { keys: ['KeyX'] }, pause: { keys: [7] } }), 'pause.keys[0] must be a key'],
])('loading %s says why, and changes nothing', (_, text, message) => {
  const { actions } = fakePage();
  actions.rebind('jump', { keys: ['KeyZ'] });
  expect(() => actions.loadBindings(text)).toThrow(message);
  expect(actions.saveBindings()).toBe(saved({ jump: { keys: ['KeyZ'] } }));
});

test('nextPress takes a key, a click or a pad button, which triggers nothing', async () => {
  const page = fakePage({ gamepad: 0, pointer: true });
  const pad = page.plugIn(0);
  const presses = [
    [() => page.down('Space'), { keys: ['Space'] }],
    [() => page.pointer('down', 0, 0, { buttons: 1 }), { mouse: ['left'] }],
    [() => (pad.buttons[0].pressed = true), { buttons: ['south'] }],
    [() => page.down('Escape'), null],
  ];
  for (const [press, binding] of presses) {
    const next = page.source.nextPress();
    press();
    expect(page.actions.sample()).toMatchObject({ keys: [], pointerDown: false });
    expect(await next).toEqual(binding);
  }
});

test('nextPress ends on abort, on a newer call and on dispose', async () => {
  const { source } = fakePage();
  const abort = new AbortController();
  const waits = [source.nextPress(abort.signal)];
  abort.abort();
  waits.push(source.nextPress(), source.nextPress());
  source.dispose();
  expect(await Promise.all(waits)).toEqual([null, null, null]);
});
