import { Vector } from '../storage/vector.js';

/** The most surfaces that one move slides along. */
export const MAX_PLANES = 12;

const wanted = /* @__PURE__ */ new Vector();
const crease = /* @__PURE__ */ new Vector();

/** The surfaces that a move has met. */
export class Planes {
  count = 0;
  readonly #normals = Array.from({ length: MAX_PLANES }, () => new Vector());

  add(normal: Vector): void {
    this.#normals[this.count++].copy(normal);
  }

  /** Makes `vector` the nearest one that goes into none of them: along one plane, along a crease of two, or nothing. */
  clip(vector: Vector): void {
    if (this.#allows(vector)) return;
    const { count } = this;
    const normals = this.#normals;
    const { x, y, z } = wanted.copy(vector);
    for (let i = count - 1; i >= 0; i--) {
      const normal = normals[i];
      const into = x * normal.x + y * normal.y + z * normal.z;
      if (into >= 0) continue;
      vector.x = x - into * normal.x;
      vector.y = y - into * normal.y;
      vector.z = z - into * normal.z;
      if (this.#allows(vector)) return;
    }
    vector.set(0, 0, 0);
    let farthest = 0;
    for (let i = 1; i < count; i++) {
      for (let j = 0; j < i; j++) {
        if (!crease.copy(normals[i]).cross(normals[j]).normalise()) continue;
        const along = wanted.dot(crease);
        if (Math.abs(along) <= farthest || !this.#allows(crease.scale(along))) continue;
        farthest = Math.abs(along);
        vector.copy(crease);
      }
    }
  }

  #allows({ x, y, z }: Vector): boolean {
    const rounding = -1e-8 * (Math.abs(x) + Math.abs(y) + Math.abs(z)) - 1e-15;
    for (let i = 0; i < this.count; i++) {
      const normal = this.#normals[i];
      if (x * normal.x + y * normal.y + z * normal.z < rounding) return false;
    }
    return true;
  }
}
