import { checkNumbers, checkPoint, copyPoint, reject } from '../arguments.js';
import type { Numbers, Quat, Vec3 } from '../vectors.js';
import { createIdentity, multiply } from './matrix.js';

/** A transform in a hierarchy. It only makes matrices for `drawMesh`: the renderer never holds one. */
export class SceneNode {
  /** Metres from the parent's origin. */
  readonly position: Vec3 = [0, 0, 0];
  /** A unit quaternion. */
  readonly rotation: Quat = [0, 0, 0, 1];
  /** Along the node's own axes. */
  readonly scale: Vec3 = [1, 1, 1];
  /** The nodes that move with this one. Change it with `add` and `remove`. */
  readonly children: SceneNode[] = [];
  /** The node that this one was added to. */
  parent: SceneNode | null = null;
  /** From the node's space to the world, as of the last `updateWorld`. */
  readonly worldMatrix: Float32Array = createIdentity();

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

  /** Sets `rotation` from a quaternion, which it normalises. */
  setRotation(x: number, y: number, z: number, w: number): this;
  /** The same, from `[x, y, z, w]`. */
  setRotation(rotation: Numbers): this;
  setRotation(x: number | Numbers, y = Number.NaN, z = Number.NaN, w = Number.NaN): this {
    if (typeof x === 'object') {
      checkNumbers('setRotation: rotation', x, 4);
      return this.setRotation(x[0], x[1], x[2], x[3]);
    }
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    if (!(length > 0 && length < Infinity))
      reject('setRotation: x, y, z and w', 'a quaternion', [x, y, z, w]);
    this.rotation[0] = x / length;
    this.rotation[1] = y / length;
    this.rotation[2] = z / length;
    this.rotation[3] = w / length;
    return this;
  }

  /** Sets `rotation` to `angle` radians about an axis of any length. */
  setRotationAxisAngle(x: number, y: number, z: number, angle: number): this;
  /** The same, with the axis as a vector. */
  setRotationAxisAngle(axis: Numbers, angle: number): this;
  setRotationAxisAngle(x: number | Numbers, y: number, z = Number.NaN, angle = Number.NaN): this {
    if (typeof x === 'object') {
      checkPoint('setRotationAxisAngle: axis', x);
      return this.setRotationAxisAngle(x[0], x[1], x[2], y);
    }
    const length = Math.sqrt(x * x + y * y + z * z);
    if (!(length > 0 && length < Infinity))
      reject('setRotationAxisAngle: the axis', 'a direction', [x, y, z]);
    if (!Number.isFinite(angle)) reject('setRotationAxisAngle: angle', 'a finite number', angle);
    const sine = Math.sin(angle / 2) / length;
    this.rotation[0] = x * sine;
    this.rotation[1] = y * sine;
    this.rotation[2] = z * sine;
    this.rotation[3] = Math.cos(angle / 2);
    return this;
  }

  /** Sets `scale`. One argument scales evenly. */
  setScale(x: number, y?: number, z?: number): this;
  /** Sets `scale` from a vector. */
  setScale(scale: Numbers): this;
  setScale(x: number | Numbers, y = x as number, z = x as number): this {
    if (typeof x === 'object') {
      copyPoint('setScale: scale', x, this.scale);
      return this;
    }
    if (!Number.isFinite(x + y + z)) reject('setScale: x, y and z', 'finite numbers', [x, y, z]);
    this.scale[0] = x;
    this.scale[1] = y;
    this.scale[2] = z;
    return this;
  }

  /** Makes `child` move with this node, taking it from any other parent. */
  add(child: SceneNode): this {
    if (!child?.children) reject('SceneNode.add: child', 'a SceneNode', child);
    for (let above: SceneNode | null = this; above; above = above.parent) {
      if (above === child) throw new Error('SceneNode.add: child is this node or one of its ancestors');
    }
    child.parent?.remove(child);
    child.parent = this;
    this.children.push(child);
    return this;
  }

  /** Detaches `child`, if it is one. */
  remove(child: SceneNode): this {
    const index = this.children.indexOf(child);
    if (index >= 0) this.children.splice(index, 1)[0].parent = null;
    return this;
  }

  /**
   * Brings `worldMatrix` up to date, here and in every descendant.
   * @param parentMatrix What to hang the node from, such as a body's matrix. Default: its parent's.
   */
  updateWorld(parentMatrix?: Numbers): this {
    if (parentMatrix !== undefined) checkNumbers('updateWorld: parentMatrix', parentMatrix, 16);
    this.#compose(parentMatrix ?? this.parent?.worldMatrix);
    return this;
  }

  #compose(parentMatrix: Numbers | undefined): void {
    const { position, rotation, scale, children, worldMatrix: out } = this;
    const x = rotation[0];
    const y = rotation[1];
    const z = rotation[2];
    const w = rotation[3];
    out[0] = (1 - 2 * (y * y + z * z)) * scale[0];
    out[1] = 2 * (x * y + w * z) * scale[0];
    out[2] = 2 * (x * z - w * y) * scale[0];
    out[4] = 2 * (x * y - w * z) * scale[1];
    out[5] = (1 - 2 * (x * x + z * z)) * scale[1];
    out[6] = 2 * (y * z + w * x) * scale[1];
    out[8] = 2 * (x * z + w * y) * scale[2];
    out[9] = 2 * (y * z - w * x) * scale[2];
    out[10] = (1 - 2 * (x * x + y * y)) * scale[2];
    out[12] = position[0];
    out[13] = position[1];
    out[14] = position[2];
    if (parentMatrix) multiply(parentMatrix, out, out);
    for (let i = 0; i < children.length; i++) children[i].#compose(out);
  }
}
