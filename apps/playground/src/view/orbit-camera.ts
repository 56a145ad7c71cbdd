import { damp } from '@drift/loop';
import { CastHit, sphereShape } from '@drift/physics';
import { Camera, type Vec3 } from '@drift/render';
import type { Walkabout } from '../world/walkabout.js';

/** Wider than the near plane's corners, so that no wall is cut open. */
const PROBE = sphereShape(0.2);
/** Inside the player's capsule with room for the probe, so that a sweep never starts in a wall. */
const PIVOT_HEIGHT = 0.5;
const RETURN_RATE = 4;

export interface Orbit {
  yaw: number;
  pitch: number;
  /** Metres behind the player, when nothing is in the way. */
  distance: number;
}

/** A third-person camera. It comes in front of a wall at once, and eases back out. */
export class OrbitCamera {
  readonly camera = new Camera({ fovYDeg: 55, near: 0.08, far: 2000 });
  distance = Infinity;
  private readonly hit = new CastHit();
  private readonly pivot: Vec3 = [0, 0, 0];
  private readonly back: Vec3 = [0, 0, 1];

  follow(
    { physics, player }: Walkabout,
    centre: Vec3,
    { yaw, pitch, distance }: Orbit,
    frameDt: number,
  ): void {
    const { pivot, back, hit, camera } = this;
    pivot[0] = centre[0];
    pivot[1] = centre[1] + PIVOT_HEIGHT;
    pivot[2] = centre[2];
    back[0] = Math.sin(yaw) * Math.cos(pitch);
    back[1] = -Math.sin(pitch);
    back[2] = Math.cos(yaw) * Math.cos(pitch);

    const isBlocked = physics.castShape(PROBE, pivot, null, back, distance, hit, { ignore: player });
    const room = isBlocked ? hit.distance : distance;
    this.distance = room <= this.distance ? room : damp(this.distance, room, RETURN_RATE, frameDt);

    for (let axis = 0; axis < 3; axis++) camera.position[axis] = pivot[axis] + back[axis] * this.distance;
    camera.lookAt(pivot[0] - back[0], pivot[1] - back[1], pivot[2] - back[2]);
  }
}
