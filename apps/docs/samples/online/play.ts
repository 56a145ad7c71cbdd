import { ActionMap, InputSource } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, joinMatch, webSocketTransport } from '@drift/net';
import { drawShove, poses } from './draw-shove.js';
import { shove } from './shove.js';

export async function play(canvas: HTMLCanvasElement, say: (text: string) => void): Promise<void> {
  const actions = new ActionMap(new InputSource(canvas), {
    move: { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'] },
  });

  // #region join
  const invitation = location.hash.slice(1);
  const room = invitation || createRoomId();
  const match = await joinMatch({
    game: shove,
    transport: webSocketTransport('/relay'),
    room,
    create: !invitation,
    token: sessionStorage.getItem(room),
    onProgress: (fraction) => say(`Catching up: ${Math.round(fraction * 100)}%`),
    onEvent: ({ event }) => say(`Player ${event.seat + 1} is here`),
    onDesync: ({ message }) => say(message),
    onEnd: ({ message }) => say(message),
  });
  location.hash = room; // The page's address is now the invitation.
  if (match.token) sessionStorage.setItem(room, match.token); // A reload gets the same seat.

  const smoothing = match.smooth(poses);
  startLoop({
    ...match.loop(() => actions.sample()),
    render(alpha, frameDt) {
      smoothing.update(frameDt);
      drawShove(canvas, match.world, alpha, smoothing);
    },
  });
  // #endregion join
}
