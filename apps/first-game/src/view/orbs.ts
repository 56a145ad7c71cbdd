import { createMaterial, MeshBuilder, type Renderer } from '@drift/render';
import type { OrbRun } from '../rules/index.js';
import type { Frame } from './frame.js';
import { CREAM, ORB } from './palette.js';
import { Part } from './part.js';
import { BOX, CONE, DRUM, GEM } from './shapes.js';

const GLOW = createMaterial({
  color: ORB,
  emissive: ORB,
  emissiveIntensity: 2.2,
  roughness: 0.2,
  castShadow: false,
});
const BEAM = createMaterial({ color: ORB, opacity: 0.3, unlit: true });
const BRIGHT = createMaterial({ unlit: true, castShadow: false });

/** The orbs that are left, each under a beam that shows from afar, and a pointer to the nearest. */
export class Orbs {
  private readonly orb = new Part();
  private readonly motes = this.orb.attach(new Part());
  private readonly pointer = new Part();
  /** A pool of light on the ground, which shows how high an orb is. */
  private readonly pool: Part;

  constructor(private readonly renderer: Renderer) {
    const { orb, motes, pointer } = this;
    const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 0.3).build());
    const [cone, drum, gem, box] = [CONE, DRUM, GEM, BOX].map((shape) => renderer.createMesh(shape));
    orb.attach(new Part(ball, undefined, GLOW));
    orb.attach(new Part(cone, undefined, BEAM)).setScale(0.17, 4.5, 0.17);
    this.pool = orb.attach(new Part(drum, undefined, BEAM)).setScale(0.55, 0.05, 0.55);
    motes.pitch = 0.5;
    for (const side of [-1, 1]) {
      motes.attach(new Part(gem, CREAM, BRIGHT), side * 0.48).setScale(0.07);
      const wing = pointer.attach(new Part(box, ORB, BRIGHT), side * 0.08, -0.8, 1.15);
      wing.setScale(0.04, 0.015, 0.16).yaw = -side * 0.7;
    }
  }

  /** `runner` is the matrix of the player who is followed, if there is one. */
  draw(world: OrbRun, frame: Frame, runner: Float32Array | null): void {
    const { orb, motes, pointer, renderer } = this;
    let nearest = Number.POSITIVE_INFINITY;
    for (let i = 0; i < world.orbs.length; i++) {
      const { x, y, z, ground, taken } = world.orbs[i];
      if (taken) continue;
      orb.position[0] = x;
      orb.position[1] = y + 0.1 * Math.sin(2.5 * frame.time + i);
      orb.position[2] = z;
      this.pool.position[1] = ground - orb.position[1];
      motes.yaw = 2.5 * frame.time + i;
      orb.pose().draw(renderer);

      if (!runner) continue;
      const dx = x - runner[12];
      const dz = z - runner[14];
      const distanceSquared = dx * dx + dz * dz;
      if (distanceSquared >= nearest) continue;
      nearest = distanceSquared;
      pointer.yaw = Math.atan2(dx, dz);
    }
    if (runner && world.phase === 'playing' && nearest > 9) pointer.pose(runner).draw(renderer);
  }
}
