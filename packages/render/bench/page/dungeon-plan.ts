// What stands where in the dungeon, for both engines: square rooms, each with 125 pieces and four torches.
import type { Vec3 } from '@drift/render';

export const PIECES = [
  'floor_tile_large',
  'wall',
  'wall_doorway',
  'pillar',
  'torch_mounted',
  'barrel_large',
  'box_small',
] as const;
export type Piece = (typeof PIECES)[number];

export interface Placement {
  position: Vec3;
  yaw: number;
  scale: number;
}

export interface DungeonPlan {
  pieces: Record<Piece, Placement[]>;
  lamps: { position: Vec3; castShadow: boolean }[];
  knightCount: number;
  /** The middles of the rooms that have knights and shadows. */
  busyRooms: Vec3[];
  eye: Vec3;
  target: Vec3;
}

export const LAMP = { color: [1, 0.72, 0.42] as Vec3, intensity: 60, range: 14 };
export const AMBIENT = { color: [0.6, 0.7, 1] as Vec3, intensity: 0.08 };
export const FLAME = { radius: 0.18, brightness: 12 };
export const KNIGHT_CLIPS = ['Running_A', 'Walking_A', '1H_Melee_Attack_Chop'];

const TILE = 4;
const ROOM = 5 * TILE;
const PROPS = 82;
const SHADOW_CASTERS = 8;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** With 4 rooms a side: 2,000 pieces and 64 lamps, of which the 8 in the middle cast shadows. */
export function planDungeon(roomsASide: number, knightCount: number): DungeonPlan {
  const pieces = Object.fromEntries(
    PIECES.map((piece) => [piece, [] as Placement[]]),
  ) as DungeonPlan['pieces'];
  const torches: Vec3[] = [];
  const rooms = Array.from({ length: roomsASide * roomsASide }, (_, room): Vec3 => {
    const along = (index: number): number => (index - (roomsASide - 1) / 2) * ROOM;
    return [along(room % roomsASide), 0, along(Math.floor(room / roomsASide))];
  });
  for (const [roomX, , roomZ] of rooms) {
    const put = (piece: Piece, x: number, y: number, z: number, yaw = 0, scale = 1): void => {
      pieces[piece].push({ position: [roomX + x, y, roomZ + z], yaw, scale });
    };
    for (let i = -2; i <= 2; i++) {
      for (let j = -2; j <= 2; j++) put('floor_tile_large', i * TILE, 0, j * TILE);
      put(i === 0 ? 'wall_doorway' : 'wall', i * TILE, 0, -ROOM / 2);
      put(i === 0 ? 'wall_doorway' : 'wall', -ROOM / 2, 0, i * TILE, Math.PI / 2);
    }
    for (const [x, z] of [
      [-5, -5],
      [5, -5],
      [-5, 5],
      [5, 5],
    ]) {
      put('pillar', x, 0, z);
      put('torch_mounted', x, 2.3, z + 0.7);
      torches.push([roomX + x, 3.25, roomZ + z + 1.3]);
    }
    for (let i = 0; i < PROPS; i++) {
      const [angle, distance] = [i * GOLDEN_ANGLE, 5.2 + (3.8 * i) / PROPS];
      put(
        i % 2 ? 'barrel_large' : 'box_small',
        distance * Math.cos(angle),
        0,
        distance * Math.sin(angle),
        angle,
        i % 2 ? 0.45 : 0.7,
      );
    }
  }
  const nearestFirst = (a: Vec3, b: Vec3): number => Math.hypot(a[0], a[2]) - Math.hypot(b[0], b[2]);
  const size = roomsASide * ROOM;
  return {
    pieces,
    lamps: torches.sort(nearestFirst).map((position, i) => ({ position, castShadow: i < SHADOW_CASTERS })),
    knightCount,
    busyRooms: rooms.sort(nearestFirst).slice(0, 4),
    eye: [0.25 * size, 0.5 * size, 0.6 * size],
    target: [0, 0, 0.05 * size],
  };
}

/** Each knight goes round his room, so that the shadows there must be drawn again in every frame. */
export function placeKnight(
  { busyRooms }: DungeonPlan,
  knight: number,
  time: number,
  out: Placement,
): Placement {
  const [x, , z] = busyRooms[knight % busyRooms.length];
  const angle = knight * GOLDEN_ANGLE + 0.5 * time;
  const distance = 2 + (knight % 3);
  out.position[0] = x + distance * Math.cos(angle);
  out.position[2] = z + distance * Math.sin(angle);
  out.yaw = -angle;
  return out;
}
