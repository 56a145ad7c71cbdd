import type { Vec3 } from '@drift/render';

function rgb(hex: number): Vec3 {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export const SKY = rgb(0x5aa5f7);
export const HORIZON = rgb(0xffe8d6);
export const HAZE = rgb(0xa6c8f5);
export const SUNLIGHT = rgb(0xffedd2);

export const GRASS = rgb(0x86c25a);
export const MOWN_GRASS = rgb(0x7cb955);
export const WILD_GRASS = rgb(0x66ab56);
export const STONE = rgb(0xf4dfbf);
export const DARK_STONE = rgb(0xe6c19b);
export const ROCK = rgb(0xb08a84);
export const ROOF = rgb(0xe8604a);
export const TEAL = rgb(0x3aa6ad);
export const WOOD = rgb(0xe9a653);
export const DARK_WOOD = rgb(0xa8653a);
export const GOLD = rgb(0xffd35c);
export const CREAM = rgb(0xfffaf0);
export const INK = rgb(0x26214d);
export const ORB = rgb(0x4ff0ff);
export const LEAVES = [0x4f9e5c, 0xffa9c0, 0x74b853, 0xf7b84b, 0x3f8f6a].map(rgb);

const SEATS = [0xff5a45, 0x4f7dff, 0xffc233, 0xb061ff, 0x1fc79a, 0xff7ac2, 0xff8f2b, 0x8792ad].map(rgb);

export function seatColor(seat: number): Vec3 {
  return SEATS[seat % SEATS.length];
}
