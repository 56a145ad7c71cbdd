// The manual's animation recipes, on a generated figure with the knight's names, and on the knight himself.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel, Pose, RootMotion } from '@drift/gltf';
import { Controls } from '@drift/input';
import { drive, Session } from '@drift/sim';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { fighterGame } from '../../../apps/docs/samples/animation/fighter.js';
import { dodgeGame, flinch, lean, plantFoot, watch } from '../../../apps/docs/samples/animation/recipes.js';
import { near, X, Z } from './support/figure.js';
import { GltfFile, turn } from './support/gltf-file.js';

function standIn() {
  const file = new GltfFile();
  const ids = {};
  const add = (name, translation, ...children) => {
    ids[name] = file.node({ name, translation, children });
    return ids[name];
  };
  const chest = add('chest', [0, 0.3, 0], add('head', [0, 0.3, 0]), add('hand.r', [-0.6, 0, 0]));
  const leg = add(
    'upperleg.l',
    [0.2, 0, 0],
    add('lowerleg.l', [0, -0.4, 0.1], add('foot.l', [0, -0.4, -0.1])),
  );
  const root = file.root({
    name: 'root',
    children: [add('hips', [0, 0.9, 0], add('spine', [0, 0.2, 0], chest), leg)],
  });
  const swing = (name, angle) => ({
    node: ids[name],
    path: 'rotation',
    times: [0, 0.5, 1],
    values: [0, angle, 0].flatMap((a) => turn(X, a)),
  });
  file.clip('Running_A', swing('upperleg.l', 0.6));
  file.clip(
    '1H_Melee_Attack_Chop',
    { ...swing('chest', 0), values: [0, 1, 0].flatMap((a) => turn(Z, a)) },
    swing('upperleg.l', -1),
  );
  file.clip('Hit_A', swing('spine', -0.5));
  file.clip('Dodge_Forward', {
    node: root,
    path: 'translation',
    times: [0, 0.4],
    values: [0, 0, 0, 0, 0, 0.5],
  });
  return file.toGlb();
}

const knightPath = join(process.env.DRIFT_MODELS ?? '', 'kaykit/Knight.glb');
const models = { 'a stand-in': await loadModel(standIn()) };
if (existsSync(knightPath)) models['the knight'] = await loadModel(knightPath);

describe.each(Object.entries(models))('%s', (_, knight) => {
  const running = (time) => new Pose(knight).set('Running_A', time);
  const distance = (a, b) => new Vector3(...a).distanceTo(new Vector3(...b));

  test('attacks while his legs run, lands one blow, and does the same after a rewind', () => {
    const session = new Session(fighterGame(knight));
    const advance = (steps, keys = []) =>
      Array.from({ length: steps }, () => session.advance(new Controls({ keys })));
    advance(20);
    expect(session.world.blows).toEqual([]);
    advance(25, ['attack']);
    const { pose, runTime } = session.world;
    expect(pose.position('foot.l')).toEqual(running(runTime).position('foot.l'));
    expect(distance(pose.position('hand.r'), running(runTime).position('hand.r'))).toBeGreaterThan(0.2);
    const saved = session.snapshot();
    advance(100);
    const hash = session.hash();
    expect(session.world.blows).toHaveLength(1);
    session.restore(saved);
    expect(session.world.blows).toEqual([]);
    advance(100);
    expect(session.hash()).toBe(hash);
  });

  test('flinches, and runs on as before', () => {
    const pose = new Pose(knight);
    const moved = (sinceHit) => {
      flinch(pose, 0.3, sinceHit);
      return distance(pose.position('head'), running(0.3).position('head'));
    };
    expect(moved(0.25)).toBeGreaterThan(0.03);
    expect(moved(9)).toBeLessThan(0.002);
  });

  test('dodges as far as the clip goes, unless a wall is in the way', () => {
    const [, , reach] = new Pose(knight).set('Dodge_Forward', 9, { loop: false }).position('root');
    const free = drive({ ...dodgeGame(knight, 5), seconds: 1 });
    expect(reach).toBeGreaterThan(0.2);
    expect(free.player.z).toBeCloseTo(reach, 2);
    expect(free.pose.position('root')).toEqual(near([0, 0, 0]));
    const { player } = drive({ ...dodgeGame(knight, 0.45), seconds: 1 });
    expect(player.z + player.radius).toBeCloseTo(0.45, 1);
  });

  test('every clip is its root motion and the rest, put together', () => {
    const pose = new Pose(knight);
    for (const clip of knight.clips) {
      const motion = new RootMotion(knight, clip, 'hips', { turn: true });
      const time = 0.613 * clip.duration;
      const { translation, yaw } = motion.between(0, time);
      const hand = new Vector3(...pose.set(motion.clip, time).position('hand.r'));
      hand.applyMatrix4(new Matrix4().makeRotationY(yaw).setPosition(...translation));
      expect(distance(hand, pose.set(clip, time).position('hand.r')), clip.name).toBeLessThan(0.002);
    }
  });

  test('puts a foot on a step, with its sole as it was', () => {
    for (let time = 0; time < 1; time += 0.1) {
      const pose = running(time);
      const [[x, y, z], sole] = [pose.position('foot.l'), new Quaternion(...pose.rotation('foot.l'))];
      plantFoot(pose, 0.05);
      expect(pose.position('foot.l')).toEqual(near([x, y + 0.05, z], 4));
      expect(Math.abs(sole.dot(new Quaternion(...pose.rotation('foot.l'))))).toBeCloseTo(1, 5);
    }
  });

  test('watches a point in the world', () => {
    const pose = running(0.2);
    const matrix = new Matrix4().makeRotationY(2).setPosition(5, 0, 5);
    watch(pose, matrix.elements, [9, 2, 1]);
    const head = matrix.multiply(new Matrix4().fromArray(pose.matrix('head')));
    const wanted = new Vector3(9, 2, 1).sub(new Vector3().setFromMatrixPosition(head)).normalize();
    expect(new Vector3(...Z).transformDirection(head).toArray()).toEqual(near(wanted, 4));
  });

  test('leans', () => {
    const pose = new Pose(knight);
    lean(pose, 0.3);
    expect(pose.rotation('spine')).toEqual(near(turn(Z, 0.3), 3));
  });
});
