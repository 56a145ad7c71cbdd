import { Accessor, MathUtils } from '@gltf-transform/core';
import type { Extras, Vec3 } from '../data/values.js';
import { damaged } from '../json/check-gltf.js';

const floats = /* @__PURE__ */ new WeakMap<Accessor, Float32Array>();

/** An accessor's numbers, with quantisation undone. Users of one accessor share one array. */
export function readFloats(accessor: Accessor): Float32Array {
  let values = floats.get(accessor);
  if (values) return values;
  const stored = accessor.getArray() ?? [];
  const type = accessor.getComponentType();
  values = type === Accessor.ComponentType.FLOAT ? (stored as Float32Array) : new Float32Array(stored);
  if (accessor.getNormalized() && values !== stored) {
    for (let i = 0; i < values.length; i++) values[i] = MathUtils.decodeNormalizedInt(values[i], type);
  }
  floats.set(accessor, values);
  return values;
}

export function areFinite(values: Float32Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

export function checkFinite(values: Float32Array, what: string): Float32Array {
  return areFinite(values)
    ? values
    : damaged(`${what} hold ${values.find((value) => !Number.isFinite(value))}`);
}

/** Exporters' rounding leaves factors such as 1.0000001. */
export function clampUnit(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** glTF's factors and vertex colours are linear; every colour in Drift is sRGB. */
export function toSrgb(linear: number, max = 1): number {
  if (linear >= max || linear === 1) return Math.min(linear, max);
  return linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : Math.max(linear * 12.92, 0);
}

export function readColor([r, g, b]: readonly number[], max = 1): Vec3 {
  return [toSrgb(r, max), toSrgb(g, max), toSrgb(b, max)];
}

/** Frozen throughout, since no snapshot would undo a world's change to it. */
export function readExtras(extras: unknown): Extras {
  const isRecord = typeof extras === 'object' && !Array.isArray(extras);
  const record = (isRecord || extras === undefined ? (extras ?? {}) : { value: extras }) as Extras;
  const pending: unknown[] = [record];
  for (const value of pending) {
    if (!value || typeof value !== 'object') continue;
    for (const child of Object.values(Object.freeze(value))) pending.push(child);
  }
  return record;
}
