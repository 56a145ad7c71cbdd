import { Controls } from '@drift/input';
import { diffState, drive, hashFields, restart, Session } from '@drift/sim';
import { expect, test } from 'vitest';

const actions = { keys: ['jump'], axes: { moveX: [-1, 1], zoom: [2, 5] }, lasting: ['zoom'] };

function reading(read, data = {}) {
  let result;
  const update = ({ input }) => {
    result = read(input);
  };
  new Session({ actions, world: () => ({ update }) }).advance(new Controls(data));
  return result;
}

test('an axis and the pointer are held to their ranges, whoever sent them', () => {
  const sent = { axes: { moveX: 1e30, unknown: 1 }, keys: ['cheat'], pointer: { x: -4, y: 1e9 } };
  const read = (input) => [input.axis('moveX'), input.axis('zoom'), input.pointer.x, input.pointer.y];
  expect(reading(read, sent)).toEqual([1, 2, 0, 1]);
});

test.each([
  ['down', 'jmup', 'keys: [jump]'],
  ['pressed', 'moveX', 'keys: [jump]'],
  ['released', 'constructor', 'keys: [jump]'],
  ['axis', 'toString', 'axes: [moveX, zoom]'],
])('input.%s of a name that is not declared throws', (method, name, list) => {
  expect(() => reading((input) => input[method](name))).toThrow(
    `input: "${name}" is not among the game's actions.${list}`,
  );
});

test.each([
  [{ actions: ['jump'] }, 'actions must be { keys, axes, lasting }'],
  [{ actions: { key: [] } }, 'actions must be { keys, axes, lasting }, got "key"'],
  [{ actions: { axes: { x: [1, -1] } } }, 'actions.axes.x must be [min, max]'],
  [{ actions: { lasting: ['yaw'] } }, 'actions.lasting must be a list of axes, got "yaw"'],
  [{ registry: [Map] }, 'registry must be an object such as { Enemy, chase }'],
  [{ registry: { Late: undefined } }, 'registry.Late must be a class, function, object or symbol'],
  [{ tickrate: 30 }, 'drive: there is no option "tickrate". Did you mean "tickRate"?'],
  [{ onstep() {} }, 'Did you mean "onStep"?'],
  [{ registery: {} }, 'Did you mean "registry"?'],
])('a bad declaration is refused: %j', (options, message) => {
  expect(() => drive({ world: () => ({ update() {} }), seconds: 0, ...options })).toThrow(message);
});

test('a whole game spreads into drive, and its first world gets the carry', () => {
  const game = { name: 'a', version: '1', actions, registry: {}, migrate() {}, inputs: {}, view: 'view.ts' };
  const carry = { level: 3 };
  expect(drive({ ...game, world: (setup) => ({ ...setup, update() {} }), seconds: 1, carry }).carry).toBe(
    carry,
  );
});

test('everyone who is seated joins a new round, and a held key gives no new press', () => {
  const log = [];
  const update = ({ tick, inputs }) => {
    log.push(
      inputs.map((input) => `${input.joined ? 'joined' : ''}${input.pressed('jump') ? '!' : ''}`).join(),
    );
    if (tick === 1) restart();
  };
  const session = new Session({ world: () => ({ update }), players: 3 });
  for (let step = 0; step < 4; step++)
    session.advance([new Controls({ keys: ['jump'] }), null, Controls.NONE]);
  expect(log).toEqual(['joined!,,joined', ',,', 'joined,,joined', ',,']);
});

test("a session's hash, and a diff, count the registry's names", () => {
  class Idle {}
  class Attack {}
  const [chase, flee] = [() => {}, () => {}];
  const registry = { Idle, Attack, chase, flee };
  const states = [
    { mode: new Idle(), move: chase },
    { mode: new Attack(), move: chase },
    { mode: new Idle(), move: flee },
  ];
  const hashes = (registry) =>
    states.map((state) => new Session({ registry, world: () => ({ state, update() {} }) }).hash());
  expect([new Set(hashes(registry)).size, new Set(hashes(undefined)).size]).toEqual([3, 1]);
  expect(diffState(states[1], states[2], 9, registry).map(({ message }) => message)).toEqual([
    'mode: Attack → Idle',
    'move: chase → flee',
  ]);
  expect(hashFields(states[0], registry).mode).not.toBe(hashFields(states[1], registry).mode);
});
