import { checkFinite, checkNumbers, checkPoint, checkPositive, copyPoint, reject } from '../arguments.js';
import { completeFrame, type Numbers, normalize, type Vec3 } from '../vectors.js';
import { createIdentity, multiply } from './matrix.js';

/** A half-line in the world. */
export interface Ray {
  /** Where it starts. */
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
}

/** What `Camera` and `OrthographicCamera` share: a place, an aim and their matrices. */
export abstract class BaseCamera {
  /** Where the camera is. */
  readonly position: Vec3 = [0, 0, 0];
  /** The direction that points up the screen, as near as the aim allows. */
  readonly up: Vec3 = [0, 1, 0];
  /** Nothing nearer than this many metres is drawn. */
  near = 0.1;
  /** Nothing further than this many metres is drawn. */
  far = 1000;
  /** From the world to the camera's space. */
  readonly viewMatrix: Float32Array = createIdentity();
  /** From the camera's space to clip space, with depth in −1..1. */
  readonly projectionMatrix: Float32Array = new Float32Array(16);
  /** `projectionMatrix · viewMatrix`. */
  readonly viewProjectionMatrix: Float32Array = new Float32Array(16);
  /** @internal The camera's frame, as of the last `updateMatrices`. */
  readonly eye: Vec3 = [0, 0, 0];
  /** @internal Its right, up and back. */
  readonly axes: [Vec3, Vec3, Vec3] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  readonly #target: Vec3 = [0, 0, 0];
  #hasTarget = false;

  /** Sets `position`. */
  setPosition(x: number, y: number, z: number): this;
  /** Sets `position` from a vector. */
  setPosition(position: Numbers): this;
  setPosition(x: number | Numbers, y = Number.NaN, z = Number.NaN): this {
    if (typeof x === 'object') {
      copyPoint('setPosition: position', x, this.position);
      return this;
    }
    if (!Number.isFinite(x + y + z)) reject('setPosition: x, y and z', 'finite numbers', [x, y, z]);
    this.position[0] = x;
    this.position[1] = y;
    this.position[2] = z;
    return this;
  }

  /** Aims at a point, and keeps aiming at it as the camera moves. Until then it looks down −Z. */
  lookAt(x: number, y: number, z: number): this;
  /** The same, from a vector. */
  lookAt(point: Numbers): this;
  lookAt(x: number | Numbers, y = Number.NaN, z = Number.NaN): this {
    if (typeof x === 'object') {
      copyPoint('lookAt: point', x, this.#target);
      this.#hasTarget = true;
      return this;
    }
    if (!Number.isFinite(x + y + z)) reject('lookAt: x, y and z', 'finite numbers', [x, y, z]);
    this.#target[0] = x;
    this.#target[1] = y;
    this.#target[2] = z;
    this.#hasTarget = true;
    return this;
  }

  /** Brings the matrices up to date. `aspect` is the picture's width over its height. */
  updateMatrices(aspect: number): this {
    const { position, eye, axes, viewMatrix } = this;
    checkPositive('updateMatrices: aspect', aspect);
    checkPoint('camera.position', position);
    checkNumbers('camera.up', this.up, 3);
    if (!(this.far > this.near && this.far - this.near < Infinity)) {
      reject('camera.near and camera.far', 'finite, with far the greater', [this.near, this.far]);
    }
    this.project(aspect);

    const back = axes[2];
    const target = this.#hasTarget ? this.#target : position;
    for (let axis = 0; axis < 3; axis++) {
      eye[axis] = position[axis];
      back[axis] = position[axis] - target[axis];
    }
    if (!normalize(back)) back[2] = 1;
    completeFrame(back, this.up, axes[0], axes[1]);
    for (let row = 0; row < 3; row++) {
      const axis = axes[row];
      for (let column = 0; column < 3; column++) viewMatrix[4 * column + row] = axis[column];
      viewMatrix[12 + row] = -(axis[0] * eye[0] + axis[1] * eye[1] + axis[2] * eye[2]);
    }
    multiply(this.projectionMatrix, viewMatrix, this.viewProjectionMatrix);
    return this;
  }

  /** The ray through a point of the picture. `x` and `y` run 0..1 from its top left, as the pointer does. */
  screenRay(x: number, y: number, out: Ray = { origin: [0, 0, 0], direction: [0, 0, 0] }): Ray {
    checkFinite('screenRay: x', x);
    checkFinite('screenRay: y', y);
    this.checkUpdated('screenRay');
    const { projectionMatrix, axes } = this;
    const isParallel = projectionMatrix[15];
    const across = (2 * x - 1) / projectionMatrix[0];
    const upward = (1 - 2 * y) / projectionMatrix[5];
    for (let axis = 0; axis < 3; axis++) {
      const sideways = axes[0][axis] * across + axes[1][axis] * upward;
      out.origin[axis] = this.eye[axis] + (isParallel ? sideways - axes[2][axis] * this.near : 0);
      out.direction[axis] = (isParallel ? 0 : sideways) - axes[2][axis];
    }
    normalize(out.direction);
    return out;
  }

  /** Where a point appears: x and y in 0..1 from the top left, then its metres in front of the camera. */
  worldToScreen(point: Numbers, out: Vec3 = [0, 0, 0]): Vec3 {
    checkNumbers('worldToScreen: point', point, 3);
    this.checkUpdated('worldToScreen');
    const x = point[0] - this.eye[0];
    const y = point[1] - this.eye[1];
    const z = point[2] - this.eye[2];
    for (let row = 0; row < 3; row++) {
      const axis = this.axes[row];
      out[row] = axis[0] * x + axis[1] * y + axis[2] * z;
    }
    out[2] = -out[2];
    const twiceW = 2 * (this.projectionMatrix[15] || out[2]);
    out[0] = 0.5 + (out[0] * this.projectionMatrix[0]) / twiceW;
    out[1] = 0.5 - (out[1] * this.projectionMatrix[5]) / twiceW;
    return out;
  }

  /** @internal */
  checkUpdated(caller: string): void {
    if (!this.projectionMatrix[0]) throw new Error(`${caller}: call camera.updateMatrices(aspect) first`);
  }

  /** @internal Fills `projectionMatrix`. */
  protected abstract project(aspect: number): void;

  /** @internal Writes each shadow cascade's distance ahead of the camera and its radius, finest first. */
  abstract placeCascades(count: number, distance: number, out: Float64Array): void;
}
