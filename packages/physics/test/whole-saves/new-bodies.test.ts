import { boxShape, PhysicsWorld } from '@drift/physics';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';

const addBox = (physics, x) =>
  physics.addBody({ type: 'dynamic', shape: boxShape(1, 1, 1), position: [x, 0, 0] });

function yard(version, addFields = () => ({}), migrate = () => {}) {
  const world = () => {
    const physics = new PhysicsWorld();
    const first = { physics, crate: addBox(physics, 0), update() {} };
    return { ...first, ...addFields(first) };
  };
  return { name: 'yard', version, registry: {}, world, migrate };
}

// The body from mid-game has the id that a patched builder gives to its new one.
const session = new Session(yard('1'));
addBox(session.world.physics, 5);
const bytes = saveGame(session, yard('1'));
const withGate = ({ physics }) => ({ gate: addBox(physics, 9) });

test.each([
  ['gate', withGate],
  ['doors[0].body', ({ physics }) => ({ doors: [{ body: addBox(physics, 9) }] })],
])("a patch's new %s never names some saved body", (path, addFields) => {
  expect(() => loadGame(bytes, yard('2', addFields))).toThrow(`no body or joint for ${path},`);
});

test('migrate can give it a body', () => {
  const { world } = loadGame(
    bytes,
    yard('2', withGate, (world) => Object.assign(world, withGate(world))),
  );
  expect([world.gate.x, world.gate.id]).toEqual([9, 2]);
});

test('a new field may name an old body, or one in a new physics world', () => {
  const addFields = ({ crate }) => {
    const cellar = new PhysicsWorld();
    return { favourite: crate, cellar, barrel: addBox(cellar, 7) };
  };
  const { world } = loadGame(bytes, yard('2', addFields));
  expect(world.favourite).toBe(world.crate);
  expect(world.barrel.x).toBe(7);
});
