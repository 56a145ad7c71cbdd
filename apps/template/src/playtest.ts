// What `npm run playtest` looks for, as it plays the game by itself.
import type { Playtest } from '@drift/playtest';
import { game, type Topple } from './rules.js';

export default {
  ...game,
  view: './view.ts',
  always: { 'no ball leaves for the sky': ({ players }) => players.every((it) => !it || it.ball.y < 20) },
  sometimes: { 'a crate is knocked off': ({ crates }) => crates.length < 9 },
  cell: ({ level, crates, players: [player] }) =>
    `${level} ${crates.length} ${Math.round(player?.ball.x ?? 0)} ${Math.round(player?.ball.z ?? 0)}`,
} satisfies Playtest<Topple>;
