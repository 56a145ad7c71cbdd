import { checkBrightColor, checkFinite, checkNumbers, checkOneOf } from '../arguments.js';
import type { Numbers } from '../vectors.js';

/** What sprites and text share. A draw uses the values that the fields have at that call. */
export interface BillboardProperties {
  /** Above 1 it glows, and a fourth number is opacity. It is shown exactly, with no light. Default: white. */
  color: Numbers;
  /** What sizes are in. With `pixels`, which are CSS pixels, it is as large at any distance. Default `metres`. */
  units: 'metres' | 'pixels';
  /** The point of it that lies at its place, in 0..1 from its top left. Default `[0.5, 0.5]`. */
  anchor: Numbers;
  /** Moves it to the right and up on the screen, in `units`. Default `[0, 0]`. */
  offset: Numbers;
  /** Radians anticlockwise. Default 0. */
  rotation: number;
  /** `upright` turns only about Y, as a tree does. `fixed` lies in the XY plane of its matrix, as a sign does. Default `camera`. */
  facing: 'camera' | 'upright' | 'fixed';
  /** False draws it over everything, and out of the fog. Default true. */
  depthTest: boolean;
}

export const FACINGS = ['camera', 'upright', 'fixed'];
const UNITS = ['metres', 'pixels'];

export function billboardDefaults(): BillboardProperties {
  return {
    color: [1, 1, 1],
    units: 'metres',
    anchor: [0.5, 0.5],
    offset: [0, 0],
    rotation: 0,
    facing: 'camera',
    depthTest: true,
  };
}

/** The names of the fields in errors, made once for each owner, since every draw is checked. */
export function billboardLabels(owner: string): Record<keyof BillboardProperties, string> {
  const names = Object.keys(billboardDefaults());
  return Object.fromEntries(names.map((name) => [name, `${owner}.${name}`])) as Record<
    keyof BillboardProperties,
    string
  >;
}

export function checkBillboard(
  labels: Record<keyof BillboardProperties, string>,
  billboard: BillboardProperties,
): void {
  checkBrightColor(labels.color, billboard.color);
  checkOneOf(labels.units, billboard.units, UNITS);
  checkOneOf(labels.facing, billboard.facing, FACINGS);
  checkNumbers(labels.anchor, billboard.anchor, 2);
  checkNumbers(labels.offset, billboard.offset, 2);
  checkFinite(labels.rotation, billboard.rotation);
}
