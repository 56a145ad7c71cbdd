import type { Command } from 'commander';
import { type ReplayOptions, type ReplayResult, replay } from '../replay.js';
import { conclude, faultLines, HANG_OPTION, newCommand } from './command.js';

export function replayCommand(): Command {
  return newCommand('replay', 'verify a recording, and check `always` at every step')
    .argument('<module>', 'the playtest module')
    .argument('<recording>', 'a .drift.json file')
    .option('--no-verify', 'skip the checkpoints, to try old inputs on changed rules')
    .option(...HANG_OPTION)
    .action(async (module: string, recording: string, options: ReplayOptions & { json?: boolean }) => {
      const result = await replay(module, recording, options);
      conclude(result, describe(result), options);
    });
}

function describe({ ok, ticks, checkpoints, mismatch, unchecked, failure }: ReplayResult): string {
  if (ok) return `Passed: ${ticks} ticks played, and ${checkpoints} checkpoints agree.`;
  return [
    ...(mismatch ? [mismatch.message] : []),
    ...(unchecked ? [unchecked] : []),
    ...(failure ? faultLines(failure, ticks) : []),
  ].join('\n');
}
