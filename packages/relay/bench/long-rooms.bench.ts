// A relay's memory over time, on a clock that is hurried along. Rooms have two players, whose sticks move in
// every tick, and checkpoints of 100 kB. Any closed player is an error.
// All 200 rooms for all 4 hours take about an hour of real time: DRIFT_RELAY_MINUTES=240 plays that.
import { Hub } from '@drift/relay/hub';
import { report } from '@tools/bench';
import { ScriptedRoom } from './scripted-room.js';

const MINUTES = Number(process.env.DRIFT_RELAY_MINUTES ?? 2);
const SETUP = { players: 2, seed: 0, hashInterval: 1, engine: '', lobby: 0, start: null };

function play(roomCount: number, minutes: number): { logBytes: number; rss: number } {
  let now = 0;
  const hub = new Hub({ now: () => now });
  const rooms = Array.from({ length: roomCount }, () => new ScriptedRoom(hub, 'bench', SETUP));
  const most = { logBytes: 0, rss: 0 };
  for (let tick = 0; tick < minutes * 3600; tick++) {
    for (const room of rooms) room.step();
    now += 1000 / 60;
    hub.update();
    if (tick % 61 !== 0) continue;
    most.logBytes = Math.max(most.logBytes, hub.health().logBytes);
    most.rss = Math.max(most.rss, process.memoryUsage.rss());
  }
  return most;
}

const crowd = play(200, MINUTES);
const work = `Relay, 200 rooms for ${MINUTES} simulated minutes`;
report({ work: `${work}: most resident memory`, value: crowd.rss / 1e6, unit: 'MB', atMost: 300 });
report({ work: `${work}: most in logs and checkpoints`, value: crowd.logBytes / 1e6, unit: 'MB' });
report({
  work: 'Relay, one room for 4 simulated hours: most in its log and checkpoints',
  value: play(1, 240).logBytes / 1e3,
  unit: 'kB',
  peer: { name: 'its first 2 minutes', value: play(1, 2).logBytes / 1e3 },
  atMost: 1.1,
});
