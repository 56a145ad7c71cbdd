import { checkPositive, withDefaults } from '../arguments.js';
import { BaseCamera } from './base-camera.js';

/** The first values of an `OrthographicCamera`'s fields. */
export interface OrthographicCameraOptions {
  /** Default 10. */
  height?: number;
  /** Default 0.1. It may be negative. */
  near?: number;
  /** Default 1000. */
  far?: number;
}

/** A camera with no perspective, for isometric and side-on games. */
export class OrthographicCamera extends BaseCamera {
  /** The metres from the bottom of the picture to its top. */
  height = 10;

  /** Call `updateMatrices` before the first use, and after each change. */
  constructor(options?: OrthographicCameraOptions) {
    super();
    const { height, near, far } = this;
    Object.assign(this, withDefaults('OrthographicCamera', { height, near, far }, options));
    checkPositive('camera.height', this.height);
  }

  /** @internal */
  protected project(aspect: number): void {
    const { height, near, far, projectionMatrix: out } = this;
    checkPositive('camera.height', height);
    out[0] = 2 / (height * aspect);
    out[5] = 2 / height;
    out[10] = 2 / (near - far);
    out[14] = (far + near) / (near - far);
    out[15] = 1;
  }

  /** @internal Far things are as large as near ones, so the cascades are equal slices of the view. */
  placeCascades(count: number, distance: number, out: Float64Array): void {
    const halfSlice = distance / count / 2;
    const halfWidth = 1 / this.projectionMatrix[0];
    const halfHeight = 1 / this.projectionMatrix[5];
    for (let cascade = 0; cascade < count; cascade++) {
      out[2 * cascade] = (2 * cascade + 1) * halfSlice;
      // The spare fifth is the rim, where a cascade fades out.
      out[2 * cascade + 1] = 1.2 * Math.sqrt(halfSlice ** 2 + halfWidth ** 2 + halfHeight ** 2);
    }
  }
}
