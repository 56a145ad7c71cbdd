import type { Vec3 } from '@drift/render';

/** A colour from its hex number, made lighter or darker by `shade`. */
export const rgb = (hex: number, shade = 1): Vec3 =>
  [16, 8, 0].map((shift) => Math.min(1, (shade * ((hex >> shift) & 255)) / 255)) as Vec3;

export const SEAT_COLORS = [0xe5484d, 0x3e8bff, 0x46c46e, 0xf5b82e];
export const WOOD = 0x96643a;
export const IRON = 0x4a4d57;
export const STEEL = 0xc3cbd9;
export const GOLD = 0xf2b93b;
export const BONE = 0xe9e0c8;
