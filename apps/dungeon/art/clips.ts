// The skeleton that every figure shares, and its clips. A figure faces +Z, and its left is +X.
import type { Vec3 } from '@drift/render';

/** Each bone's parent, and where it turns in the model's space. Parents come first. */
export const BONES: Record<string, [parent: string | null, pivot: Vec3]> = {
  root: [null, [0, 0, 0]],
  hips: ['root', [0, 0.6, 0]],
  chest: ['hips', [0, 0.72, 0]],
  head: ['chest', [0, 1.12, 0]],
  'upperarm.l': ['chest', [0.33, 1.04, 0]],
  'lowerarm.l': ['upperarm.l', [0.35, 0.82, 0]],
  'hand.l': ['lowerarm.l', [0.35, 0.6, 0]],
  'upperarm.r': ['chest', [-0.33, 1.04, 0]],
  'lowerarm.r': ['upperarm.r', [-0.35, 0.82, 0]],
  'hand.r': ['lowerarm.r', [-0.35, 0.6, 0]],
  'upperleg.l': ['hips', [0.14, 0.56, 0]],
  'lowerleg.l': ['upperleg.l', [0.14, 0.3, 0]],
  'upperleg.r': ['hips', [-0.14, 0.56, 0]],
  'lowerleg.r': ['upperleg.r', [-0.14, 0.3, 0]],
};

/** A moment of a clip: each bone's pitch, yaw and roll, how far the hips rise, and how far the root has gone. */
export interface Key {
  time: number;
  turns: Record<string, Vec3>;
  rise?: number;
  travel?: number;
}

type Turns = Key['turns'];

const GUARD: Turns = {
  'upperarm.l': [-0.2, 0, 0.25],
  'lowerarm.l': [-1.1, 0, 0],
  'upperarm.r': [0.1, 0, -0.25],
  'lowerarm.r': [-0.9, 0, 0],
  'hand.r': [0.2, 0, 0],
};

const stride = (time: number, ahead: string, behind: string, twist: number): Key[] => [
  {
    time,
    rise: -0.03,
    turns: {
      ...GUARD,
      hips: [0.15, 0, 0],
      chest: [0.05, twist, 0],
      head: [-0.15, -twist, 0],
      [`upperleg.${ahead}`]: [-1.05, 0, 0],
      [`lowerleg.${ahead}`]: [0.3, 0, 0],
      [`upperleg.${behind}`]: [0.7, 0, 0],
      [`lowerleg.${behind}`]: [0.7, 0, 0],
      [`upperarm.${ahead}`]: [0.7, 0, twist],
      [`upperarm.${behind}`]: [-0.6, 0, -twist],
    },
  },
  {
    time: time + 0.125,
    rise: 0.06,
    turns: {
      ...GUARD,
      hips: [0.15, 0, 0],
      head: [-0.1, 0, 0],
      [`upperleg.${behind}`]: [-0.6, 0, 0],
      [`lowerleg.${behind}`]: [1.6, 0, 0],
    },
  },
];

/** The sword arm held out level, `yaw` to the left. */
const sweep = (yaw: number): Turns => ({
  ...GUARD,
  chest: [0.1, 0.6 * yaw, 0],
  head: [0, -0.45 * yaw, 0],
  'upperarm.r': [-1.45, 0.6 * yaw, 0],
  'lowerarm.r': [-0.15, 0, 0],
  'hand.r': [1.45, 0, 0],
});

const arms = (pitch: number, lean: number, wrist = 0.6): Turns => ({
  chest: [lean, 0, 0],
  'upperarm.l': [pitch, 0, 0.1],
  'upperarm.r': [pitch, 0, -0.1],
  'lowerarm.l': [-0.25, 0, 0],
  'lowerarm.r': [-0.25, 0, 0],
  'hand.r': [wrist, 0, 0],
});

const TUCK: Turns = {
  ...arms(-1, 0.7),
  head: [0.6, 0, 0],
  'upperleg.l': [-1.7, 0, 0],
  'upperleg.r': [-1.7, 0, 0],
  'lowerleg.l': [2, 0, 0],
  'lowerleg.r': [2, 0, 0],
};

const SLUMP: Turns = {
  chest: [0.5, 0, 0.1],
  head: [0.6, 0, 0.2],
  'upperarm.l': [-0.5, 0, 0],
  'hand.r': [0.6, 0, 0],
};

const keys = (...list: [time: number, turns: Turns][]): Key[] =>
  list.map(([time, turns]) => ({ time, turns }));
const slash = (side: number): Key[] =>
  keys([0, sweep(-side)], [0.07, sweep(-1.5 * side)], [0.19, sweep(1.3 * side)], [0.34, sweep(1.1 * side)]);

export const CLIPS: Record<string, Key[]> = {
  Idle: [
    { time: 0, turns: GUARD },
    { time: 0.9, turns: { ...GUARD, chest: [0.07, 0, 0], head: [-0.05, 0.1, 0] }, rise: -0.015 },
    { time: 1.8, turns: GUARD },
  ],
  Run: [...stride(0, 'l', 'r', 0.25), ...stride(0.25, 'r', 'l', -0.25), stride(0.5, 'l', 'r', 0.25)[0]],
  Slash: slash(1),
  Backslash: slash(-1),
  Chop: keys(
    [0, arms(-2, 0)],
    [0.17, arms(-3, -0.35)],
    [0.27, arms(-1.2, 0.55, 1.2)],
    [0.55, arms(-1, 0.4, 1.2)],
  ),
  Smash: keys(
    [0, GUARD],
    [0.3, arms(-2.7, -0.25)],
    [0.6, arms(-3, -0.45)],
    [0.71, arms(-1.2, 0.65, 1.2)],
    [1.15, arms(-1, 0.5, 1.2)],
  ),
  Carry: keys([0, arms(-2.9, -0.05)], [1, arms(-2.9, -0.05)]),
  Throw: keys([0, arms(-3, -0.3)], [0.13, arms(-1.4, 0.45)], [0.3, arms(-0.8, 0.2)]),
  Sleep: keys([0, SLUMP], [1.5, { ...SLUMP, head: [0.75, 0, 0.1] }], [3, SLUMP]),
  Flinch: keys([0, {}], [0.06, { chest: [-0.5, 0, 0.15], head: [-0.4, 0, 0] }], [0.3, {}]),
  Roll: [0, 1.1, 2.2, 3.1, 3.7].map((travel, quarter) => ({
    time: 0.1 * quarter,
    travel,
    rise: quarter % 4 ? -0.08 : 0,
    turns: { ...(quarter % 4 ? TUCK : GUARD), hips: [(quarter * Math.PI) / 2, 0, 0] },
  })),
};
