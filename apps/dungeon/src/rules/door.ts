import { type Vec3, vec3 } from '@drift/math/vectors';
import { type Body, boxShape, type Joint, type PhysicsWorld } from '@drift/physics';
import { AS_DEBRIS, MOVING, SOLID } from './layers.js';
import type { Block } from './maps.js';
import type { Stage } from './stage.js';

/** Half the size of a door's plank. Planks overlap a little, so that no blow finds a gap. */
export const PLANK: Vec3 = [0.34, 1.25, 0.09];

/** Planks on nails that break. A sword, a barrel, a blast and the cart all get through by force. */
export class Door {
  readonly planks: Body[] = [];
  readonly nails: Joint[] = [];
  readonly place: Vec3;
  isBroken = false;
  blows = 0;

  // #region door
  /** `area` names its doorway in the navigation mesh. */
  constructor(
    physics: PhysicsWorld,
    readonly area: string,
    { centre: [x, , z], half: [halfWidth] }: Block,
  ) {
    this.place = [x, 1, z];
    const options = {
      type: 'dynamic',
      shape: boxShape(...PLANK),
      mass: 20,
      layer: SOLID,
      mask: MOVING,
    } as const;
    for (let across = 1 / 3 - halfWidth; across < halfWidth; across += 2 / 3) {
      const plank = physics.addBody({ ...options, position: [x + across, PLANK[1] + 0.05, z] });
      this.planks.push(plank);
      this.nails.push(physics.addJoint({ type: 'fixed', a: plank, breakForce: 9000 }));
    }
  }

  /** Once one nail has gone, the rest follow. */
  update(world: Stage): void {
    if (this.isBroken || this.nails.every((nail) => nail.alive)) return;
    this.isBroken = true;
    const { vz } = this.planks[this.nails.findIndex((nail) => !nail.alive)];
    for (const nail of this.nails) if (nail.alive) world.physics.removeJoint(nail);
    for (const plank of this.planks) {
      const scatter = [world.random.range(-20, 20), 25, Math.sign(vz) * world.random.range(15, 50)];
      Object.assign(plank, AS_DEBRIS).applyImpulse(scatter, [plank.x, 1.8, plank.z]);
    }
    world.mark('splinter', this.place);
  }
  // #endregion door

  /** Each blow tells more than the last, so a sword takes three. */
  strike(world: Stage, isHit: (plank: Vec3) => boolean, direction: Vec3, strength: number): void {
    const planks = this.planks.filter(({ x, y, z }) => isHit([x, y, z]));
    if (this.isBroken || planks.length === 0) return;
    this.blows += strength;
    for (const plank of planks) plank.applyImpulse(vec3.scale(direction, 60 * this.blows));
    world.mark('knock', planks[planks.length >> 1].getPosition());
  }
}
