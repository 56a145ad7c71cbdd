import { type Clip, type Model, Pose, type Vec3 } from '@drift/gltf';
import { lerp } from '@drift/loop';
import { SceneNode } from '@drift/render';
import type { Walkabout } from '../world/walkabout.js';
import { chooseClips, type GaitClips } from './gaits.js';

const HEIGHT = 1.7;
const ONCE = { loop: false };

/** Fits any character to the player, whatever its units and origin, and poses it from the world's state. */
export class Avatar {
  readonly pose: Pose;
  /** From the model's space to the player's feet. */
  readonly fit = new SceneNode();
  private readonly feet = new SceneNode();
  private readonly scale: number;
  private readonly floor: number;
  private readonly middle: Vec3;
  private gaits: GaitClips;
  /** How far the run clip carries the body over the ground. The controller does that, so it is taken out. */
  private stride: Vec3 = [0, 0, 0];

  constructor(model: Model) {
    this.pose = new Pose(model);
    this.gaits = chooseClips(model.clips);
    this.setClips(this.gaits);
    this.poseIdle(0);
    const { min, max } = model.bounds(undefined, this.pose);
    this.scale = HEIGHT / (max[1] - min[1] || HEIGHT);
    this.floor = min[1];
    // A sword or a tail pulls the box off centre, so the origin is trusted if it is under the model at all.
    this.middle = min.map((low, axis) => (low <= 0 && max[axis] >= 0 ? 0 : (low + max[axis]) / 2)) as Vec3;
    this.fit.setScale(this.scale);
    this.feet.add(this.fit);
  }

  get clips(): Readonly<GaitClips> {
    return this.gaits;
  }

  setClips(clips: GaitClips): void {
    this.gaits = clips;
    this.stride = clips.run ? this.strideOf(clips.run) : [0, 0, 0];
  }

  /** `centre` is where the player's capsule is drawn. */
  follow(world: Walkabout, centre: Vec3, alpha: number, dt: number): void {
    const { pose, stride, middle, scale } = this;
    const { run, jump } = this.gaits;
    const time = world.time + alpha * dt;
    this.poseIdle(time);
    if (run) pose.blend(run, time, world.running);
    if (jump) pose.blend(jump, world.airTime + alpha * dt, world.airborne, ONCE);

    const strode = run?.duration
      ? ((time / run.duration) % 1) * world.running * (jump ? 1 - world.airborne : 1)
      : 0;
    const offsetX = middle[0] + stride[0] * strode;
    const offsetZ = middle[2] + stride[2] * strode;
    this.fit.setPosition(-offsetX * scale, -this.floor * scale, -offsetZ * scale);
    this.feet
      .setPosition(centre[0], centre[1] - world.player.halfHeight - world.player.radius, centre[2])
      // glTF characters face +Z, and a yaw of 0 faces −Z.
      .setRotationAxisAngle(0, 1, 0, lerp(world.lastHeading, world.heading, alpha) + Math.PI)
      .updateWorld();
  }

  private poseIdle(time: number): void {
    if (this.gaits.idle) this.pose.set(this.gaits.idle, time);
    else this.pose.reset();
  }

  private strideOf(run: Clip): Vec3 {
    const [start, end] = [0, run.duration].map((time) =>
      this.pose.model.bounds(undefined, this.pose.set(run, time, ONCE)),
    );
    return start.min.map((low, axis) => (end.min[axis] + end.max[axis] - low - start.max[axis]) / 2) as Vec3;
  }
}
