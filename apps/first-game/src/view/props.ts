import { type Mesh, MeshBuilder, type Renderer } from '@drift/render';
import { CRATE_HALF, FERRY, SEESAW } from '../rules/arena.js';
import { CREAM, DARK_WOOD, GOLD, ROOF, TEAL, WOOD } from './palette.js';

/** The meshes of the bodies that move. */
export function createProps(renderer: Renderer): Record<'crate' | 'ferry' | 'seesaw', Mesh> {
  return {
    crate: renderer.createMesh(crate().build()),
    ferry: renderer.createMesh(ferry().build()),
    seesaw: renderer.createMesh(seesaw().build()),
  };
}

function crate(): MeshBuilder {
  const mesh = new MeshBuilder();
  const beam = 0.065;
  const edge = CRATE_HALF - beam;
  for (const plank of [-1, 0, 1]) mesh.addRoundedBox([0, plank * 0.28, 0], [0.42, 0.14, 0.42], 0.025, WOOD);
  for (const a of [-edge, edge]) {
    for (const b of [-edge, edge]) {
      mesh.addBox([a, 0, b], [beam, CRATE_HALF, beam], DARK_WOOD);
      mesh.addBox([0, a, b], [edge, beam - 0.005, beam - 0.005], DARK_WOOD);
      mesh.addBox([a, b, 0], [beam - 0.005, beam - 0.005, edge], DARK_WOOD);
    }
  }
  return mesh;
}

function ferry(): MeshBuilder {
  const [x, y, z] = FERRY.half;
  return new MeshBuilder()
    .addRoundedBox([0, 0, 0], FERRY.half, 0.08, TEAL)
    .addBox([0, y, 0], [x - 0.2, 0.005, z - 0.2], CREAM)
    .addCylinder([0, y, 0], 0.45, 0.01, GOLD)
    .addBox([0, 0, 0], [x - 0.3, 0.03, z + 0.01], GOLD);
}

function seesaw(): MeshBuilder {
  const mesh = new MeshBuilder();
  const [x, y, z] = SEESAW.half;
  for (let board = -3; board <= 3; board++) {
    mesh.addRoundedBox([(2 * x * board) / 7, 0, 0], [x / 7, y, z], 0.03, board % 2 ? ROOF : CREAM);
  }
  return mesh;
}
