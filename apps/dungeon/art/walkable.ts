import { MeshBuilder } from '@drift/render';
import { blocksOf, stoneOf, type TileMap } from '../src/rules/maps.js';

/** A map as `drift bake` takes it. Bridges count as floor, and each doorway is an area that can be closed. */
export function walkable(map: TileMap) {
  const mesh = new MeshBuilder();
  for (const { centre, half } of [...stoneOf(map), ...blocksOf(map, /=/g, -0.2, 0)]) {
    mesh.addBox(centre, half);
  }
  const areas = blocksOf(map, /D+/g, 0, 3).map(({ centre: [x, , z], half: [width] }, i) => [
    `door ${i}`,
    { min: [x - width, 0, z - 0.1], max: [x + width, 3, z + 0.1] },
  ]);
  const { positions, indices } = mesh.build();
  return { positions, indices, areas: Object.fromEntries(areas), radius: 0.55 };
}
