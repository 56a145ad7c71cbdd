import { reject, withDefaults } from '../arguments.js';
import { BaseCamera } from './base-camera.js';

/** The first values of a `Camera`'s fields. */
export interface CameraOptions {
  /** Default 55. */
  fovYDeg?: number;
  /** Default 0.1. */
  near?: number;
  /** Default 1000. */
  far?: number;
}

/** Each cascade is this many times as wide as the one before. */
const CASCADE_GROWTH = 2.5;

/** A perspective camera. It starts at the origin, looking down −Z. */
export class Camera extends BaseCamera {
  /** The angle from the bottom of the picture to its top, in degrees. */
  fovYDeg = 55;

  /** Call `updateMatrices` before the first use, and after each change. */
  constructor(options?: CameraOptions) {
    super();
    const { fovYDeg, near, far } = this;
    Object.assign(this, withDefaults('Camera', { fovYDeg, near, far }, options));
    this.#check();
  }

  #check(): void {
    if (!(this.fovYDeg > 0 && this.fovYDeg < 180))
      reject('camera.fovYDeg', 'between 0 and 180', this.fovYDeg);
    if (!(this.near > 0)) reject('camera.near', 'a positive number', this.near);
  }

  /** @internal */
  protected project(aspect: number): void {
    this.#check();
    const { near, far, projectionMatrix: out } = this;
    const focalLength = 1 / Math.tan((this.fovYDeg * Math.PI) / 360);
    out[0] = focalLength / aspect;
    out[5] = focalLength;
    out[10] = (far + near) / (near - far);
    out[11] = -1;
    out[14] = (2 * far * near) / (near - far);
  }

  /** @internal The sizes ignore aim and zoom: a cascade that changed size would shimmer. */
  placeCascades(count: number, distance: number, out: Float64Array): void {
    let radius = 0.75 * distance;
    for (let cascade = count - 1; cascade >= 0; cascade--) {
      out[2 * cascade] = 0.6 * radius;
      out[2 * cascade + 1] = radius;
      radius /= CASCADE_GROWTH;
    }
  }
}
