import { mat4, type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';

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

/** The rotation of a matrix that may be scaled. */
function rotationOf(matrix: ArrayLike<number>): Quat {
  const [x, y, z] = vec3.getScaling(matrix);
  return quat.normalize(quat.fromMat(mat4.scale(matrix, [1 / (x || 1), 1 / (y || 1), 1 / (z || 1)])));
}

const IDENTITY: Quat = [0, 0, 0, 1];
const column: Vec3 = [0, 0, 0];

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
      this.#before.set(key, { position: vec3.getTranslation(m), rotation: rotationOf(m) });
    });
  }

  afterCorrection(world: W): void {
    this.list(world, (key, m) => {
      const before = this.#before.get(key);
      if (!before) return;
      const old = this.#errors.get(key) ?? { position: [0, 0, 0], rotation: IDENTITY };
      const error: Pose = {
        position: vec3.subtract(vec3.add(old.position, before.position), vec3.getTranslation(m)),
        rotation: quat.multiply(old.rotation, quat.multiply(before.rotation, quat.conjugate(rotationOf(m)))),
      };
      const isShown = vec3.length(error.position) <= this.#snapDistance && !isNegligible(error);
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
      vec3.scale(position, kept, position);
      // Toward whichever of ±identity is nearer.
      if (rotation[3] < 0) quat.scale(rotation, -1, rotation);
      quat.normalize(quat.lerp(IDENTITY, rotation, kept, rotation), rotation);
      if (isNegligible(error)) this.#errors.delete(key);
    }
  }

  apply(key: unknown, m: { [index: number]: number }): void {
    const error = this.#errors.get(key);
    if (!error) return;
    for (let axis = 0; axis < 3; axis++) {
      m[12 + axis] += error.position[axis];
      for (let row = 0; row < 3; row++) column[row] = m[4 * axis + row];
      vec3.transformQuat(column, error.rotation, column);
      for (let row = 0; row < 3; row++) m[4 * axis + row] = column[row];
    }
  }
}
