// Scenes that are timed over a whole drop. Each is made from a seed, with sizes that vary.
import { randomSource, rotate, terrain, turn } from '../test/geometry/figures.js';
import type { Box, Form, Link, Scene, Vec3 } from './scenes.js';

type Random = ReturnType<typeof randomSource>;
type Quat = Box['rotation'];

const UPRIGHT: Quat = [0, 0, 0, 1];
/** Each kind of heap has this many different shapes. */
const VARIETY = 24;
const floor: Box = { position: [0, -0.5, 0], rotation: UPRIGHT, half: [60, 0.5, 60] };

const FORMS = {
  crate: ({ between }: Random): Form => ({
    kind: 'box',
    half: [between(0.3, 0.6), between(0.3, 0.6), between(0.3, 0.6)],
  }),
  ball: ({ between }: Random): Form => ({ kind: 'sphere', radius: between(0.35, 0.65) }),
  capsule: ({ between }: Random): Form => ({
    kind: 'capsule',
    radius: between(0.25, 0.4),
    halfHeight: between(0.2, 0.45),
  }),
  hull: (random: Random): Form => {
    const size = [0, 1, 2].map(() => random.between(0.5, 0.8));
    const points = Array.from({ length: 20 }, () =>
      random.direction().map((value: number, i: number) => value * size[i]),
    );
    return { kind: 'hull', points: points.flat() };
  },
  /** A stool, or a dumbbell. */
  compound: ({ between, pick }: Random): Form => {
    const [x, y] = [between(0.35, 0.5), between(0.25, 0.4)];
    const pair = (form: Form, at: (side: number) => Vec3) =>
      [-1, 1].map((side) => ({ form, position: at(side) }));
    const stool = [
      { form: { kind: 'box', half: [x, 0.1, x] }, position: [0, y, 0] },
      ...pair({ kind: 'box', half: [0.1, y, x] }, (side) => [side * (x - 0.1), -0.1, 0]),
    ];
    const dumbbell = [
      { form: { kind: 'capsule', radius: 0.12, halfHeight: x }, position: [0, 0, 0] },
      ...pair({ kind: 'sphere', radius: y }, (side) => [0, side * x, 0]),
    ];
    return { kind: 'compound', parts: pick([stool, dumbbell]) };
  },
};

type Kind = keyof typeof FORMS;
const MIXED: Kind[] = ['crate', 'ball', 'capsule', 'hull'];

function bin(half: number): Box[] {
  const walls = [-half - 0.5, half + 0.5].flatMap((side): Box[] => [
    { position: [side, 10, 0], rotation: UPRIGHT, half: [0.5, 10, half + 1] },
    { position: [0, 10, side], rotation: UPRIGHT, half: [half + 1, 10, 0.5] },
  ]);
  return [floor, ...walls];
}

function heap(random: Random, kinds: Kind[], count: number, columns: number, mass = () => 10): Scene {
  const forms = Array.from({ length: VARIETY }, (_, i) => FORMS[kinds[i % kinds.length]](random));
  const place = (index: number): number => (index - (columns - 1) / 2) * 2 + random.between(-0.1, 0.1);
  const crates = Array.from(
    { length: count },
    (_, i): Box => ({
      position: [
        place(i % columns),
        2 + 2 * Math.floor(i / columns / columns),
        place(Math.floor(i / columns) % columns),
      ],
      rotation: random.rotation() as Quat,
      half: [0.5, 0.5, 0.5],
      form: random.pick(forms),
      mass: mass(),
    }),
  );
  return { statics: bin(columns + 0.2), crates, canSleep: false, players: [] };
}

function onTerrain(random: Random): Scene {
  const phase = random.between(0, 6);
  const hills = (x: number, z: number): number =>
    0.004 * (x * x + z * z) + 0.4 * Math.sin(0.7 * x + phase) * Math.cos(0.6 * z) - 0.6;
  const [positions, indices] = terrain(40, 80, hills);
  const scene = heap(random, MIXED, 600, 14);
  for (const crate of scene.crates) crate.position[1] += 1.5;
  return {
    ...scene,
    statics: [
      {
        ...floor,
        position: [0, 0, 0],
        form: { kind: 'mesh', positions: positions as Float32Array, indices: indices as Uint32Array },
      },
    ],
  };
}

/** They hang from one end, and are let go level. */
function chains(random: Random): Scene {
  const crates: Box[] = [];
  const links: Link[] = [];
  const rotation = turn([0, 0, 1], 90) as Quat;
  for (let chain = 0; chain < 40; chain++) {
    const [radius, pitch] = [random.between(0.06, 0.1), random.between(0.4, 0.6)];
    const form: Form = { kind: 'capsule', radius, halfHeight: pitch / 2 - radius };
    const z = chain - 20;
    for (let i = 0, count = Math.round(random.between(15, 35)); i < count; i++) {
      links.push({ a: crates.length, b: i === 0 ? -1 : crates.length - 1, anchor: [i * pitch, 14, z] });
      crates.push({ position: [(i + 0.5) * pitch, 14, z], rotation, half: [1, 1, 1], form, mass: 2 });
    }
  }
  return { statics: [floor], crates, links, canSleep: false, players: [] };
}

/** For each part: its parent, x, the heights of its ends (the joint's first), its radius, its mass, and a hinge's limits. */
const SKELETON: [number, number, number, number, number, number, [number, number]?][] = [
  [-1, 0, 0.88, 1.16, 0.12, 14],
  [0, 0, 1.16, 1.52, 0.14, 20],
  [1, 0, 1.54, 1.8, 0.1, 5],
  ...[-1, 1].flatMap((side, i): typeof SKELETON => [
    [1, 0.23 * side, 1.48, 1.18, 0.05, 2.5],
    [3 + 4 * i, 0.23 * side, 1.18, 0.82, 0.045, 2, [-2.2, 0]],
    [0, 0.1 * side, 0.9, 0.48, 0.075, 8],
    [5 + 4 * i, 0.1 * side, 0.48, 0, 0.06, 5, [0, 2.2]],
  ]),
];

function ragdolls(random: Random): Scene {
  const crates: Box[] = [];
  const links: Link[] = [];
  for (let doll = 0; doll < 50; doll++) {
    const scale = random.between(0.85, 1.15);
    const rotation = random.rotation() as Quat;
    const origin = [((doll % 4) - 1.5) * 2.2, 1.5 + 2.2 * (doll >> 4), (((doll >> 2) % 4) - 1.5) * 2.2];
    const at = (x: number, y: number) =>
      rotate(rotation, [x * scale, (y - 0.9) * scale, 0]).map((value, i) => value + origin[i]) as Vec3;
    const first = crates.length;
    for (const [parent, x, from, to, radius, mass, limits] of SKELETON) {
      const axis = rotate(rotation, limits ? [1, 0, 0] : [0, 1, 0]) as Vec3;
      if (parent >= 0)
        links.push({
          a: crates.length,
          b: first + parent,
          anchor: at(x, from),
          axis,
          limits,
          swing: limits ? undefined : 0.9,
        });
      const form: Form = {
        kind: 'capsule',
        radius: radius * scale,
        halfHeight: (Math.abs(to - from) / 2 - radius) * scale,
      };
      crates.push({ position: at(x, (from + to) / 2), rotation, half: [1, 1, 1], form, mass });
    }
  }
  return { statics: [floor], crates, links, canSleep: false, players: [] };
}

const DROPS = {
  Crates: (random: Random) => heap(random, ['crate'], 600, 7),
  Balls: (random: Random) => heap(random, ['ball'], 600, 7),
  Capsules: (random: Random) => heap(random, ['capsule'], 600, 7),
  Hulls: (random: Random) => heap(random, ['hull'], 600, 7),
  Compounds: (random: Random) => heap(random, ['compound'], 300, 6),
  'Mixed masses': (random: Random) => heap(random, ['crate'], 600, 7, () => 10 ** random.between(0, 2)),
  'Mixed shapes on a terrain': onTerrain,
  Chains: chains,
  Ragdolls: ragdolls,
  '40 props': (random: Random) => heap(random, MIXED, 40, 3),
};

export type Drop = keyof typeof DROPS;
export const DROP_NAMES = Object.keys(DROPS) as Drop[];
/** Six seconds. */
export const DROP_STEPS = 360;

export function drop(name: Drop, seed: number): Scene {
  return DROPS[name](randomSource(seed));
}

/** Flat hulls, spawned inside each other. */
export function coins(seed: number): Scene {
  const random = randomSource(seed);
  const rim = Array.from({ length: 16 }, (_, i) => [
    0.15 * Math.cos((i * Math.PI) / 8),
    0.15 * Math.sin((i * Math.PI) / 8),
  ]);
  const form: Form = { kind: 'hull', points: rim.flatMap(([x, z]) => [x, -0.02, z, x, 0.02, z]) };
  const crates = Array.from({ length: 200 }, (): Box => {
    const [x, y, z] = random.vector(0.2);
    return { position: [x, y + 1, z], rotation: random.rotation() as Quat, half: [1, 1, 1], form, mass: 0.1 };
  });
  return { statics: [floor], crates, canSleep: false, players: [] };
}
