import { createMaterial, type Mesh, type Numbers, type Renderer } from '@drift/render';
import { mulberry32 } from '@drift/sim';
import { ARENA, groundAt } from '../rules/arena.js';
import type { Frame } from './frame.js';
import { buildGarden } from './garden.js';
import { CREAM, DARK_WOOD, GOLD, INK, LEAVES, ROCK, ROOF, STONE, TEAL, WILD_GRASS } from './palette.js';
import { Part } from './part.js';
import type { Shapes } from './shapes.js';

const FAR = createMaterial({ roughness: 1, castShadow: false });
const MATT = createMaterial({ roughness: 1 });
const CLOUD = createMaterial({ ...FAR, receiveShadow: false, emissive: [0.6, 0.54, 0.55] });

/** As x, y, z and radius. */
const ISLANDS = [
  [-46, 0, -38, 7],
  [15, 2, -46, 6],
  [-22, 3, -80, 8],
  [56, 0, -48, 9],
  [-36, -6, -6, 5],
  [37, -5, -10, 6],
  [-85, 2, -90, 10],
];

/** All that is only to look at: the garden, the island that it stands on, and the sky around. */
export class Scenery {
  private readonly still = new Part();
  private readonly moving = new Part();
  private readonly clouds = this.moving.attach(new Part());
  private readonly flags: Part[] = [];
  private readonly balloons: Part[] = [];
  private readonly sails: Part;
  private readonly random = mulberry32(12);
  private trees = 0;

  constructor(
    private readonly renderer: Renderer,
    private readonly shapes: Shapes,
  ) {
    const { random } = this;
    this.still.attach(new Part(renderer.createMesh(buildGarden()), undefined, MATT));
    this.addHomeIsland();
    for (const [x, y, z, radius] of ISLANDS) {
      this.addIsland(x, y, z, radius);
      for (let tree = 0; tree < 4; tree++) {
        const angle = 1.3 + 1.1 * tree + 0.5 * random();
        this.addTree(x + 0.7 * radius * Math.sin(angle), y, z + 0.7 * radius * Math.cos(angle));
      }
    }
    this.sails = this.addWindmill(ISLANDS[1]);
    this.addTower(ISLANDS[0][0], ISLANDS[0][1], ISLANDS[0][2], 5);
    this.addBalloon(-9, -42, ROOF);
    this.addBalloon(36, -30, GOLD);
    for (let cloud = 0; cloud < 60; cloud++) this.addCloud(cloud * 2.4, 28 + 2 * cloud);
    this.addFlowers();
    this.still.pose();
  }

  draw(frame: Frame): void {
    const { flags, balloons } = this;
    this.sails.roll = -0.5 * frame.time;
    this.clouds.yaw = 0.004 * frame.time;
    for (let i = 0; i < flags.length; i++) flags[i].yaw = 0.35 * Math.sin(3 * frame.time + i);
    for (let i = 0; i < balloons.length; i++)
      balloons[i].position[1] = 5 + Math.sin(0.4 * frame.time + 2 * i);
    this.still.draw(this.renderer);
    this.moving.pose().draw(this.renderer);
  }

  private put(
    mesh: Mesh,
    tint: Numbers,
    [x, y, z]: number[],
    [wide, tall = wide, deep = wide]: number[],
    parent = this.still,
  ): Part {
    const material = parent === this.still && Math.hypot(x, z) < 2 * ARENA ? MATT : FAR;
    return parent.attach(new Part(mesh, tint, material), x, y, z).setScale(wide, tall, deep);
  }

  private addHomeIsland(): void {
    const { random, shapes } = this;
    // Overlapping discs make a ragged shore around the square of walls.
    for (const [index, x] of [-9, 9, 0].entries()) {
      for (const z of [-10, 0, 8]) this.addIsland(x, -0.06 - 0.02 * index - 0.002 * (z + 10), z, x ? 8.6 : 8);
    }
    for (const side of [-1, 1]) {
      this.addTower(side * (ARENA + 1), 0, -ARENA - 1, 5);
      this.put(shapes.drum, STONE, [side * (ARENA + 0.6), -0.2, ARENA + 0.6], [0.85, 1.8]);
      this.put(shapes.cone, ROOF, [side * (ARENA + 0.6), 1.6, ARENA + 0.6], [1.05, 1]);
      for (let z = -9; z < 11; z += 3.6) this.addTree(side * random.range(14.8, 15.8), -0.1, z);
      this.addTree(side * 9.3, -0.1, -15.5);
    }
    for (let x = -10; x < 11; x += 2.5) {
      this.put(
        shapes.puff,
        random.pick(LEAVES),
        [x + random(), 0, random.range(13.6, 14.2)],
        [random.range(0.4, 0.7)],
      );
    }
    this.addTower(0, 0, -ARENA - 2.4, 4.6);
  }

  private addFlowers(): void {
    const { random, shapes } = this;
    for (let clump = 0; clump < 44; clump++) {
      const [clumpX, clumpZ] = [random.range(2.2, 11.3) * random.pick([-1, 1]), random.range(-11.3, 11.3)];
      const petals = random.pick([CREAM, CREAM, GOLD, LEAVES[1], null]);
      for (let stem = 0; stem < 3; stem++) {
        const [x, z] = [clumpX + random.range(-0.35, 0.35), clumpZ + random.range(-0.35, 0.35)];
        const y = groundAt(x, z);
        this.put(shapes.gem, WILD_GRASS, [x, y, z], [0.06, 0.22]).roll = random.range(-0.3, 0.3);
        if (petals) this.put(shapes.gem, petals, [x, y + 0.2, z], [0.11, 0.04, 0.11]).yaw = random();
      }
    }
  }

  private addIsland(x: number, y: number, z: number, radius: number): void {
    const yaw = this.random();
    this.put(this.shapes.drum, WILD_GRASS, [x, y - 0.6, z], [radius, 0.6]).yaw = yaw;
    this.put(this.shapes.crag, ROCK, [x, y - 0.6, z], [0.96 * radius, 1.2 * radius]).yaw = yaw;
  }

  private addTree(x: number, y: number, z: number): void {
    const { random, shapes } = this;
    const size = random.range(1.1, 1.6);
    const leaves = LEAVES[this.trees++ % LEAVES.length];
    this.put(shapes.drum, DARK_WOOD, [x, y, z], [0.18 * size, 1.6 * size]);
    this.put(shapes.puff, leaves, [x, y + 2.2 * size, z], [size]).roll = random();
    for (const side of [-1, 1]) {
      const at = [x + side * 0.7 * size, y + random.range(1.5, 1.9) * size, z + random.range(-0.5, 0.7)];
      this.put(shapes.puff, leaves, at, [0.62 * size]).roll = random();
    }
  }

  private addTower(x: number, y: number, z: number, height: number): void {
    const { drum, cone, box, gem } = this.shapes;
    this.put(drum, STONE, [x, y - 0.2, z], [1.4, height]);
    this.put(drum, TEAL, [x, y + height - 0.45, z], [1.52, 0.3]);
    this.put(box, INK, [x, y + height - 1.15, z + 1.25], [0.22, 0.38, 0.2]);
    this.put(cone, ROOF, [x, y + height - 0.2, z], [1.95, 2.6]);
    this.put(drum, CREAM, [x, y + height + 2, z], [0.04, 1.1]);
    const flag = this.moving.attach(new Part(), x, y + height + 2.85, z);
    this.put(gem, GOLD, [0.45, 0, 0], [0.55, 0.24, 0.03], flag);
    this.flags.push(flag);
  }

  private addWindmill([x, y, z]: number[]): Part {
    const { drum, cone, box } = this.shapes;
    this.put(drum, CREAM, [x, y, z], [1.7, 5]);
    this.put(cone, TEAL, [x, y + 5, z], [2.2, 2.4]);
    const sails = this.moving.attach(new Part(), x - 0.8, y + 4.8, z + 2.2);
    sails.yaw = -0.4;
    for (let sail = 0; sail < 4; sail++) {
      const arm = sails.attach(new Part());
      arm.roll = (sail * Math.PI) / 2;
      this.put(box, DARK_WOOD, [0, 2, 0], [0.08, 2, 0.08], arm);
      this.put(box, ROOF, [0.45, 2.5, 0], [0.4, 1.4, 0.03], arm);
    }
    return sails;
  }

  private addBalloon(x: number, z: number, color: Numbers): void {
    const { puff, crag, box } = this.shapes;
    const balloon = this.moving.attach(new Part(), x, 0, z);
    this.put(puff, color, [0, 0, 0], [2], balloon);
    this.put(crag, CREAM, [0, -1, 0], [1.7, 1.9], balloon);
    this.put(box, DARK_WOOD, [0, -3.2, 0], [0.35], balloon);
    this.balloons.push(balloon);
  }

  private addCloud(angle: number, distance: number): void {
    const { random } = this;
    const size = random.range(2, 3) + distance / 30;
    const y = distance > 115 ? random.range(-2, 20) : random.range(-20, -11);
    for (let puff = -1.5; puff < 2; puff++) {
      const radius = size * (1.3 - 0.35 * Math.abs(puff)) * random.range(0.85, 1.15);
      const [x, z] = [
        distance * Math.sin(angle) + puff * size * 1.1,
        distance * Math.cos(angle) + random() * size,
      ];
      this.clouds
        .attach(new Part(this.shapes.puff, CREAM, CLOUD), x, y, z)
        .setScale(radius, 0.62 * radius, radius);
    }
  }
}
