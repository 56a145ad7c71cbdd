/** Any array of numbers, typed or plain. */
export interface Numbers {
  /** How many there are. */
  readonly length: number;
  [index: number]: number;
}

/** `[x, y]`. */
export type Vec2 = [number, number];
/** `[x, y, z]`. */
export type Vec3 = [number, number, number];
/** `[x, y, z, w]`. */
export type Vec4 = [number, number, number, number];
/** A rotation, `[x, y, z, w]`. */
export type Quat = [number, number, number, number];
/** Three columns of three numbers, each followed by a fourth that is not used. */
export type Mat3 = [...Vec4, ...Vec4, ...Vec4];
/** Four columns of four numbers. */
export type Mat4 = [...Vec4, ...Vec4, ...Vec4, ...Vec4];
/** The order of the turns in `quat.fromEuler`. */
export type RotationOrder = 'xyz' | 'xzy' | 'yxz' | 'yzx' | 'zxy' | 'zyx';

/** The type of a new result, by its length. */
export interface Tuple {
  2: Vec2;
  3: Vec3;
  4: Vec4;
  12: Mat3;
  16: Mat4;
}
