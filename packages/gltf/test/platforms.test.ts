// A level of loaded platforms is crossed with no screen: the triangles that are drawn are the collider.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '@drift/gltf';
import { Controls } from '@drift/input';
import { CastHit, CharacterController, meshShape, PhysicsWorld } from '@drift/physics';
import { drive } from '@drift/sim';
import { describe, expect, test } from 'vitest';
import { squareFile, turn } from './support/gltf-file.js';

const GAP = 1.6;
/** Each platform's sideways offset and height. */
const ROUTE = [
  [0, 0],
  [0, 0],
  [1, 0.5],
  [-0.5, 1],
  [0, 0.3],
  [0.5, 0.8],
];

class Crossing {
  physics = new PhysicsWorld();
  player = new CharacterController();
  visited = new Set();

  constructor(models) {
    let edge = 0;
    this.platforms = ROUTE.map(([z, y], i) => {
      const model = models[i % models.length];
      const { min, max } = model.bounds();
      const { positions, indices } = model.triangles();
      const position = [edge - min[0], y - max[1], z - (min[2] + max[2]) / 2];
      const middle = edge + (max[0] - min[0]) / 2;
      edge += max[0] - min[0] + GAP;
      return {
        middle,
        z,
        body: this.physics.addBody({ type: 'static', shape: meshShape(positions, indices), position }),
      };
    });
    this.player.teleport(this.platforms[0].middle, 1.2, 0);
  }

  update({ dt, input }) {
    const { physics, player } = this;
    player.move(physics, dt, {
      moveX: 5 * input.axis('x'),
      moveZ: 5 * input.axis('z'),
      jump: input.down('jump'),
    });
    physics.step(dt);
    if (player.grounded) this.visited.add(this.platforms.findIndex(({ body }) => body === player.ground));
  }
}

/** Runs at the next platform's middle, and jumps where the floor ahead ends. */
function bot({ physics, player, platforms, visited }, canJump) {
  const { middle, z } = platforms[Math.min(visited.size, platforms.length - 1)];
  const length = Math.max(Math.hypot(middle - player.x, z - player.z), 1);
  const axes = { x: (middle - player.x) / length, z: (z - player.z) / length };
  const ahead = [player.x + 0.4 * axes.x, player.y, player.z + 0.4 * axes.z];
  const atEdge = !physics.castRay(ahead, [0, -1, 0], 1.5, new CastHit(), { ignore: player });
  const jumps = canJump && (player.grounded ? atEdge : player.vy > 0);
  return new Controls({ axes, keys: jumps ? ['jump'] : [] });
}

function testCrossing(load) {
  const cross = async (canJump) => {
    const models = await load();
    return drive({
      world: () => new Crossing(models),
      seconds: 12,
      controls: (_, world) => bot(world, canJump),
    });
  };

  test('a bot lands on each, and ends standing on the last', async () => {
    const { visited, player, platforms } = await cross(true);
    expect([...visited]).toEqual([0, 1, 2, 3, 4, 5]);
    expect(player.ground).toBe(platforms[5].body);
    // A platform's rim or studs may stand a few centimetres above its deck.
    expect(Math.abs(player.y - player.halfHeight - player.radius - 0.8)).toBeLessThan(0.06);
  });

  test('a bot that cannot jump falls into the first gap', async () => {
    const { visited, player } = await cross(false);
    expect([[...visited], player.y < -50]).toEqual([[0], true]);
  });
}

describe('generated platforms, one of them mirrored', () => {
  const rotation = turn([1, 0, 0], -Math.PI / 2);
  const files = [squareFile({ rotation, scale: [3, 3, 1] }), squareFile({ rotation, scale: [-2, 2, 1] })];
  testCrossing(() => Promise.all(files.map((file) => loadModel(file.toGlb()))));
});

const kenney = join(process.env.DRIFT_MODELS ?? '', 'kenney');

describe.runIf(process.env.DRIFT_MODELS && existsSync(kenney))("Kenney's platforms", () => {
  const names = ['platform-large', 'platform', 'platform-medium', 'platform-grass-large-round'];
  testCrossing(() => Promise.all(names.map((name) => loadModel(join(kenney, `${name}.glb`)))));
});
