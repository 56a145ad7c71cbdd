const [position, rotation, velocity, spin] = [3, 4, 3, 3].map((length) => new Float64Array(length));
const turned = new Float64Array(3);

/** Writes (x, y, z) to `turned`, in the frame of `rotation`. */
function turnBack(x, y, z) {
  const [i, j, k, w] = [rotation[0], rotation[1], rotation[2], -rotation[3]];
  const tx = 2 * (j * z - k * y);
  const ty = 2 * (k * x - i * z);
  const tz = 2 * (i * y - j * x);
  turned[0] = x + w * tx + j * tz - k * ty;
  turned[1] = y + w * ty + k * tx - i * tz;
  turned[2] = z + w * tz + i * ty - j * tx;
}

/** The sums over a world's dynamic bodies, from the public API alone. */
export class Ledger {
  momentum = [0, 0, 0];
  mostMotion = 0;
  topSpeed = 0;
  farthest = 0;

  /** An edit changes the sums. What the `earlier` ledger had lost may be in a spring, and can come back. */
  constructor(physics, earlier = undefined) {
    this.gravity = -physics.getGravity()[1];
    this.entries = physics
      .bodies()
      .filter(({ type }) => type === 'dynamic')
      .map((body) => ({
        body,
        mass: body.mass,
        inertia: body.shape.inertia,
        seen: new Float64Array(7),
      }));
    this.mass = this.entries.reduce((sum, { mass }) => sum + mass, 0);
    this.weight = this.mass * this.gravity;
    this.update(0);
    this.start = {
      energy: this.energy + Math.max(0, earlier ? earlier.start.energy - earlier.energy : 0),
      momentum: [...this.momentum],
    };
    this.mostMotion = Math.max(this.mostMotion, earlier?.mostMotion ?? 0);
    this.topSpeed = Math.max(this.topSpeed, earlier?.topSpeed ?? 0);
  }

  /** Returns whether all are asleep. `hasMoved` says whether any has gone `still` from where it last did. */
  update(still) {
    let motion = 0;
    let height = 0;
    let isAsleep = true;
    this.momentum.fill(0);
    this.lowest = Infinity;
    this.hasMoved = false;
    for (const { body, mass, inertia, seen } of this.entries) {
      body.getCentreOfMass(position);
      body.getRotation(rotation);
      body.getVelocity(velocity);
      body.getAngularVelocity(spin);
      turnBack(spin[0], spin[1], spin[2]);
      const [x, y, z] = [turned[0], turned[1], turned[2]];
      const products = inertia[3] * x * y + inertia[4] * x * z + inertia[5] * y * z;
      const turning = inertia[0] * x * x + inertia[1] * y * y + inertia[2] * z * z + 2 * products;
      const moving = velocity[0] * velocity[0] + velocity[1] * velocity[1] + velocity[2] * velocity[2];
      motion += (mass * (moving + turning)) / 2;
      height += mass * position[1];
      for (let i = 0; i < 3; i++) this.momentum[i] += mass * velocity[i];
      this.topSpeed = Math.max(this.topSpeed, Math.sqrt(moving + 2 * turning));
      this.lowest = Math.min(this.lowest, position[1]);
      this.farthest = Math.max(this.farthest, Math.abs(position[0]), Math.abs(position[2]));
      let moved = 0;
      for (let i = 0; i < 7; i++)
        moved = Math.max(moved, Math.abs((i < 3 ? position[i] : rotation[i - 3]) - seen[i]));
      if (moved > still) {
        this.hasMoved = true;
        seen.set(position);
        seen.set(rotation, 3);
      }
      isAsleep &&= body.sleeping;
    }
    this.energy = motion + this.gravity * height;
    this.mostMotion = Math.max(this.mostMotion, motion);
    return isAsleep;
  }
}
