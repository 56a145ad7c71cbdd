import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringifyRecording } from '@drift/replay';
import type { Command } from 'commander';
import { netsim } from '../netsim/netsim.js';
import type { NetsimOptions } from '../netsim/netsim-options.js';
import type { NetsimEvidence, NetsimPeer } from '../netsim/netsim-result.js';
import { makeFolder } from '../report/file-names.js';
import { conclude, HANG_OPTION, indent, newCommand, parseNumber } from './command.js';

const COLUMNS: Record<string, (peer: NetsimPeer) => unknown> = {
  seat: (peer) => peer.seat,
  'ping ms': (peer) => peer.ping,
  'frames/s': (peer) => peer.framesPerSecond.toFixed(1),
  'input delay': (peer) => peer.inputDelay.toFixed(1),
  rollbacks: (peer) => peer.rollbacks,
  'mean depth': (peer) => peer.meanRollback.toFixed(1),
  deepest: (peer) => peer.deepestRollback,
  waits: (peer) => peer.waits,
  'waited ms': (peer) => peer.waitedMs,
  'join ms': (peer) => peer.joinMs,
  heals: (peer) => peer.heals,
  'desync at': (peer) => peer.desync?.tick ?? '-',
};

export function netsimCommand(): Command {
  return newCommand('netsim', 'play a game between bots over a simulated bad network')
    .argument('<module>', 'the playtest module')
    .option('--players <n>', "2 to 8 (default: the game's, and at least 2)", parseNumber)
    .option('--latency <ms>', 'from each player to the relay, one way', parseNumber, 50)
    .option('--jitter <ms>', 'the most that a message takes beyond the latency', parseNumber, 10)
    .option('--loss <p>', 'the fraction of packets lost, such as 0.05', parseNumber, 0)
    .option('--seconds <n>', 'the length of the match, in simulated time', parseNumber, 30)
    .option('--seed <n>', 'seeds the bots, the network and the session', parseNumber, 0)
    .option('--input-delay <ticks>', 'the fewest ticks before local input applies', parseNumber, 0)
    .option('--step-ms <ms>', 'the simulated time that a step takes on every machine', parseNumber, 0)
    .option('--real-time', 'also charge each machine the time that its work really takes here')
    .option('--slow-peer <ms>', "the time that a step takes on the last player's machine", parseNumber)
    .option('--late-joiner <second>', 'the last player joins only then', parseNumber)
    .option('--corrupt <second>', "corrupt the last player's world then, to see it healed", parseNumber)
    .option('--restart-relay <second>', 'kill the relay then, for one second', parseNumber)
    .option('--out <dir>', "where each peer's recording and state go if the match fails", 'drift-out')
    .option(...HANG_OPTION)
    .action(async (module: string, options: NetsimOptions & { out: string; json?: boolean }) => {
      const { evidence, ...result } = await netsim(module, options);
      const files = await writeEvidence(evidence, options.out);
      const { players, latency, jitter, loss } = result.settings;
      const lines = [
        `${players} players, ${latency} ms latency, ${jitter} ms jitter, ${+(loss * 100).toFixed(2)}% loss`,
        ...indent(table(result.peers)),
        ...result.peers
          .filter((peer) => peer.wasTooSlow)
          .map(({ seat }) => `Seat ${seat} is slower than real time.`),
        result.message,
        ...indent(files),
      ];
      const summary = { ...result, files };
      conclude(summary, lines.join('\n'), options);
    });
}

function table(peers: readonly NetsimPeer[]): string[] {
  const row = (peer: NetsimPeer) =>
    Object.entries(COLUMNS).map(([title, read]) => String(read(peer)).padStart(title.length));
  const seated = peers.filter((peer) => peer.seat !== null);
  return seated.length > 0 ? [Object.keys(COLUMNS), ...seated.map(row)].map((cells) => cells.join('  ')) : [];
}

async function writeEvidence(evidence: readonly NetsimEvidence[], out: string): Promise<string[]> {
  const files = new Map<string, string>();
  for (const { seat, recording, state } of evidence) {
    files.set(join(out, `netsim-seat-${seat}.drift.json`), stringifyRecording(recording));
    if (state) files.set(join(out, `netsim-seat-${seat}.state.json`), JSON.stringify(state, null, 1));
  }
  if (files.size > 0) await makeFolder(out);
  for (const [file, text] of files) await writeFile(file, text);
  return [...files.keys()];
}
