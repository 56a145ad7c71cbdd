/** A point, a direction or an sRGB colour. */
export type Vec3 = [number, number, number];

/** A rotation, as the quaternion `[x, y, z, w]`. */
export type Quat = [number, number, number, number];

/** An author's own data, such as Blender's custom properties. A value that is no object is under `value`. */
export type Extras = Readonly<Record<string, unknown>>;
