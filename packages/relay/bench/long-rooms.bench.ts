// A relay's memory over time, on a clock that is hurried along. Rooms have two players, whose sticks move in
// every tick, and checkpoints of 100 kB or none at all. Any closed player is an error.
// DRIFT_RELAY_MINUTES=240 plays all 4 hours, and DRIFT_RELAY_GAME=saveable or unsaveable only that kind.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Hub } from '@drift/relay/hub';
import { type Row, report } from '@tools/bench';
import { ScriptedRoom, STAND_IN, type StateAt, UNSAVEABLE } from './scripted-room.js';

const MINUTES = Number(process.env.DRIFT_RELAY_MINUTES ?? 2);
const GAMES: Record<string, StateAt> = { saveable: STAND_IN, unsaveable: UNSAVEABLE };
const SETUP = { players: 2, seed: 0, hashInterval: 1, engine: '', lobby: 0, start: null };
const TICKS_AN_UPDATE = 6;
const TICKS_A_MINUTE = 3600;

/** Returns the most bytes that logs and checkpoints held. */
function play(roomCount: number, minutes: number, stateAt: StateAt, onMinute?: (minute: number) => void) {
  let now = 0;
  let most = 0;
  const hub = new Hub({ now: () => now });
  const rooms = Array.from({ length: roomCount }, () =>
    Object.assign(new ScriptedRoom(hub, 'bench', SETUP), { stateAt }),
  );
  for (let tick = 1; tick <= minutes * TICKS_A_MINUTE; tick++) {
    for (const room of rooms) room.step();
    now += 1000 / 60;
    if (tick % TICKS_AN_UPDATE !== 0) continue;
    hub.update();
    most = Math.max(most, hub.health().logBytes);
    if (tick % TICKS_A_MINUTE === 0) onMinute?.(tick / TICKS_A_MINUTE);
  }
  return most;
}

const mostResidentMB = (): number => (process.resourceUsage().maxRSS * 1024) / 1e6;

function reportCrowd(game: string): void {
  const logBytes = play(200, MINUTES, GAMES[game], (minute) => {
    if (minute % 10 === 0) console.error(`${game}: ${minute} minutes, ${mostResidentMB().toFixed()} MB`);
  });
  const work = `Relay, 200 rooms of a game that is ${game}, for ${MINUTES} simulated minutes`;
  report({ work: `${work}: most resident memory`, value: mostResidentMB(), unit: 'MB', atMost: 300 });
  report({ work: `${work}: most in logs and checkpoints`, value: logBytes / 1e6, unit: 'MB' });
}

async function reportAll(): Promise<void> {
  // A process each, since its peak is what counts.
  for (const game of Object.keys(GAMES)) {
    const env = { ...process.env, DRIFT_RELAY_GAME: game };
    const child = fork(fileURLToPath(import.meta.url), { env, execArgv: [] });
    child.on('message', (row) => report(row as Row));
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`The rooms of the ${game} game did not last`);
  }
  report({
    work: 'Relay, one room for 4 simulated hours: most in its log and checkpoints',
    value: play(1, 240, STAND_IN) / 1e3,
    unit: 'kB',
    peer: { name: 'its first 2 minutes', value: play(1, 2, STAND_IN) / 1e3 },
    atMost: 1.1,
  });
}

if (process.env.DRIFT_RELAY_GAME) reportCrowd(process.env.DRIFT_RELAY_GAME);
else await reportAll();
