import { join } from 'node:path';
import { loadModel, Pose } from '@drift/gltf';
import { Controls } from '@drift/input';
import { quat, vec3 } from '@drift/math/vectors';
import { boxShape, PhysicsWorld, Ragdoll } from '@drift/physics';
import { hashState, mulberry32, Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { describe, expect, test } from 'vitest';
import { near } from './support/figure.js';
import { GltfFile } from './support/gltf-file.js';
import { humanoidFile } from './support/humanoid.js';

const DT = 1 / 60;
const RIGS = {
  'a figure': {},
  'a figure in centimetres, with unturned bones': { unit: 0.01, aimed: false },
  'a mirrored figure': { unit: -2 },
  'a figure with loose feet': { looseFeet: true },
};
const models = await Promise.all(
  Object.entries(RIGS).map(async ([name, rig]) => [name, await loadModel(humanoidFile(rig).toGlb())]),
);
const [[, figure]] = models;
for (const path of process.env.DRIFT_MODELS ? ['kaykit/Knight.glb', 'kenney/character.glb'] : []) {
  models.push([path, await loadModel(join(process.env.DRIFT_MODELS, path))]);
}

function withFloor() {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: boxShape(100, 1, 100), position: [0, -1, 0] });
  return physics;
}

function randomPose(model, random) {
  return new Pose(model).set(random.pick(model.clips), random.range(0, 2));
}

/** Where each node is in the world, as it is drawn. */
function drawn(ragdoll, pose) {
  const matrix = ragdoll.interpolate(1, new Float64Array(16), pose);
  return pose.model.nodes.map((node) => vec3.transformMat4(pose.position(node), matrix));
}

describe.each(models)('the ragdoll of %s', (_name, model) => {
  test('begins exactly as the pose was, whichever pose it is drawn into, and does not twitch', () => {
    const random = mulberry32(1);
    for (let attempt = 0; attempt < 5; attempt++) {
      const physics = new PhysicsWorld({ gravity: [0, 0, 0] });
      const pose = randomPose(model, random);
      const [position, rotation, scale] = [
        [500, 3, -9],
        quat.fromEuler(0.2, random.range(0, 6), 0, 'xyz'),
        random.range(0.3, 3),
      ];
      const ragdoll = new Ragdoll(physics, pose, { position, rotation, scale });
      const expected = model.nodes.map((node) =>
        near(vec3.addScaled(position, vec3.transformQuat(pose.position(node), rotation), scale), 3),
      );
      expect(drawn(ragdoll, randomPose(model, random))).toEqual(expected);
      expect(ragdoll.bodies.reduce((sum, body) => sum + body.mass, 0)).toBeCloseTo(70);
      for (let step = 0; step < 10; step++) physics.step(DT);
      expect(drawn(ragdoll, pose)).toEqual(expected);
    }
  });

  test('falls from any pose, holds together, lies on the floor and sleeps within 10 s', () => {
    const random = mulberry32(2);
    const height = model.bounds().max[1];
    for (let attempt = 0; attempt < Number(process.env.RAGDOLL_TRIES ?? 5); attempt++) {
      const physics = withFloor();
      const pose = randomPose(model, random);
      const velocity = [random.range(-8, 8), random.range(0, 4), random.range(-8, 8)];
      const ragdoll = new Ragdoll(physics, pose, { position: [0, random.range(0.05, 2), 0], velocity });
      let steps = 0;
      let widest = 0;
      for (; steps <= 600 && !ragdoll.sleeping; steps++) {
        physics.step(DT);
        for (const joint of ragdoll.joints)
          widest = Math.max(widest, vec3.distance(joint.getAnchorA(), joint.getAnchorB()));
      }
      expect(steps, `attempt ${attempt}`).toBeLessThanOrEqual(600);
      expect(widest).toBeLessThan(0.03 * height);
      const lift = ragdoll.interpolate(1, new Float64Array(16), pose)[13];
      const { min } = model.bounds((node) => node.skin !== null || !model.skins.length, pose);
      expect(Math.abs(min[1] + lift)).toBeLessThan(0.08 * height);
    }
  }, 100_000);
});

test('it picks the large bones, or those that are named, and its knees fold only backward', () => {
  const physics = new PhysicsWorld({ gravity: [0, 0, 0] });
  const ragdoll = new Ragdoll(physics, new Pose(figure));
  const limbs = ['Arm', 'ForeArm', 'UpLeg', 'Leg'].flatMap((name) => [`Left${name}`, `Right${name}`]);
  expect(ragdoll.bones).toEqual(expect.arrayContaining(['Hips', 'Head', ...limbs]));
  expect(ragdoll.bones.filter((name) => /Finger|Shoulder|Neck/.test(name))).toEqual([]);
  const part = (name) => ragdoll.bodies[ragdoll.bones.indexOf(name)];
  for (const name of ['Hips', 'LeftUpLeg', 'RightUpLeg']) part(name).setType('static');
  for (let step = 0; step < 60; step++) {
    part('LeftLeg').applyForce(0, 0, 50);
    part('RightLeg').applyForce(0, 0, -50);
    physics.step(DT);
  }
  expect([Math.abs(part('LeftLeg').z) < 0.01, part('RightLeg').z < -0.1]).toEqual([true, true]);

  const bones = ['Hips', 'Spine2', 'LeftUpLeg', 'RightUpLeg'];
  expect(new Ragdoll(physics, new Pose(figure), { bones, position: [9, 0, 0] }).bones).toEqual(bones);
});

test('it takes over the velocity of the whole and of each limb', () => {
  const physics = new PhysicsWorld({ gravity: [0, 0, 0] });
  const [previous, pose, next] = [-1, 0, 1].map((step) => new Pose(figure).set('Run', 0.25 + step * DT));
  const ragdoll = new Ragdoll(physics, pose, { previous, velocity: [0, 0, 6] });
  physics.step(DT);
  const places = drawn(ragdoll, new Pose(figure));
  for (const name of ['LeftHand', 'RightFoot', 'Head']) {
    const swing = vec3.distance(pose.position(name), next.position(name));
    expect(
      vec3.distance(places[figure.node(name).index], vec3.add(next.position(name), [0, 0, 0.1])),
    ).toBeLessThan(0.15 * swing);
  }
  const momentum = () => ragdoll.bodies.reduce((sum, body) => sum + body.mass * body.vx, 0);
  const before = momentum();
  ragdoll.applyImpulse([140, 0, 0]);
  expect(momentum() - before).toBeCloseTo(140);
});

test('one made in mid-game rewinds, and goes on from a save with the same hashes and picture', () => {
  class Arena {
    physics = withFloor();
    pose = new Pose(figure);
    fallen = [];
    update({ tick, dt }) {
      if (tick % 20 === 5)
        this.fallen.push(
          new Ragdoll(this.physics, this.pose.set('Run', tick * dt), {
            position: [0, 1, 0],
            velocity: [2, 0, 0],
          }),
        );
      if (tick === 28) this.fallen[0].remove();
      this.physics.step(dt);
    }
  }
  const game = { name: 'arena', version: '1', registry: {}, world: () => new Arena() };
  const play = (session, ticks) => {
    for (let tick = 0; tick < ticks; tick++) session.advance(Controls.NONE);
    return [
      session.hash(),
      session.world.fallen.map(({ alive }) => alive),
      drawn(session.world.fallen[1], new Pose(figure)),
    ];
  };
  const session = new Session(game);
  play(session, 35);
  const [snapshot, bytes] = [session.snapshot(), saveGame(session, game)];
  const expected = play(session, 30);
  expect(expected[1]).toEqual([false, true, true]);
  session.restore(snapshot);
  expect(play(session, 30)).toEqual(expected);
  expect(play(loadGame(bytes, game), 30)).toEqual(expected);
});

const empty = new GltfFile();
empty.root({ name: 'Marker' });
const bare = await loadModel(empty.toGlb());

test.each([
  [(physics) => new Ragdoll(physics, figure), /Ragdoll: pose must be a Pose/],
  [
    (physics, pose) => new Ragdoll(physics, pose, { bones: ['Hips', 'Tail'] }),
    /a node of the model, got "Tail"/,
  ],
  [
    (physics, pose) => new Ragdoll(physics, pose, { bones: ['Hips', 'Skin'] }),
    /moves part of the mesh, got "Skin"/,
  ],
  [
    (physics, pose) => new Ragdoll(physics, pose, { previous: new Pose(bare) }),
    /previous must be a pose of the same model/,
  ],
  [(physics, pose) => new Ragdoll(physics, pose, { scale: 0 }), /scale .*got 0/],
  [(physics, pose) => new Ragdoll(physics, pose, { speed: 1 }), /got "speed"/],
  [(physics) => new Ragdoll(physics, new Pose(bare)), /the model must be one with a mesh/],
])('a bad argument is refused and adds nothing: %s', (call, message) => {
  const physics = withFloor();
  const before = hashState(physics);
  expect(() => call(physics, new Pose(figure))).toThrow(message);
  expect(hashState(physics)).toBe(before);
});
