// The stone of a level, built from its map.
import { mat4 } from '@drift/math/vectors';
import { type BuiltMesh, MeshBuilder, type Vec3 } from '@drift/render';
import { mulberry32 } from '@drift/sim';
import { TILE, type TileMap } from '../src/rules/maps.js';
import { BONE, GOLD, IRON, rgb, WOOD } from './colors.js';

export interface Theme {
  floor: number;
  wall: number;
  /** What glows at the bottom of the chasm. */
  depths: number;
  /** The light in the shadows. */
  gloom: number;
  /** Rough rock with timbers and ore, in place of masonry. */
  isDug: boolean;
}

export const THEMES: Theme[] = [
  { floor: 0x85838c, wall: 0x7b7d90, depths: 0x22d6b0, gloom: 0xa9b6ea, isDug: false },
  { floor: 0x8d7a68, wall: 0x7d6a60, depths: 0xff5514, gloom: 0xb9aedb, isDug: true },
];

/** Tiles to the side of a piece. Small pieces keep a torch's shadows from drawing the whole level. */
const PIECE = 4;
const COURSE = 0.55;
/** Where a wall's torch and a brazier burn, from the middle of the tile. */
export const FLAMES: Record<string, Vec3> = { t: [0, 2.05, 1.35], B: [0, 1.25, 0] };

export function buildScenery(map: TileMap, theme: Theme): BuiltMesh[] {
  const random = mulberry32(1);
  const pieces = new Map<string, MeshBuilder>();
  const cube = new MeshBuilder().addBox([0, 0, 0], [1, 1, 1]).build();

  map.forEach((line, row) => {
    [...line].forEach((tile, column) => {
      if (' ~='.includes(tile)) return;
      const key = `${Math.floor(column / PIECE)} ${Math.floor(row / PIECE)}`;
      const mesh = pieces.get(key) ?? new MeshBuilder();
      pieces.set(key, mesh);
      const at = (x: number, y: number, z: number): Vec3 => [TILE * column + x, y, TILE * row + z];
      const beside = (x: number, z: number): string => map[row + z]?.[column + x] ?? ' ';
      const isOpen = (x: number, z: number): boolean => !'#t '.includes(beside(x, z));

      /** A box that sits a little askew. */
      function stone(centre: Vec3, half: Vec3, color: number, askew: number, shade = 1): void {
        const matrix = mat4.rotateY(mat4.translation(centre), random.range(-askew, askew));
        mat4.rotateX(matrix, random.range(-askew, askew) / 3, matrix);
        mesh.addMesh(cube, mat4.scale(matrix, half), rgb(color, shade * random.range(0.84, 1.08)));
      }

      /** Courses of blocks, each laid across the last. */
      function masonry(first: number, last: number): void {
        for (let course = first; course < last; course++) {
          const y = COURSE * (course + 0.5) - (course < 0 ? 0.15 : 0);
          const cuts = course % 2 ? [-1, -0.5, 0.5, 1] : [-1, 0, 1];
          const shade = course === last - 1 && last > 0 ? 0.8 : 1;
          for (let i = 1; i < cuts.length; i++) {
            for (let j = 1; j < cuts.length; j++) {
              const [x, z] = [i, j].map((k) => (cuts[k] + cuts[k - 1]) / 2);
              const [halfX, halfZ] = [i, j].map(
                (k) => (cuts[k] - cuts[k - 1]) / 2 - random.range(0.015, 0.04),
              );
              const halfY = COURSE / 2 + (theme.isDug ? random.range(-0.02, 0.1) : -0.015);
              stone(at(x, y, z), [halfX, halfY, halfZ], theme.wall, theme.isDug ? 0.22 : 0.02, shade);
            }
          }
        }
        const [bottom, top] = [COURSE * first, COURSE * last - 0.25];
        mesh.addBox(at(0, (top + bottom) / 2, 0), [0.9, (top - bottom) / 2, 0.9], rgb(theme.wall, 0.3));
      }

      if ([-1, 1].some((side) => '~='.includes(beside(side, 0)) || '~='.includes(beside(0, side)))) {
        masonry(-9, 0);
      }
      if ('#t'.includes(tile)) {
        // A wall between the camera and a room is cut low.
        const isLow = tile === '#' && isOpen(0, -1);
        masonry(0, isLow ? 1 : 5);
        if (tile === 't') {
          mesh.addBox(at(0, 1.5, 1.15), [0.09, 0.05, 0.22], rgb(IRON));
          mesh.addCylinder(at(0, 1.65, 1.35), 0.06, 0.3, rgb(WOOD));
        } else if (!isLow && isOpen(0, 1) && column % 2 === 1) {
          if (theme.isDug) {
            stone(at(0, 1.3, 1.1), [0.16, 1.3, 0.14], WOOD, 0.1);
            stone(at(0, 2.6, 1.1), [0.9, 0.14, 0.17], WOOD, 0.1);
            for (let i = 0; i < 4; i++)
              stone(at(random.range(-1, 1), random.range(0.4, 2), 1), [0.1, 0.1, 0.12], GOLD, 2);
          } else {
            mesh.addBox(at(0, 1.75, 1.04), [0.4, 0.7, 0.02], rgb(0x8c2438));
            mesh.addBox(at(0, 2.45, 1.06), [0.52, 0.04, 0.04], rgb(GOLD));
            mesh.addBox(at(0, 1.75, 1.06), [0.05, 0.35, 0.02], rgb(GOLD));
            mesh.addBox(at(0, 1.87, 1.06), [0.2, 0.05, 0.02], rgb(GOLD));
          }
        }
        return;
      }

      mesh.addBox(at(0, -0.15, 0), [1, 0.1, 1], rgb(theme.floor, 0.3));
      for (const x of [-0.5, 0.5]) {
        for (const z of [-0.5, 0.5]) {
          const half = random.range(0.45, 0.485);
          stone(
            at(x, random.range(-0.12, -0.1), z),
            [half, 0.1, half],
            theme.floor,
            theme.isDug ? 0.09 : 0.035,
          );
        }
      }
      for (let litter = random.int(-3, 3); litter > 0; litter--) {
        const [x, z, size] = [random.range(-0.9, 0.9), random.range(-0.9, 0.9), random.range(0.04, 0.1)];
        if (random() < 0.2) stone(at(x, 0.02, z), [0.2, 0.025, 0.03], BONE, 3);
        else stone(at(x, 0.02, z), [size, size / 2, size], theme.wall, 2);
      }
      if (tile === 'O') {
        for (let drum = 0; drum < 5; drum++) {
          const half = drum % 4 ? 0.4 : 0.52;
          stone(at(0, 0.55 * drum + 0.27, 0), [half, 0.265, half], theme.wall, theme.isDug ? 0.4 : 0.03);
        }
      } else if (tile === 'B') {
        stone(at(0, 0.15, 0), [0.45, 0.15, 0.45], theme.wall, 0);
        mesh.addCylinder(at(0, 0.6, 0), 0.14, 0.35, rgb(IRON)).addCylinder(at(0, 1, 0), 0.36, 0.1, rgb(IRON));
      } else if (tile === '>') {
        mesh
          .addCylinder(at(0, 0, 0), 1.25, 0.05, rgb(GOLD))
          .addCylinder(at(0, 0, 0), 1.1, 0.06, rgb(0x191528));
      }
      for (const side of [-1, 1]) {
        if (beside(0, side) !== '=') continue;
        for (const x of [-1.1, 1.1]) mesh.addCylinder(at(x, 0.55, 0.85 * side), 0.11, 0.6, rgb(WOOD, 0.8));
      }
    });
  });
  return [...pieces.values()].map((mesh) => mesh.build());
}
