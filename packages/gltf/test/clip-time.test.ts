import { ClipEvents, loadModel, Pose, RootMotion } from '@drift/gltf';
import { hashState } from '@drift/sim';
import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { figureFile, near, X } from './support/figure.js';
import { GltfFile, turn } from './support/gltf-file.js';

const model = await loadModel(figureFile().toGlb());
const HOLD = { loop: false };
const time = fc.oneof(
  fc.integer({ min: -12, max: 12 }).map((n) => n / 4),
  fc.double({ min: -3, max: 3, noNaN: true }),
);

describe('events', () => {
  const events = new ClipEvents(model, 'Walk', { end: 1, step: [0.75, 0.25], start: 0 });
  const play = (from, steps, dt, options) => {
    const heard = [];
    for (let tick = 0, now = from; tick < steps; tick++, now += dt) {
      for (const name of events.between(now, now + dt, options)) heard.push(`${tick} ${name}`);
    }
    return heard;
  };

  test('each comes once a lap, the first as the clip starts and the last as it ends', () => {
    expect(play(0, 8, 0.25)).toEqual([
      '0 start',
      '1 step',
      '3 step',
      '3 end',
      '4 start',
      '5 step',
      '7 step',
      '7 end',
    ]);
  });

  test('a clip that holds gives each once, from before its start too', () => {
    expect(play(-0.5, 20, 0.25, HOLD)).toEqual(['2 start', '3 step', '5 step', '5 end']);
    expect(events.between(0.9, 1, HOLD)).toEqual(['end']);
    expect(events.between(1, 1, HOLD)).toEqual([]);
  });

  test('a long step gives every lap in order, and a backward one reverses it', () => {
    const names = ['step', 'end', 'start', 'step', 'step', 'end', 'start'];
    expect(events.between(0.5, 2.1)).toEqual(names);
    expect(events.between(2.1, 0.5)).toEqual(names.toReversed());
  });

  test('however a stretch is cut into steps, none is lost or doubled', () => {
    const property = fc.property(fc.array(time, { minLength: 2 }), fc.boolean(), (cuts, loop) => {
      cuts.sort((a, b) => a - b);
      const pieces = cuts.slice(1).flatMap((to, i) => events.between(cuts[i], to, { loop }));
      expect(pieces).toEqual(events.between(cuts[0], cuts.at(-1), { loop }));
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test.each([0.7, 0.8])(
    'the end of a clip of %d s, which a float cannot hold, is its end',
    async (seconds) => {
      const file = new GltfFile();
      file.clip('Rise', {
        node: file.root({}),
        path: 'translation',
        times: [0, seconds],
        values: [0, 0, 0, 0, 1, 0],
      });
      const rise = new ClipEvents(await loadModel(file.toGlb()), 'Rise', { top: seconds });
      expect(rise.between(0, rise.clip.duration, HOLD)).toEqual(['top']);
      expect(rise.between(0, 0.1)).toEqual([]);
      expect(rise.between(0, 3600)).toHaveLength(Math.floor(3600 / rise.clip.duration));
    },
  );

  test('a clip of one frame gives its events once', () => {
    const still = new ClipEvents(model, 'Still', { begin: 0 });
    expect([still.between(0, 0.1), still.between(0.1, 5)]).toEqual([['begin'], []]);
  });

  test('they hash by names and times, in any order', () => {
    const hash = (times) => hashState(new ClipEvents(model, 'Walk', times));
    expect(hash({ a: 0.5, b: 0.5 })).toBe(hash({ b: [0.5], a: 0.5 }));
    expect(hash({ a: 0.5 })).not.toBe(hash({ a: 0.6 }));
  });
});

describe('root motion', () => {
  const placeOf = ({ translation, yaw }) => new Matrix4().makeRotationY(yaw).setPosition(...translation);

  test('travel leaves the clip, and its bob stays', () => {
    const walk = new RootMotion(model, 'Walk', 'Hips');
    expect(walk.between(0, 0.25)).toEqual({ translation: near([0.1, 0, 1]), yaw: 0 });
    expect(walk.between(0.25, 10.25).translation).toEqual(near([0, 0, 20]));
    expect(walk.between(0.25, 10.25, HOLD).translation).toEqual(near([-0.1, 0, 1]));
    expect(walk.between(1, 0, { heading: Math.PI / 2 }).translation).toEqual(near([-2, 0, 0]));
    expect(new Pose(model).set(walk.clip, 0.25).position('Hips')).toEqual(near([0, 1.2, 0]));
    expect(
      new RootMotion(model, 'Walk', 'Hips', { vertical: true }).between(0, 0.25).translation[1],
    ).toBeCloseTo(0.2);
  });

  const rigs = [
    ['a plain rig', {}],
    [
      'a rig in centimetres with Z up',
      { Rig: { rotation: turn(X, Math.PI / 2), scale: [0.01, 0.01, 0.01] } },
    ],
    ['a mirrored rig', { Rig: { scale: [-1, 1, 1], translation: [1, 0, 2] } }],
  ];

  test.each(rigs)(
    'on %s, the motion and the clip on the spot make up the clip as it was',
    async (_, nodes) => {
      const rig = await loadModel(figureFile(nodes).toGlb());
      const pose = new Pose(rig);
      for (const name of ['Walk', 'Corner', 'Spin', 'Flip', 'Carried', 'Still']) {
        for (const options of [{}, { turn: true }, { turn: true, vertical: true }]) {
          const motion = new RootMotion(rig, name, 'Hips', options);
          for (const time of [0, 0.113, 0.5, 0.871, 1]) {
            const moved = new Vector3(...pose.set(motion.clip, time, HOLD).position('Hand'));
            moved.applyMatrix4(placeOf(motion.between(0, time, HOLD)));
            expect(moved.toArray()).toEqual(near(pose.set(name, time, HOLD).position('Hand'), 3));
          }
        }
      }
    },
  );

  test('four quarter turns close a square, and any count of laps adds up', () => {
    const corner = new RootMotion(model, 'Corner', 'Hips', { turn: true });
    expect(corner.between(0, 4)).toEqual({
      translation: near([0, 0, 0]),
      yaw: expect.closeTo(2 * Math.PI, 5),
    });
    expect(new RootMotion(model, 'Walk', 'Hips').between(0, 1e12).translation).toEqual([0, 0, 2e12]);
  });

  test('whole turns add up, and a somersault is no turn', () => {
    expect(new RootMotion(model, 'Spin', 'Hips', { turn: true }).between(0, 1).yaw).toBeCloseTo(8, 5);
    const flip = new RootMotion(model, 'Flip', 'Hips', { turn: true });
    expect([0.3, 0.5, 0.7, 1].map((to) => flip.between(0, to).yaw)).toEqual(near([0, 0, 0, 0]));
  });

  test('steps in any order end where one step would', () => {
    const corner = new RootMotion(model, 'Corner', 'Hips', { turn: true, vertical: true });
    const property = fc.property(fc.array(time, { minLength: 2 }), fc.boolean(), (times, loop) => {
      const position = new Vector3();
      let heading = 1;
      times.slice(1).forEach((to, i) => {
        const { translation, yaw } = corner.between(times[i], to, { loop, heading });
        position.add(new Vector3(...translation));
        heading += yaw;
      });
      const whole = corner.between(times[0], times.at(-1), { loop, heading: 1 });
      expect([...position, heading]).toEqual(near([...whole.translation, 1 + whole.yaw], 8));
    });
    fc.assert(property, { seed: 4 });
  });

  test("another model's clip travels at this model's scale, and nameless nodes keep their tracks", async () => {
    const giant = await loadModel(figureFile({ Rig: { scale: [3, 3, 3] } }).toGlb());
    expect(new RootMotion(giant, model.clip('Walk'), 'Hips').between(0, 1).translation).toEqual(
      near([0, 0, 6]),
    );
    const nameless = await loadModel(figureFile({ Leg: { name: '' } }).toGlb());
    const pose = new Pose(nameless).set(new RootMotion(nameless, 'Walk', 'Hips').clip, 0.5);
    expect(pose.localRotation(nameless.nodes.find((node) => !node.name))).toEqual(near(turn(X, 0.5)));
  });
});

test.each([
  [
    () => new ClipEvents(model, 'Walk', { hit: 12 }),
    `the time of "hit" must be from 0 to the clip's 1 s, got 12`,
  ],
  [() => new ClipEvents(model, 'Walk', { hit: '0.5' }), 'the time of "hit" must be'],
  [() => new ClipEvents(model, 'Walk', [0.5]), 'times must be an object such as'],
  [() => new ClipEvents(model, 'Walk', {}).between(0), 'ClipEvents.between: to must be a finite number'],
  [
    () => new ClipEvents(model, 'Walk', { a: 0 }).between(0, 1e9),
    '1000000000 events apart, and the limit is 100000',
  ],
  [() => new ClipEvents(model, 'Walk', {}).between(0, 1, { Loop: false }), 'Did you mean "loop"?'],
  [() => new RootMotion(model, 'Walk'), "node must be one of this model's nodes or a name, got undefined"],
  [() => new RootMotion(model, 'Walk', 'Hips', { turns: true }), 'Did you mean "turn"?'],
  [
    () => new RootMotion(model, 'Walk', 'Hips').between(0, 1, { heading: [0, 1] }),
    'heading must be a finite number',
  ],
  [
    () => new RootMotion(model, 'Walk', 'Hips').between(-1e308, 1e308),
    'the count of laps must be a finite number',
  ],
])('bad call %# is named', (call, message) => {
  expect(call).toThrow(message);
});
