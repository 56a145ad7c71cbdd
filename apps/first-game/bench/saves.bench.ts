// A save of the first game in mid-round: warm, and the first that a process makes and opens.
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { interleave, report } from '@tools/bench';
import { bot } from '../src/bot/bot.js';
import { firstGame } from '../src/rules/index.js';

const session = new Session(firstGame);
while (session.tick < 600) session.advance(bot(session.world));

const cold = { rounds: 1, warmUp: 0 };
let bytes = new Uint8Array();
const save = (): void => {
  bytes = saveGame(session, firstGame);
};
const load = (): unknown => loadGame(bytes, firstGame);
const first = { ...interleave({ save }, cold), ...interleave({ load }, cold) };
const warm = interleave({ save, load }, { rounds: 100 });

report({ work: 'Save the first game', value: warm.save / 1000, unit: 'ms', atMost: 2 });
report({ work: 'Its size', value: bytes.length / 1000, unit: 'kB', atMost: 30 });
report({ work: 'Load it', value: warm.load / 1000, unit: 'ms', atMost: 5 });
report({ work: "A process's first save", value: first.save / 1000, unit: 'ms' });
report({ work: "A process's first load", value: first.load / 1000, unit: 'ms' });
