import { tan } from '@drift/math';
import type { Body } from '../world/bodies/body.js';
import type { Vec3 } from '../world/bodies/vectors.js';
import type { VehicleSettings } from './vehicle-options.js';

/** A wheel as the last `drive` left it. */
export interface Wheel {
  /** The body that it is on, or null in the air. */
  readonly ground: Body | null;
  /** Where it meets the ground, or last met it. */
  readonly contact: Readonly<Vec3>;
  /** How far its hub is above where it rests, in metres. */
  readonly compression: number;
  /** How hard it presses on the ground, in newtons. */
  readonly load: number;
  /** How fast it slides over the ground once it has lost its grip, in m/s, for smoke and squeals. Otherwise 0. */
  readonly skid: number;
  /** How fast it rolls forward, in rad/s. */
  readonly spin: number;
}

/** Each number is listed in vehicle-snapshot.ts. */
export class WheelState implements Wheel {
  ground: Body | null = null;
  readonly contact: Vec3 = [0, 0, 0];
  compression = 0;
  load = 0;
  skid = 0;
  spin = 0;
  /** With `load`, its forces in the last step, from which the next starts. In newtons, forward and to the left. */
  thrust = 0;
  sideForce = 0;
  /** The speeds over the ground that those forces would have left it with, had nothing else pushed the vehicle. */
  expectedForward = 0;
  expectedSide = 0;
  /** How far it has rolled, in radians. */
  angle = 0;
  /** The tangent of the angle by which it is steered to the left. */
  turn = 0;
  /** Before the last step, for drawing. */
  lastCompression = 0;
  lastAngle = 0;
}

export interface Hub extends Omit<VehicleSettings['wheels'][number], 'position'> {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** What follows from a vehicle's settings. */
export class Layout {
  /** Each wheel's options in plain fields, which are quicker to read than frozen lists. */
  readonly hubs: readonly Hub[];
  /** The mean x and z of the wheels, and their variances. */
  readonly middleX: number;
  readonly middleZ: number;
  readonly varianceX: number;
  readonly varianceZ: number;
  /** The z of the axle that it turns about, and from there to the farthest wheel that steers. */
  readonly pivot: number;
  readonly wheelbase: number;
  /** From the middle to the nearest side or end, over which it would tip. */
  readonly stance: number;
  readonly fullLock: number;

  constructor(readonly settings: VehicleSettings) {
    const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
    const { wheels } = settings;
    this.hubs = Array.from(wheels, ({ position, radius, steers, drives, handbrake }) => ({
      x: position[0],
      y: position[1],
      z: position[2],
      radius,
      steers,
      drives,
      handbrake,
    }));
    const [xs, zs] = [0, 2].map((axis) => wheels.map(({ position }) => position[axis]));
    this.middleX = mean(xs);
    this.middleZ = mean(zs);
    this.varianceX = mean(xs.map((x) => (x - this.middleX) * (x - this.middleX)));
    this.varianceZ = mean(zs.map((z) => (z - this.middleZ) * (z - this.middleZ)));
    const fixed = zs.filter((_, i) => !wheels[i].steers);
    this.pivot = mean(fixed.length > 0 ? fixed : zs);
    this.wheelbase = Math.max(1e-3, ...zs.map((z, i) => (wheels[i].steers ? Math.abs(z - this.pivot) : 0)));
    // Three wheels tip over a line that passes much nearer the middle.
    this.stance = Math.sqrt(Math.min(this.varianceX, this.varianceZ)) * (wheels.length === 3 ? 0.6 : 1);
    this.fullLock = tan((settings.maxSteerDeg * Math.PI) / 180);
  }
}

/** All that a vehicle remembers from one step to the next. */
export class VehicleState {
  /** The steering wheel, which follows the input: −1 to 1. */
  steering = 0;
  readonly wheels: WheelState[];
  private derived: Layout | undefined;

  constructor(
    public body: Body,
    public settings: VehicleSettings,
  ) {
    this.wheels = settings.wheels.map(() => new WheelState());
  }

  get layout(): Layout {
    if (this.derived?.settings !== this.settings) this.derived = new Layout(this.settings);
    return this.derived;
  }
}
