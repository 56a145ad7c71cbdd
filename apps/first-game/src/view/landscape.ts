import type { MeshData, Numbers } from '@drift/render';
import { mulberry32 } from '@drift/sim';
import { ARENA, groundAt } from '../rules/arena.js';
import { CREAM, DARK_WOOD, GOLD, INK, LEAVES, ROCK, ROOF, STONE, TEAL, WILD_GRASS } from './palette.js';
import { BOX, CONE, CRAG, DRUM, GEM, PUFF } from './shapes.js';

/** As x, y, z and radius. The first has a tower, and the second a windmill. */
const ISLANDS = [
  [-46, 0, -38, 7],
  [15, 2, -46, 6],
  [-22, 3, -80, 8],
  [56, 0, -48, 9],
  [-36, -6, -6, 5],
  [37, -5, -10, 6],
  [-85, 2, -90, 10],
];

/** Where the windmill's sails turn. */
export const WINDMILL_HUB = [ISLANDS[1][0] - 0.8, ISLANDS[1][1] + 4.8, ISLANDS[1][2] + 2.2];

/** Joins shapes into one mesh, which is far cheaper to draw than hundreds of small ones. */
export class Landscape implements MeshData {
  readonly positions: number[] = [];
  readonly colors: number[] = [];
  /** The top of each tower's pole. */
  readonly flagpoles: number[][] = [];
  private readonly random = mulberry32(12);
  private trees = 0;

  /** `size` is one scale, or its width and height, or all three. `tilt` is about Z. */
  put({ positions }: MeshData, color: Numbers, [x, y, z]: number[], size: number[], tilt = 0): this {
    const [wide, tall = wide, deep = wide] = size;
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    for (let at = 0; at < positions.length; at += 3) {
      const across = wide * positions[at];
      const up = tall * positions[at + 1];
      this.positions.push(
        x + cos * across - sin * up,
        y + sin * across + cos * up,
        z + deep * positions[at + 2],
      );
      this.colors.push(color[0], color[1], color[2]);
    }
    return this;
  }

  /** Overlapping discs, each a little lower than the last, around the walls. */
  addShore(): this {
    for (let disc = 0; disc < 16; disc++) {
      const along = 6.4 * (disc % 4) - 12.8;
      const [x, z] = [
        [along, -12.8],
        [12.8, along],
        [-along, 12.8],
        [-12.8, -along],
      ][disc >> 2];
      this.addIsland(x, -0.06 - 0.01 * disc, z - 1.2, this.random.range(4.7, 5.3));
    }
    return this;
  }

  addTowersAndTrees(): this {
    const { random } = this;
    for (const side of [-1, 1]) {
      this.addTower(side * (ARENA + 1), 0, -ARENA - 1, 5);
      this.put(DRUM, STONE, [side * (ARENA + 0.6), -0.3, ARENA + 0.6], [0.85, 1.9]);
      this.put(CONE, ROOF, [side * (ARENA + 0.6), 1.6, ARENA + 0.6], [1.05, 1]);
      for (let z = -9; z < 11; z += 3.6) this.addTree(side * random.range(14.8, 15.8), -0.3, z);
      this.addTree(side * 9.3, -0.3, -15.5);
    }
    for (let x = -10; x < 11; x += 2.5) {
      const size = random.range(0.4, 0.7);
      this.put(PUFF, random.pick(LEAVES), [x + random(), 0, random.range(13.6, 14.2)], [size]);
    }
    this.addTower(0, 0, -ARENA - 2.4, 4.6);
    return this;
  }

  addFlowers(): this {
    const { random } = this;
    for (let clump = 0; clump < 44; clump++) {
      const [clumpX, clumpZ] = [random.range(2.2, 11.3) * random.pick([-1, 1]), random.range(-11.3, 11.3)];
      const petals = random.pick([CREAM, CREAM, GOLD, LEAVES[1], null]);
      for (let stem = 0; stem < 3; stem++) {
        const [x, z] = [clumpX + random.range(-0.35, 0.35), clumpZ + random.range(-0.35, 0.35)];
        const y = groundAt(x, z);
        this.put(GEM, WILD_GRASS, [x, y, z], [0.06, 0.22], random.range(-0.3, 0.3));
        if (petals) this.put(GEM, petals, [x, y + 0.2, z], [0.11, 0.04]);
      }
    }
    return this;
  }

  addFarIslands(): this {
    for (const [x, y, z, radius] of ISLANDS) {
      this.addIsland(x, y, z, radius);
      for (let tree = 0; tree < 4; tree++) {
        const angle = 1.3 + 1.1 * tree + 0.5 * this.random();
        this.addTree(x + 0.7 * radius * Math.sin(angle), y, z + 0.7 * radius * Math.cos(angle));
      }
    }
    const [tower, [x, y, z]] = ISLANDS;
    this.addTower(tower[0], tower[1], tower[2], 5);
    return this.put(DRUM, CREAM, [x, y, z], [1.7, 5]).put(CONE, TEAL, [x, y + 5, z], [2.2, 2.4]);
  }

  /** A sea of cloud below, and a few high ones far off. The camera never looks behind it. */
  addClouds(): this {
    const { random } = this;
    for (let cloud = 0; cloud < 30; cloud++) {
      const angle = 3.4 * ((cloud * 0.618) % 1) - 1.7;
      const distance = 26 + 4 * cloud;
      const size = random.range(2, 3) + distance / 30;
      const y = distance > 115 ? random.range(0, 20) : random.range(-20, -11);
      for (const puff of [-1, 0, 1]) {
        const radius = size * (puff ? 0.9 : 1.4) * random.range(0.85, 1.15);
        const x = distance * Math.sin(angle) + 1.4 * puff * size;
        this.put(PUFF, CREAM, [x, y, random() * size - distance * Math.cos(angle)], [radius, 0.62 * radius]);
      }
    }
    return this;
  }

  private addIsland(x: number, y: number, z: number, radius: number): void {
    this.put(DRUM, WILD_GRASS, [x, y - 0.6, z], [radius, 0.6]);
    this.put(CRAG, ROCK, [x, y - 0.6, z], [radius, 1.2 * radius]);
  }

  private addTree(x: number, y: number, z: number): void {
    const { random } = this;
    const size = random.range(1.1, 1.6);
    const leaves = LEAVES[this.trees++ % LEAVES.length];
    this.put(BOX, DARK_WOOD, [x, y + 0.8 * size, z], [0.14 * size, 0.8 * size]);
    this.put(PUFF, leaves, [x, y + 2.2 * size, z], [size], random());
    for (const side of [-1, 1]) {
      const at = [x + side * 0.7 * size, y + random.range(1.5, 1.9) * size, z + random.range(-0.5, 0.7)];
      this.put(PUFF, leaves, at, [0.62 * size], random());
    }
  }

  private addTower(x: number, y: number, z: number, height: number): void {
    const top = y + height;
    this.put(DRUM, STONE, [x, y - 0.2, z], [1.4, height]);
    this.put(DRUM, TEAL, [x, top - 0.45, z], [1.52, 0.3]);
    this.put(BOX, INK, [x, top - 1.15, z + 1.2], [0.22, 0.38, 0.2]);
    this.put(CONE, ROOF, [x, top - 0.2, z], [1.95, 2.6]);
    this.put(BOX, DARK_WOOD, [x, top + 2.55, z], [0.03, 0.55]);
    this.flagpoles.push([x, top + 2.85, z]);
  }
}
