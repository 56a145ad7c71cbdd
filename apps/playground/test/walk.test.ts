import { loadModel } from '@drift/gltf';
import { Controls } from '@drift/input';
import { FollowCamera } from '@drift/physics';
import { drive } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { Avatar } from '../src/view/avatar.js';
import { chooseClips, isCharacter } from '../src/view/gaits.js';
import { buildLevel } from '../src/world/level.js';
import { Walkabout } from '../src/world/walkabout.js';
import { starterCharacter } from '../starter/character.js';
import { starterLevel } from '../starter/level.js';
import { boxCharacter, boxLevel } from './files.js';

const load = async (writer) => loadModel(await writer.write());
const levelOf = async (...files) =>
  buildLevel(await Promise.all(files.map((boxes) => load(boxLevel(boxes)))));
const feetOf = ({ player }) => player.y - player.halfHeight - player.radius;
const walk = (level, seconds, controls = () => Controls.NONE, onStep = undefined) =>
  drive({ world: () => new Walkabout(level), seconds, controls, onStep });
const forward =
  (yaw = 0) =>
  () =>
    new Controls({ axes: { moveY: -1, yaw } });

const FLOOR = ['Floor', [0, -0.5, 0], [10, 0.5, 10]];
const SPAWN = ['Spawn', [0, 0, 0]];
const courtyard = await loadModel(await starterLevel());
const scout = await loadModel(await starterCharacter());

describe('levels', () => {
  test('the starter level can be climbed to its highest island', () => {
    const route = [
      [0, -7.6],
      [4.5, -8],
      [5.3, -9.6],
      [8.5, -10],
      [12, -11.1],
      [15.5, -12.2],
      [19.5, -13.5],
    ];
    let leg = 0;
    const world = walk(buildLevel([courtyard]), 12, (_, { player }) => {
      const [x, z] = route[leg];
      const far = Math.hypot(x - player.x, z - player.z);
      if (far < 0.4 && player.grounded && leg < route.length - 1) leg++;
      const jumps =
        leg >= 3 && (player.grounded ? far > 1.5 && far < (leg === 6 ? 3.4 : 2.6) : player.vy > 0);
      const axes = { moveX: (x - player.x) / Math.max(far, 0.5), moveY: (z - player.z) / Math.max(far, 0.5) };
      return new Controls({ axes, keys: jumps ? ['jump'] : [] });
    });
    expect(feetOf(world)).toBeCloseTo(5, 1);
  });

  test('forward is the way the camera looks, and the player turns to face it', async () => {
    const world = walk(await levelOf([FLOOR, SPAWN]), 1, forward(Math.PI / 2));
    expect(world.player.x).toBeLessThan(-4);
    expect([world.player.z, world.heading, world.running]).toEqual(
      [0, Math.PI / 2, 1].map((value) => expect.closeTo(value, 2)),
    );
  });

  test('a node with collide off is walked through', async () => {
    const wall = (z, extras) => ['Wall', [0, 2, z], [9, 2, 0.1], extras];
    const level = await levelOf([
      FLOOR,
      SPAWN,
      wall(-2, { collide: false }),
      wall(-3, { collide: 0 }),
      wall(-5, {}),
    ]);
    expect(walk(level, 2, forward()).player.z).toBeCloseTo(-4.55, 1);
  });

  test('falling off returns to the spawn point', async () => {
    const heights = [];
    walk(await levelOf([FLOOR, SPAWN]), 4.5, forward(), (_, world) => heights.push(feetOf(world)));
    expect(Math.min(...heights)).toBeLessThan(-10);
    expect(heights.at(-1)).toBeCloseTo(0, 1);
  });

  test.each([
    ['under a roof', [FLOOR, ['Roof', [0, 4, 0], [11, 0.2, 11]]], 0],
    ['far from the origin', [['Floor', [900, 40, -700], [5, 1, 5]]], 41],
    ['not inside a block', [FLOOR, ['Block', [0, 2, 0], [9.9, 3, 9.9]]], 5],
    ['not in a crawl space', [FLOOR, ['Deck', [0, 1, 0], [10, 0.1, 10]]], 1.1],
  ])('with no marker the player starts on the main floor: %s', async (_, boxes, height) => {
    const world = walk(await levelOf(boxes), 0.5);
    expect([world.player.grounded, feetOf(world)]).toEqual([true, expect.closeTo(height, 1)]);
  });

  test.each(['Spawn', 'PlayerStart', 'spawn_point.001'])(
    '%s is the marker, and a Spawner is not',
    async (name) => {
      const level = await levelOf([
        FLOOR,
        ['Spawner', [9, 0, 9]],
        ['StartButton', [8, 0, 8]],
        [name, [1, 0, 2]],
      ]);
      expect(level.spawn).toEqual([1, 0, 2]);
    },
  );

  test('several files stand in a row', async () => {
    const level = await levelOf([FLOOR], [['Far', [50, 0, 50], [2, 1, 2]]]);
    expect([level.triangleCount, ...level.shape.bounds]).toEqual([24, -10, -1, -15, 10, 1, 10]);
  });

  test('a file with nothing solid is refused', () =>
    expect(levelOf([SPAWN])).rejects.toThrow('no solid triangles'));
});

describe('the camera', () => {
  test('stays inside a small room, whichever way it looks', async () => {
    const walls = [-1, 1].flatMap((side) => [
      ['Wall', [side * 2.1, 1.5, 0], [0.1, 1.5, 2]],
      ['Wall', [0, 1.5, side * 2.1], [2.2, 1.5, 0.1]],
    ]);
    const level = await levelOf([FLOOR, SPAWN, ...walls, ['Roof', [0, 2.6, 0], [2.2, 0.1, 2.2]]]);
    const orbit = new FollowCamera({ distance: 6 });
    let clearance = Infinity;
    const controls = (time) =>
      new Controls({ axes: { moveY: -1, yaw: time }, keys: time % 1 < 0.5 ? ['jump'] : [] });
    walk(level, 6, controls, (time, world) => {
      orbit.update(world.physics, world.player, 1, 1 / 60, { yaw: 5 * time, pitch: Math.sin(3 * time) });
      const [eyeX, eyeY, eyeZ] = orbit.position;
      clearance = Math.min(clearance, 2 - Math.abs(eyeX), 2 - Math.abs(eyeZ), eyeY, 2.5 - eyeY);
    });
    expect(clearance).toBeCloseTo(0.2, 1);
  });

  test('comes in at once, and eases back out', async () => {
    const world = walk(await levelOf([FLOOR, SPAWN, ['Wall', [0, 2, 2.1], [1, 2, 0.1]]]), 0.5);
    const orbit = new FollowCamera({ distance: 6 });
    const distanceAt = (yaw, frameDt) => {
      return orbit.update(world.physics, world.player, 1, frameDt, { yaw, pitch: 0 }).reach;
    };
    const distances = [
      distanceAt(Math.PI, 0.01),
      distanceAt(0, 0.01),
      distanceAt(Math.PI, 0.01),
      distanceAt(Math.PI, 2),
    ];
    expect(distances).toEqual([6, 1.8, 1.96, 6].map((value) => expect.closeTo(value, 1)));
  });
});

describe('characters', () => {
  test.each([
    ['static idle walk jump', 'idle walk jump'],
    [
      '2H_Melee_Idle Jump_Land Jump_Idle Idle Running_Strafe_Left Running_A Walking_A',
      'Idle Running_A Jump_Idle',
    ],
    [
      'Rig|Trunk_Swing Rig|FastRun Rig|BreathingIdle Rig|Falling',
      'Rig|BreathingIdle Rig|FastRun Rig|Falling',
    ],
  ])('of the clips %s, the gaits are %s', (names, expected) => {
    const { idle, run, jump } = chooseClips(names.split(' ').map((name) => ({ name })));
    expect([idle.name, run.name, jump.name].join(' ')).toBe(expected);
  });

  test('are told from levels, even one with a part that moves', async () => {
    const withGuard = boxCharacter({ Idle: [0, 1, 0] });
    withGuard
      .node('Far tower')
      .setMesh(withGuard.document.getRoot().listMeshes()[0])
      .setTranslation([0, 0, 5000]);
    const models = [scout, await load(boxCharacter({ Walk: [0, 0, 1] })), courtyard, await load(withGuard)];
    expect(models.map(isCharacter)).toEqual([true, true, false, false]);
  });

  test('are fitted to the player, with the travel of their run clip taken out', async () => {
    const model = await load(boxCharacter({ Idle: [0, 0, 0], Run: [0, 0, 300] }));
    const avatar = new Avatar(model);
    const world = walk(await levelOf([FLOOR, SPAWN]), 0.7, forward());
    avatar.follow(world, [3, 0.9, 4], 0, 1 / 60);
    const { min, max } = model.bounds(undefined, avatar.pose);
    const m = avatar.fit.worldMatrix;
    const placed = (y) =>
      [0, 1, 2].map(
        (i) => (m[i] * (min[0] + max[0])) / 2 + m[4 + i] * y + (m[8 + i] * (min[2] + max[2])) / 2 + m[12 + i],
      );
    expect(min[2]).toBeCloseTo(170, 0);
    expect([...placed(min[1]), placed(max[1])[1]]).toEqual(
      [3, 0, 4, 1.7].map((value) => expect.closeTo(value, 3)),
    );
  });

  test('show the jump clip in the air, and the idle clip once they land', async () => {
    const avatar = new Avatar(await load(boxCharacter({ Idle: [0, 0, 0], Jump: [0, 100, 0] })));
    const level = await levelOf([FLOOR, SPAWN]);
    const rise = (seconds) => {
      const world = walk(level, seconds, (time) => new Controls({ keys: time >= 0.5 ? ['jump'] : [] }));
      avatar.follow(world, [0, 0, 0], 0, 1 / 60);
      return Math.round(avatar.pose.position('Body')[1]);
    };
    expect([rise(0.5), rise(0.5 + 19 / 60), rise(2)]).toEqual([0, 30, 0]);
  });
});
