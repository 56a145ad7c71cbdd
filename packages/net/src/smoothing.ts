import { refuseNearMisses } from '@tools/options';

type Vec3 = [number, number, number];
type Quat = [number, number, number, number];
interface Pose {
  position: Vec3;
  rotation: Quat;
}

/**
 * Lists the things that move: calls `pose` for each with a key that is the same after a rollback, such
 * as an index or a name, and its column-major 4×4 matrix at alpha 1. The matrix may be reused.
 */
export type PoseLister<W> = (world: W, pose: (key: unknown, matrix: ArrayLike<number>) => void) => void;

/** Options for `Match.smooth`. */
export interface SmoothingOptions {
  /** How fast an error fades: by 1 − e^(−rate·dt) each frame. Default 12, which leaves 5% after 0.25 s. */
  rate?: number;
  /** An error larger than this, in metres, is a teleport and is shown at once. Default 5. */
  snapDistance?: number;
}

/** Hides the jumps that rollbacks cause, in what is drawn and nowhere else. */
export interface Smoothing {
  /** Fades the errors. Call it once a frame. */
  update(frameDt: number): void;
  /** Moves and turns `matrix`, in place, back toward where the thing was drawn before it was corrected. */
  apply(key: unknown, matrix: { [index: number]: number }): void;
}

function multiply([ax, ay, az, aw]: Quat, [bx, by, bz, bw]: Quat): Quat {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

/** The rotation of a matrix that may be scaled. */
function rotationOf(m: ArrayLike<number>): Quat {
  const [[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]] = [0, 4, 8].map((at) => {
    const scale = Math.hypot(m[at], m[at + 1], m[at + 2]) || 1;
    return [m[at] / scale, m[at + 1] / scale, m[at + 2] / scale];
  });
  // Row i is the quaternion times 4 q[i]; the row with the largest diagonal is the best conditioned.
  const rows: Quat[] = [
    [1 + xx - yy - zz, xy + yx, xz + zx, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx],
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
  ];
  const row = rows[rows.reduce((best, next, index) => (next[index] > rows[best][best] ? index : best), 0)];
  const length = Math.hypot(...row);
  return [row[0] / length, row[1] / length, row[2] / length, row[3] / length];
}

const isNegligible = ({ position: [x, y, z], rotation }: Pose) =>
  x * x + y * y + z * z < 1e-8 && Math.abs(rotation[3]) > 1 - 1e-8;

export class Smoother<W> implements Smoothing {
  /** For each key, what takes its true pose to the one drawn. */
  readonly #errors = new Map<unknown, Pose>();
  readonly #before = new Map<unknown, Pose>();
  readonly #rate: number;
  readonly #snapDistance: number;

  constructor(
    private readonly list: PoseLister<W>,
    options: SmoothingOptions,
  ) {
    refuseNearMisses('Match.smooth', options, ['rate', 'snapDistance']);
    const { rate = 12, snapDistance = 5 } = options;
    if (typeof list !== 'function')
      throw new TypeError(`Match.smooth: poses must be a function, got ${list}`);
    for (const [name, value] of Object.entries({ rate, snapDistance })) {
      if (typeof value !== 'number' || !(value > 0)) {
        throw new RangeError(`Match.smooth: ${name} must be a positive number, got ${value}`);
      }
    }
    this.#rate = rate;
    this.#snapDistance = snapDistance;
  }

  beforeCorrection(world: W): void {
    this.#before.clear();
    this.list(world, (key, m) => {
      this.#before.set(key, { position: [m[12], m[13], m[14]], rotation: rotationOf(m) });
    });
  }

  afterCorrection(world: W): void {
    this.list(world, (key, m) => {
      const before = this.#before.get(key);
      if (!before) return;
      const old = this.#errors.get(key) ?? { position: [0, 0, 0], rotation: [0, 0, 0, 1] };
      const [x, y, z, w] = rotationOf(m);
      const error: Pose = {
        position: before.position.map((was, axis) => old.position[axis] + was - m[12 + axis]) as Vec3,
        rotation: multiply(old.rotation, multiply(before.rotation, [-x, -y, -z, w])),
      };
      const isShown = Math.hypot(...error.position) <= this.#snapDistance && !isNegligible(error);
      if (isShown) this.#errors.set(key, error);
      else this.#errors.delete(key);
    });
  }

  reset(): void {
    this.#errors.clear();
  }

  update(frameDt: number): void {
    if (!(frameDt >= 0)) throw new RangeError(`Smoothing.update: frameDt must be 0 or more, got ${frameDt}`);
    const kept = frameDt === 0 ? 1 : Math.exp(-this.#rate * frameDt);
    for (const [key, error] of this.#errors) {
      const { position, rotation } = error;
      for (let axis = 0; axis < 3; axis++) {
        position[axis] *= kept;
        rotation[axis] *= kept;
      }
      // Toward whichever of ±identity is nearer.
      rotation[3] = rotation[3] * kept + (rotation[3] < 0 ? kept - 1 : 1 - kept);
      const length = Math.hypot(rotation[0], rotation[1], rotation[2], rotation[3]);
      for (let part = 0; part < 4; part++) rotation[part] /= length;
      if (isNegligible(error)) this.#errors.delete(key);
    }
  }

  apply(key: unknown, m: { [index: number]: number }): void {
    const error = this.#errors.get(key);
    if (!error) return;
    const [x, y, z, w] = error.rotation;
    for (let axis = 0; axis < 3; axis++) {
      m[12 + axis] += error.position[axis];
      // v + w t + q × t, where t = 2 q × v
      const at = axis * 4;
      const tx = 2 * (y * m[at + 2] - z * m[at + 1]);
      const ty = 2 * (z * m[at] - x * m[at + 2]);
      const tz = 2 * (x * m[at + 1] - y * m[at]);
      m[at] += w * tx + y * tz - z * ty;
      m[at + 1] += w * ty + z * tx - x * tz;
      m[at + 2] += w * tz + x * ty - y * tx;
    }
  }
}
