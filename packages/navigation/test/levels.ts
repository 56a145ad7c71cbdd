import { mulberry32 } from '@drift/sim';

const BOX_FACES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

/** Collects triangles. */
export class Level {
  positions: number[] = [];
  indices: number[] = [];

  box(min: number[], max: number[]) {
    this.indices.push(...BOX_FACES.map((corner) => corner + this.positions.length / 3));
    for (const x of [min[0], max[0]]) {
      for (const y of [min[1], max[1]]) for (const z of [min[2], max[2]]) this.positions.push(x, y, z);
    }
    return this;
  }

  quad(...corners: number[][]) {
    this.indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => corner + this.positions.length / 3));
    this.positions.push(...corners.flat());
    return this;
  }

  floor(minX: number, minZ: number, maxX: number, maxZ: number, y = 0) {
    return this.quad([minX, y, minZ], [minX, y, maxZ], [maxX, y, maxZ], [maxX, y, minZ]);
  }

  wall(minX: number, minZ: number, maxX: number, maxZ: number) {
    return this.box([minX, 0, minZ], [maxX, 3, maxZ]);
  }
}

/** Two rooms, west and east of x = 0, with a door at z = 0 and another at z = 7. */
export const twoRooms = (door = 1.6) =>
  new Level()
    .floor(-10, -10, 10, 10)
    .wall(-0.2, -10, 0.2, -door / 2)
    .wall(-0.2, door / 2, 0.2, 6)
    .wall(-0.2, 8, 0.2, 10);

export const DOORS = {
  near: { min: [-0.2, 0, -0.8], max: [0.2, 2, 0.8] },
  far: { min: [-0.2, 0, 6], max: [0.2, 2, 8] },
};

export const ROOM = 8;

/** `size` by `size` rooms, with a door in each wall and a pillar in each room. */
export function dungeon(size: number, seed = 1) {
  const random = mulberry32(seed);
  const level = new Level().floor(0, 0, size * ROOM, size * ROOM);
  for (let x = 0; x < size * ROOM; x += ROOM) {
    for (let z = 0; z < size * ROOM; z += ROOM) {
      const [doorZ, doorX] = [z + 1 + 4 * random(), x + 1 + 4 * random()];
      if (x > 0) level.wall(x - 0.2, z, x + 0.2, doorZ).wall(x - 0.2, doorZ + 2, x + 0.2, z + ROOM);
      if (z > 0) level.wall(x, z - 0.2, doorX, z + 0.2).wall(doorX + 2, z - 0.2, x + ROOM, z + 0.2);
      const [pillarX, pillarZ] = [x + 3 + 1.2 * random(), z + 3 + 1.2 * random()];
      level.wall(pillarX, pillarZ, pillarX + 0.8, pillarZ + 0.8);
    }
  }
  return level;
}

/** A place on the floor of a dungeon, clear of its walls and pillars. */
export function spotIn(size: number, random: () => number): [number, number, number] {
  const [along, across] = [1 + 6 * random(), (random() < 0.5 ? 1 : 6) + random()];
  const [x, z] = random() < 0.5 ? [along, across] : [across, along];
  return [x + ROOM * Math.floor(size * random()), 0, z + ROOM * Math.floor(size * random())];
}
