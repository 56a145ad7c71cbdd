import { loadModel } from '@drift/gltf';
import { Controls } from '@drift/input';
import { drive } from '@drift/sim';
import { expect, test } from 'vitest';
import { courtyard } from '../../../apps/docs/samples/blender/courtyard.js';
import { X } from './support/figure.js';
import { GltfFile, turn } from './support/gltf-file.js';

test.each([
  [false, true],
  [0, true],
  [true, false],
])(
  'in the Blender guide, the child of a node whose collide is %s can be walked through: %s',
  async (collide, passes) => {
    const file = new GltfFile();
    file.root({
      mesh: file.mesh(),
      translation: [-10, 0, 10],
      rotation: turn(X, -Math.PI / 2),
      scale: [20, 20, 1],
    });
    file.root({ name: 'Spawn', translation: [0, 0, 2] });
    const leaves = file.node({ mesh: file.mesh(), translation: [-10, 0, 0], scale: [20, 3, 1] });
    file.root({ name: 'Hedge', extras: { collide }, children: [leaves] });
    const game = courtyard(await loadModel(file.toGlb()));
    const { player } = drive({
      ...game,
      seconds: 1.5,
      controls: () => new Controls({ axes: { moveY: -1 } }),
    });
    expect(player.z < 0).toBe(passes);
  },
);
