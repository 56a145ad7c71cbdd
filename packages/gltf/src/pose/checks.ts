import type { Model } from '../model.js';

const MAX_FLOAT32 = 3.4028234e38;

export function checkModel(caller: string, model: Model): void {
  if (!model?.rig) throw new TypeError(`${caller}: model must come from loadModel, got ${model}`);
}

/** A pose holds 32-bit floats, in which a larger number would be infinite. */
export function checkNumbers(name: string, values: ArrayLike<number>, size: number): void {
  let isSound = values?.length >= size;
  for (let i = 0; isSound && i < size; i++)
    isSound = typeof values[i] === 'number' && Math.abs(values[i]) <= MAX_FLOAT32;
  if (!isSound) throw new RangeError(`${name} must be ${size} finite numbers, got [${values}]`);
}

/** Checks the `mask` among a call's options. */
export function checkMask(
  caller: string,
  options: { mask?: { model: Model } } | undefined,
  model: Model,
): void {
  if (!options) return;
  if ('shares' in options) throw new TypeError(`${caller}: pass the mask as { mask }`);
  const { mask } = options;
  if (mask === undefined) return;
  if (!mask?.model || !('shares' in mask))
    throw new TypeError(`${caller}: mask must be a PoseMask, got ${mask}`);
  if (mask.model !== model) throw new Error(`${caller}: the mask was made for another model`);
}
