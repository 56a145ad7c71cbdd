import { mulberry32 } from '@drift/sim';
import { rotate } from '../test/geometry/figures.js';

export type Vec3 = [number, number, number];

export type Form =
  | { kind: 'box'; half: Vec3 }
  | { kind: 'sphere'; radius: number }
  | { kind: 'capsule'; radius: number; halfHeight: number }
  | { kind: 'hull'; points: number[] }
  | { kind: 'mesh'; positions: Float32Array; indices: Uint32Array }
  | { kind: 'compound'; parts: { form: Form; position: Vec3 }[] };

/** A hinge if it has `limits`, or else a ball joint, between two crates that are turned alike. `b` is -1 for the world. */
export interface Link {
  a: number;
  b: number;
  anchor: Vec3;
  axis?: Vec3;
  limits?: [number, number];
  swing?: number;
}

export interface Box {
  position: Vec3;
  rotation: [number, number, number, number];
  half: Vec3;
  /** In place of the box. */
  form?: Form;
  mass?: number;
}

/** A scene that every engine builds alike. Crates weigh CRATE_MASS, and everything has FRICTION. */
export interface Scene {
  statics: Box[];
  crates: Box[];
  links?: Link[];
  canSleep: boolean;
  /** Where the characters start. Scenes that have any also read every transform back. */
  players: Vec3[];
}

export const DT = 1 / 60;
export const CRATE_MASS = 10;
export const FRICTION = 0.5;
export const PLAYER = { radius: 0.35, halfHeight: 0.55, mass: 70, speed: 4 };

const box = (position: Vec3, half: Vec3 = [0.5, 0.5, 0.5]): Box => ({
  position,
  half,
  rotation: [0, 0, 0, 1],
});

/** Wraps an engine's maker of shapes, so that bodies of one form share one. */
export function sharing<Shape>(make: (form: Form) => Shape): (body: Box) => Shape {
  const made = new Map<Form | string, Shape>();
  return ({ form, half }) => {
    const key = form ?? half.join();
    if (!made.has(key)) made.set(key, make(form ?? { kind: 'box', half }));
    return made.get(key) as Shape;
  };
}

/** A point of the world, or with `isDirection` a direction, in the frame of a crate. The world's own is no crate. */
export function inFrameOf(crate: Box | undefined, vector: Vec3, isDirection = false): Vec3 {
  if (!crate) return vector;
  const [x, y, z, w] = crate.rotation;
  return rotate(
    [-x, -y, -z, w],
    isDirection ? vector : vector.map((value, i) => value - crate.position[i]),
  ) as Vec3;
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
const floor = (half: number): Box => box([0, -0.5, 0], [half, 0.5, half]);

function turned(crates: Box[]): Box[] {
  const random = mulberry32(7);
  return crates.map((crate) => {
    const [x, y, z, w] = times(4, () => random() - 0.5);
    const length = Math.hypot(x, y, z, w);
    return { ...crate, rotation: [x / length, y / length, z / length, w / length] };
  });
}

/** 20 m square and walled. */
export function arena(crateCount = 12, playerCount = 1, canSleep = true): Scene {
  const walls = [-10, 10].flatMap((side) => [
    box([side, 1, 0], [0.5, 1, 10]),
    box([0, 1, side], [10, 1, 0.5]),
  ]);
  const columns = Math.ceil(Math.sqrt(crateCount));
  const spacing = Math.min(3, 14 / columns);
  const place = (index: number): number => (index - (columns - 1) / 2) * spacing;
  return {
    statics: [floor(10), ...walls],
    crates: times(crateCount, (i) => box([place(i % columns), 0.5, place(Math.floor(i / columns))])),
    canSleep,
    players: times(playerCount, (i) => [2 * i - playerCount + 1, 0.95, 8]),
  };
}

/** Replaces a player's x and z with its velocity: it walks after a point that wanders through the crates. */
export function steer(tick: number, player: number, out: Float64Array): void {
  const toX = 6 * Math.sin(tick / 110 + player) - out[0];
  const toZ = 6 * Math.sin(tick / 170 + 2 * player) - out[1];
  const scale = PLAYER.speed / Math.max(1, Math.sqrt(toX * toX + toZ * toZ));
  out[0] = toX * scale;
  out[1] = toZ * scale;
}

/** 1,000 crates dropped from an 8×8 grid. `count` such piles stand 50 m apart. */
export function pile(count = 1): Scene {
  const crates = times(1000 * count, (index) => {
    const i = index % 1000;
    const x = 50 * (Math.floor(index / 1000) - (count - 1) / 2);
    return box([x + ((i % 8) - 3.5) * 1.8, 1 + (i >> 6) * 1.8, (((i >> 3) % 8) - 3.5) * 1.8]);
  });
  return { statics: [floor(50 * count)], crates: turned(crates), canSleep: false, players: [] };
}

export function pyramid(): Scene {
  const rows = times(20, (row) => times(20 - row, (i) => box([(i - (19 - row) / 2) * 1.02, row + 0.5, 0])));
  return { statics: [floor(50)], crates: rows.flat(), canSleep: false, players: [] };
}

/** 50 crates fall on 5,000 static boxes. */
export function city(): Scene {
  const blocks = times(5000, (i) => box([((i % 100) - 49.5) * 1.5, 0.5, (Math.floor(i / 100) - 24.5) * 1.5]));
  const crates = times(50, (i) => box([((i % 10) - 4.5) * 3.1, 3 + 0.3 * i, (Math.floor(i / 10) - 2) * 3.1]));
  return { statics: [floor(100), ...blocks], crates: turned(crates), canSleep: true, players: [] };
}
