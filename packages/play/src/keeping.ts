// Recording and saving. Play begins without them, so they load beside it.
import type { Game } from '@drift/sim';
import { loadGame } from '@drift/sim/save';

export { Recorder, saveRecording } from '@drift/replay/recorder';
export { describeSave, loadGame, saveGame } from '@drift/sim/save';

/** What a save's round was built from. The load stops where it would build that round, whose level may be missing. */
export function carryOf(bytes: Uint8Array, game: Game): unknown {
  const carries: unknown[] = [];
  const world: Game['world'] = ({ carry }) => {
    carries.push(carry);
    throw new Error('only the carry is wanted');
  };
  try {
    loadGame(bytes, { ...game, world });
  } catch (error) {
    if (carries.length === 0) throw error;
  }
  return carries[0];
}
