import { type BuiltMesh, MeshBuilder } from '@drift/render';
import { mulberry32 } from '@drift/sim';
import { ARENA, type Block, groundAt, LEDGES, PODIUM, SEESAW, STAIRS, TERRACE } from '../rules/arena.js';
import { CREAM, DARK_STONE, GOLD, GRASS, MOWN_GRASS, ROOF, STONE, TEAL } from './palette.js';

/** The walls, ledges and stairs. */
export function buildStonework(): BuiltMesh {
  const mesh = new MeshBuilder();
  addWalls(mesh);
  for (const ledge of LEDGES) addLedge(mesh, ledge);
  for (const step of STAIRS) {
    const { x, z, halfX, halfZ } = planOf(step);
    mesh.addRoundedBox([x, step.top / 2 - 0.1, z], [halfX, step.top / 2 + 0.1, halfZ], 0.04, STONE);
    mesh.addBox([x, step.top - 0.14, z + 0.01], [0.7, 0.15, halfZ], ROOF);
  }

  for (const x of [-2.25, 2.25, 10.25]) {
    mesh
      .addBox([x, 1.65, TERRACE.maxZ], [0.36, 0.55, 0.02], TEAL)
      .addBox([x, 1.7, TERRACE.maxZ], [0.14, 0.14, 0.03], GOLD);
  }

  const { x, z, halfX } = planOf(PODIUM);
  mesh.addRoundedBox([x, 0, z], [halfX, PODIUM.top, halfX], 0.08, STONE);
  mesh.addCylinder([x, PODIUM.top, z], 0.8, 0.004, TEAL).addCylinder([x, PODIUM.top, z], 0.6, 0.008, CREAM);

  const [pivotX, pivotY, pivotZ] = SEESAW.pivot;
  for (const side of [-1, 1]) {
    mesh.addRoundedBox(
      [pivotX, 0.3, pivotZ + side * (SEESAW.half[2] + 0.07)],
      [0.28, pivotY - 0.1, 0.06],
      0.06,
      TEAL,
    );
  }
  return mesh.addBox([pivotX, 0.22, pivotZ], [0.15, 0.22, SEESAW.half[2]], DARK_STONE).build();
}

function planOf({ minX, maxX, minZ, maxZ }: Block) {
  return { x: (minX + maxX) / 2, z: (minZ + maxZ) / 2, halfX: (maxX - minX) / 2, halfZ: (maxZ - minZ) / 2 };
}

export function buildLawn(): BuiltMesh {
  const mesh = new MeshBuilder();
  for (let x = 1 - ARENA; x < ARENA; x += 2) {
    for (let z = 1 - ARENA; z < ARENA; z += 2) {
      mesh.addBox([x, 0, z], [1, 0, 1], (x + z) % 4 === 0 ? GRASS : MOWN_GRASS);
    }
  }
  const random = mulberry32(7);
  for (let z = -3.8; z < 5.6; z += 1.1) {
    const split = random.range(-0.35, 0.35);
    mesh.addBox([(split - 1.1) / 2, -0.02, z], [(1 + split) / 2, 0.04, 0.49], STONE);
    mesh.addBox([(split + 1.1) / 2, -0.02, z], [(1 - split) / 2, 0.04, 0.49], STONE);
  }
  return mesh.build();
}

function addLedge(mesh: MeshBuilder, ledge: Block): void {
  const { x, z, halfX, halfZ } = planOf(ledge);
  for (let top = ledge.top, course = 0; top > 0.1; top -= 0.8, course++) {
    mesh.addRoundedBox([x, top - 0.42, z], [halfX, 0.41, halfZ], 0.06, course % 2 ? STONE : DARK_STONE);
  }
  mesh.addRoundedBox([x, ledge.top - 0.1, z], [halfX + 0.06, 0.1, halfZ + 0.06], 0.06, STONE);
  mesh.addBox([x, ledge.top, z], [halfX - 0.3, 0.01, halfZ - 0.3], GRASS);
}

/** In 2 m lengths: tall at the back, low in front of the camera, and always above a ledge beside it. */
function addWalls(mesh: MeshBuilder): void {
  const addLength = (x: number, z: number, halfX: number, halfZ: number, lowest: number) => {
    const inside = (value: number) => Math.min(Math.max(value, 0.1 - ARENA), ARENA - 0.1);
    const top = Math.max(lowest, groundAt(inside(x), inside(z)) + 0.5);
    mesh.addBox([x, top / 2 - 0.2, z], [halfX, top / 2 + 0.2, halfZ], DARK_STONE);
    mesh.addBox([x, top, z], [halfX + 0.05, 0.1, halfZ + 0.05], STONE);
    mesh.addRoundedBox([x, top + 0.2, z], [0.42, 0.25, 0.42], 0.06, STONE);
  };
  for (let along = 1 - ARENA; along < ARENA; along += 2) {
    addLength(along, -ARENA - 0.4, 1, 0.4, 2);
    addLength(along, ARENA + 0.4, 1, 0.4, 0.6);
    addLength(-ARENA - 0.4, along, 0.4, 1, 1.2);
    addLength(ARENA + 0.4, along, 0.4, 1, 1.2);
  }
}
