import { createMaterial, type Material, type MeshData, type Renderer } from '@drift/render';
import type { Frame } from './frame.js';
import { buildLawn, buildStonework } from './garden.js';
import { Landscape, WINDMILL_HUB } from './landscape.js';
import { CREAM, DARK_WOOD, GOLD, ROOF } from './palette.js';
import { Part } from './part.js';
import { BOX, CRAG, GEM, PUFF } from './shapes.js';

const SOLID = createMaterial({ roughness: 1 });
const GROUND = createMaterial({ ...SOLID, castShadow: false });
const FAR = createMaterial({ ...GROUND, receiveShadow: false });
const CLOUD = createMaterial({ ...FAR, emissive: [0.6, 0.54, 0.55] });

/** All that is only to look at: the garden, the island that it stands on, and the sky around. */
export class Scenery {
  private readonly root = new Part();
  private readonly clouds: Part;
  private readonly sails: Part;
  private readonly flags: Part[];
  private readonly balloons: Part[];

  constructor(private readonly renderer: Renderer) {
    const add = (data: MeshData, material: Material, at: number[] = []) =>
      this.root.attach(new Part(renderer.createMesh(data), undefined, material), ...at);

    const home = new Landscape().addTowersAndTrees();
    const afar = new Landscape().addFarIslands();
    add(buildStonework(), SOLID);
    add(home, SOLID);
    add(buildLawn(), GROUND);
    add(new Landscape().addFlowers().addShore(), GROUND);
    add(afar, FAR);
    this.clouds = add(new Landscape().addClouds(), CLOUD);
    this.sails = add(sails(), FAR, WINDMILL_HUB);
    this.sails.yaw = -0.4;
    this.balloons = [add(balloon(ROOF), FAR, [-9, 0, -42]), add(balloon(GOLD), FAR, [36, 0, -30])];
    const flag = new Landscape().put(GEM, GOLD, [0.4, 0, 0], [0.6, 0.24, 0.03]);
    this.flags = [...home.flagpoles, ...afar.flagpoles].map((at) => add(flag, FAR, at));
  }

  draw({ time }: Frame): void {
    const { flags, balloons } = this;
    this.sails.roll = -0.5 * time;
    this.clouds.position[0] = 12 * Math.sin(0.03 * time);
    for (let i = 0; i < flags.length; i++) flags[i].yaw = 0.35 * Math.sin(3 * time + i);
    for (let i = 0; i < balloons.length; i++) balloons[i].position[1] = 5 + Math.sin(0.4 * time + 2 * i);
    this.root.pose().draw(this.renderer);
  }
}

function sails(): Landscape {
  const shapes = new Landscape();
  for (let tilt = 0; tilt < 6; tilt += Math.PI / 2) {
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    shapes.put(BOX, DARK_WOOD, [-2 * sin, 2 * cos, 0], [0.08, 2], tilt);
    shapes.put(BOX, ROOF, [0.45 * cos - 2.5 * sin, 0.45 * sin + 2.5 * cos, 0], [0.4, 1.4, 0.03], tilt);
  }
  return shapes;
}

function balloon(color: number[]): Landscape {
  return new Landscape()
    .put(PUFF, color, [0, 0, 0], [2])
    .put(CRAG, CREAM, [0, -1, 0], [1.5, 1.9])
    .put(BOX, DARK_WOOD, [0, -3.2, 0], [0.35]);
}
