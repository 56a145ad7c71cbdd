import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { joinMatch, webSocketTransport } from '@drift/net';
import { crateYard } from './crate-yard.js';

let match;
let longestFrame = 0;
const progress = [];

/** Walks at the first crate, wherever it is. */
function chaseCrate() {
  const me = match.world.characters[match.seat];
  const [crate] = match.world.crates;
  if (!me) return Controls.NONE;
  const [x, z] = [crate.x - me.x, crate.z - me.z];
  const distance = Math.hypot(x, z) || 1;
  return new Controls({ axes: { x: x / distance, z: z / distance + 0.2 } });
}

export async function join({ url, room, create }) {
  match = await joinMatch({
    game: crateYard,
    room,
    create: create && { players: 3 },
    transport: webSocketTransport(url),
    onProgress: (fraction) => progress.push(fraction),
  });
  const loop = match.loop(chaseCrate);
  startLoop({
    ...loop,
    render: (_alpha, _frameDt, wallDt) => (longestFrame = Math.max(longestFrame, wallDt)),
  });
  return loop.startTick;
}

export function state() {
  const { status, seat, confirmedTick, desync, world, stats } = match;
  return {
    status,
    reconnects: stats.reconnects,
    longestFrame,
    progress,
    seat,
    confirmedTick,
    desync,
    pushers: world.pushers,
  };
}

export function leave() {
  match.leave();
  return JSON.stringify(match.recording());
}
