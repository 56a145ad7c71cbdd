// A floating courtyard with something for each rule of walking: stairs, a ramp, a low room and jumps.
import { quat } from '@drift/math/vectors';
import { MeshBuilder, type Vec3 } from '@drift/render';
import { mulberry32, type Random } from '@drift/sim';
import { hex, ModelWriter } from './model-writer.js';

const GRASS = hex(0x7fb85a);
const EARTH = hex(0x9c7a5b);
const STONE = hex(0xe3d7bf);
const PAVING = hex(0xcdbfa5);
const PLASTER = hex(0xf4ead8);
const ROOF = hex(0xcf6349);
const WOOD = hex(0xa9744a);
const LEAF = hex(0x4c9a5e);
const BLOSSOM = hex(0xf2a7b8);
const GOLD = hex(0xffcf5c);
const FLAME = hex(0xffb45e);

const SCENERY = { collide: false };
const TERRACE_HEIGHT = 2;

const shade = (color: Vec3, factor: number): Vec3 =>
  color.map((channel) => Math.min(channel * factor, 1)) as Vec3;

/** Turf whose top is at `y`, on layers of earth that narrow to a point. */
function island(shape: MeshBuilder, [x, y, z]: Vec3, halfX: number, halfZ: number): MeshBuilder {
  shape.addRoundedBox([x, y - 0.3, z], [halfX, 0.3, halfZ], 0.15, GRASS);
  const depth = Math.min(0.35 * halfX, 1);
  [0.96, 0.75, 0.45].forEach((share, layer) => {
    const centre: Vec3 = [x, y - 0.5 - depth * (1 + 1.8 * layer), z];
    shape.addRoundedBox(
      centre,
      [halfX * share, depth, halfZ * share],
      depth / 2,
      shade(EARTH, 1 - 0.1 * layer),
    );
  });
  return shape;
}

function addTerrace(writer: ModelWriter): void {
  const terrace = new MeshBuilder().addRoundedBox(
    [0, TERRACE_HEIGHT / 2, -11],
    [6, TERRACE_HEIGHT / 2, 4],
    0.08,
    STONE,
  );
  for (let step = 1; step < 8; step++) {
    const half = (step * TERRACE_HEIGHT) / 16;
    terrace.addBox([0, half, -7 + (7.5 - step) * 0.45], [2, half, 0.225], shade(STONE, step % 2 ? 0.93 : 1));
  }
  for (const x of [-2.3, 2.3]) {
    for (const z of [-13.5, -9]) {
      terrace.addCylinder([x, 3.6, z], 0.28, 1.6, PLASTER);
      for (const y of [2.12, 5.1]) terrace.addRoundedBox([x, y, z], [0.4, 0.12, 0.4], 0.04, STONE);
    }
  }
  [3.1, 2.3, 1.4].forEach((half, tier) => {
    terrace.addRoundedBox(
      [0, 5.4 + 0.36 * tier, -11.25],
      [half, 0.18, half],
      0.08,
      shade(ROOF, 1 + 0.05 * tier),
    );
  });
  terrace.addCylinder([0, 2.3, -11.25], 0.6, 0.3, PAVING);
  const orb = new MeshBuilder().addSphere([0, 3.3, -11.25], 0.7, GOLD);
  writer.node('Terrace', writer.primitive(terrace.build()), writer.primitive(orb.build(), writer.metal));

  const ramp = new MeshBuilder();
  for (let plank = -5; plank <= 5; plank++) {
    ramp.addBox([plank * 0.55, 0, 0], [0.275, 0.08, 1.1], shade(WOOD, plank % 2 ? 0.92 : 1));
  }
  writer
    .node('Ramp', writer.primitive(ramp.build()))
    .setTranslation([-8.8, 0.9, -10])
    .setRotation(quat.fromAxisAngle([0, 0, 1], 0.345));
}

/** Low and narrow, so that the camera has to come in close. */
function addCabin(writer: ModelWriter): void {
  const cabin = new MeshBuilder()
    .addBox([-2.4, 1.5, 0], [0.15, 1.5, 2.55], PLASTER)
    .addBox([2.4, 2.65, 0], [0.15, 0.35, 0.8], PLASTER);
  for (const side of [-1, 1]) {
    cabin
      .addBox([0, 1.5, side * 2.4], [2.25, 1.5, 0.15], PLASTER)
      .addBox([2.4, 1.5, side * 1.675], [0.15, 1.5, 0.875], PLASTER)
      .addRoundedBox([2.45, 1.15, side * 0.85], [0.17, 1.15, 0.1], 0.03, WOOD);
    for (const x of [-2.45, 2.45]) cabin.addRoundedBox([x, 1.5, side * 2.45], [0.18, 1.5, 0.18], 0.04, WOOD);
  }
  cabin
    .addRoundedBox([2.45, 2.35, 0], [0.19, 0.1, 1.05], 0.03, WOOD)
    .addBox([0, 0.02, 0], [2.3, 0.02, 2.3], WOOD);
  [3, 2.3, 1.6, 0.9].forEach((half, tier) => {
    cabin.addRoundedBox([0, 3.15 + 0.3 * tier, 0], [half, 0.16, half], 0.07, shade(ROOF, 1 + 0.04 * tier));
  });
  for (const [x, y, z] of [
    [-1.6, 0.5, -1.6],
    [3.3, 0.5, -2.2],
    [1.2, 0.5, -3.3],
    [0.1, 0.5, -3.3],
    [0.1, 1.5, -3.3],
  ]) {
    cabin.addRoundedBox([x, y, z], [0.5, 0.5, 0.5], 0.06, shade(WOOD, 1.15));
  }
  writer.node('Cabin', writer.primitive(cabin.build())).setTranslation([-10, 0, 1]);
}

function addLanterns(writer: ModelWriter): void {
  const iron = hex(0x4a4550);
  const post = new MeshBuilder()
    .addCylinder([0, -0.95, 0], 0.06, 0.8, iron)
    .addCone([0, 0.26, 0], 0.24, 0.1, iron);
  const flame = new MeshBuilder().addRoundedBox([0, 0, 0], [0.13, 0.17, 0.13], 0.05, FLAME);
  const mesh = writer.document
    .createMesh('Lantern')
    .addPrimitive(writer.primitive(post.build()))
    .addPrimitive(writer.primitive(flame.build(), writer.glowing('Flame', FLAME, 2.5)));
  const places: Vec3[] = [
    [-2.7, 1.75, -3.4],
    [2.7, 1.75, -3.4],
    [-11.6, 1.75, 2.6],
    [21, 6.75, -15],
  ];
  places.forEach((place, i) => {
    writer.addLight(
      writer
        .node(`Lantern ${i + 1}`)
        .setMesh(mesh)
        .setTranslation(place),
      FLAME,
      4,
      5,
    );
  });
}

function addTrees(writer: ModelWriter, random: Random): void {
  const kinds = [LEAF, BLOSSOM].map((color) => {
    const tree = new MeshBuilder()
      .addCylinder([0, 1.3, 0], 0.2, 1.3, WOOD)
      .addSphere([0, 3.4, 0], 1.25, color)
      .addSphere([0.85, 2.85, 0.3], 0.8, shade(color, 1.06))
      .addSphere([-0.7, 2.9, -0.4], 0.85, shade(color, 0.94));
    return writer.document.createMesh('Tree').addPrimitive(writer.primitive(tree.build()));
  });
  const places = [
    [7.5, 1],
    [12, 5],
    [10, 11],
    [-8, 10],
    [-12.5, 7.5],
    [-12, -13],
    [-13, -6],
    [13, -3],
    [-6, -4.5],
  ];
  places.forEach(([x, z], i) => {
    const size = random.range(0.9, 1.25);
    writer
      .node(`Tree ${i + 1}`)
      .setMesh(kinds[i % 3 ? 0 : 1])
      .setTranslation([x, 0, z])
      .setRotation(quat.fromAxisAngle([0, 1, 0], random.range(0, 6)))
      .setScale([size, size, size]);
  });
}

function addScenery(writer: ModelWriter, random: Random): void {
  const ground = new MeshBuilder();
  const pave = (x: number, z: number): MeshBuilder =>
    ground.addBox([x, 0, z], [0.46, 0.015, 0.46], shade(PAVING, random.range(0.93, 1.07)));
  for (let z = -3; z <= 12; z++) for (const x of [-1, 0, 1]) pave(x, z);
  for (let x = -7; x <= -2; x++) pave(x, 1);
  for (let i = 0; i < 130; i++) {
    const x = random.pick([-1, 1]) * random.range(2, 14.5);
    const z = random.range(-6.5, 14.5);
    if (x < 0 && Math.abs(z - 1) < (x < -7 ? 3 : 0.7)) continue;
    ground.addBox([x, 0.08, z], [0.015, 0.08, 0.015], LEAF);
    ground.addBox([x, 0.18, z], [0.05, 0.025, 0.05], random.pick([PLASTER, GOLD, BLOSSOM]));
  }
  writer.node('Paths and flowers', writer.primitive(ground.build())).setExtras(SCENERY);

  const isle = island(new MeshBuilder(), [0, 0, 0], 4, 4)
    .addCone([1, 2, 0.5], 1.4, 2, LEAF)
    .addCone([-1.5, 1.4, -1], 1, 1.4, LEAF);
  const mesh = writer.document.createMesh('Far island').addPrimitive(writer.primitive(isle.build()));
  for (let i = 0; i < 9; i++) {
    const reach = random.range(45, 80);
    writer
      .node(`Far island ${i + 1}`)
      .setMesh(mesh)
      .setTranslation([reach * Math.cos(i * 0.7), random.range(-4, 10), reach * Math.sin(i * 0.7)])
      .setRotation(quat.fromAxisAngle([0, 1, 0], random.range(0, 6)))
      .setExtras(SCENERY);
  }
}

export function starterLevel(): Promise<Uint8Array> {
  const writer = new ModelWriter();
  const random = mulberry32(6);
  writer.node('Ground', writer.primitive(island(new MeshBuilder(), [0, 0, 0], 15.5, 15.5).build()));
  const stones = new MeshBuilder();
  for (let i = 0; i < 3; i++) island(stones, [8.5 + 3.5 * i, 2.7 + 0.75 * i, -10 - 1.1 * i], 1.1, 1.1);
  writer.node('Stepping stones', writer.primitive(island(stones, [20, 5, -14], 2.2, 2.2).build()));
  addTerrace(writer);
  addCabin(writer);
  addLanterns(writer);
  addTrees(writer, random);
  addScenery(writer, random);
  writer.node('Spawn').setTranslation([0, 0, 6]);
  writer.node('Goal').setTranslation([0, TERRACE_HEIGHT, -9]);
  return writer.write();
}
