import type { Playtest } from '@drift/playtest';
import { ARENA, firstGame, type OrbRun } from './rules/index.js';

/** The side of a cell, in metres. */
const GRID = 2;
/** The height from one ledge to the next. */
const STOREY = 0.8;

const isInside = ({ x, y, z }: { x: number; y: number; z: number }): boolean =>
  Math.abs(x) < ARENA && Math.abs(z) < ARENA && y > 0;

export default {
  ...firstGame,
  view: './view/view.ts',
  inputs: { keys: ['jump'], axes: { moveX: [-1, 1], moveY: [-1, 1] } },
  always: {
    'stays in the arena': ({ player }) => !player || isInside(player),
    'keeps its crates in the arena': ({ crates }) => crates.every(isInside),
  },
  sometimes: {
    wins: ({ phase }) => phase === 'won',
  },
  cell({ player, gathered, phase, round }) {
    if (!player || phase !== 'playing') return `round ${round} ${phase}`;
    const place = [player.x / GRID, player.y / STOREY, player.z / GRID].map(Math.floor);
    return `round ${round}, ${gathered} orbs, at ${place.join(' ')}`;
  },
} satisfies Playtest<OrbRun>;
