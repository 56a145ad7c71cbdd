import { addClip, ClipEvents, loadModel, lookAt, Pose, PoseMask, RootMotion, twoBoneIk } from '@drift/gltf';
import { Controls } from '@drift/input';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { ARM, figureFile, near } from './support/figure.js';

/** Each call stands for a new process: it shares no object with another. */
const load = (nodes) => loadModel(figureFile(nodes).toGlb());
const advance = (session, steps) => {
  for (let i = 0; i < steps; i++) session.advance(Controls.NONE);
  return session;
};
const gameOf = (world, registry = {}) => ({ name: 'test', version: '1', world, registry });

/** It makes everything in mid-game, so that a new world holds only the model. */
function spawningGame(model, registry = { PoseMask, ClipEvents, RootMotion }) {
  class World {
    model = model;
    actors = [];
    update({ tick, dt }) {
      if (tick === 3) {
        this.actors.push({
          pose: new Pose(model),
          mask: new PoseMask(model, { Spine: 0.3, Elbow: 1 }),
          events: new ClipEvents(model, 'Walk', { step: [0.1, 0.6], end: 1 }),
          motion: new RootMotion(model, 'Corner', 'Hips', { turn: true }),
          clip: new RootMotion(model, 'Walk', 'Hips', { vertical: true }).clip,
          heard: [],
          yaw: 0,
        });
      }
      for (const actor of this.actors) {
        const { pose, mask, events, motion, clip } = actor;
        // With no `set`, each pose builds on the last, so the saved one matters.
        addClip(pose.blend(clip, tick * dt, 0.1), 'Wave', tick * dt, 0.2, { mask });
        twoBoneIk(pose, ARM, [0.3, 1.3, 0.4], { weight: 0.2 });
        lookAt(pose, 'Head', [1, 2, tick], { weight: 0.2 });
        actor.heard.push(...events.between(tick * dt, (tick + 1) * dt));
        actor.yaw += motion.between(tick * dt, (tick + 1) * dt).yaw;
      }
    }
  }
  return gameOf(() => new World(), registry);
}

test('poses, masks, events and root motions made in mid-game go on bit for bit', async () => {
  const game = spawningGame(await load());
  const session = advance(new Session(game), 20);
  const loaded = loadGame(saveGame(session, game), spawningGame(await load()));
  expect(advance(loaded, 60).hash()).toBe(advance(session, 60).hash());
  expect(loaded.world.actors[0].heard).toEqual(['step', 'step', 'end', 'step']);
});

test('a mask that a new process could not make is refused at the save, by its path', async () => {
  const game = spawningGame(await load(), { ClipEvents, RootMotion });
  expect(() => saveGame(advance(new Session(game), 5), game)).toThrow(/actors\[0\]\.mask.*PoseMask/s);
});

const posingGame = (model) =>
  gameOf(() => ({
    pose: new Pose(model),
    update() {
      this.pose.set('Walk', 0.25);
      this.second ??= new Pose(model).set('Wave', 0.5);
      this.clip = model.clip('Wave');
      this.node = model.node('Hand');
    },
  }));

async function savedPoses() {
  const game = posingGame(await load());
  return saveGame(advance(new Session(game), 1), game);
}

test('a world that holds only a pose lends its model, clips and nodes to a save', async () => {
  const model = await load();
  const { world } = loadGame(await savedPoses(), posingGame(model));
  expect(world.pose.position('Hips')).toEqual(near([0.1, 1.2, 1]));
  expect(world.second.nodeMatrices).toEqual(new Pose(model).set('Wave', 0.5).nodeMatrices);
  expect([
    world.second.model === model,
    world.clip === model.clip('Wave'),
    world.node === model.node('Hand'),
  ]).toEqual([true, true, true]);
});

test('a pose outlives a patch to its model, and loads at rest if the skeleton has changed', async () => {
  const taller = await load({ Head: { translation: [0, 0.6, 0] } });
  expect(loadGame(await savedPoses(), posingGame(taller)).world.pose.position('Hips')).toEqual(
    near([0.1, 1.2, 1]),
  );
  const renamed = await load({ Twist: { name: 'Roll' } });
  expect(loadGame(await savedPoses(), posingGame(renamed)).world.pose.position('Hips')).toEqual([0, 1, 0]);
});

test.each([
  ['too few numbers', (values) => values.subarray(1), 'finite numbers'],
  ['a NaN', (values) => values.with(0, Number.NaN), 'finite numbers'],
  ['a rotation of no length', (values) => values.with(6, 0), 'the rotation of "Rig"'],
  ['a plain array', (values) => [...values], 'has no values'],
])('a stored pose with %s is refused', async (_, spoil, message) => {
  const pose = new Pose(await load());
  const { codec } = pose[Symbol.for('drift.state')];
  const data = codec.write(pose);
  expect(() => codec.read(pose, { ...data, values: spoil(data.values) })).toThrow(message);
});

test('the fields of a subclass of Pose rewind', async () => {
  const model = await load();
  class Counted extends Pose {
    count = 0;
  }
  const session = new Session({
    world: () => ({
      pose: new Counted(model),
      update() {
        this.pose.count++;
      },
    }),
  });
  const saved = session.snapshot();
  advance(session, 3).restore(saved);
  expect(session.world.pose.count).toBe(0);
});
