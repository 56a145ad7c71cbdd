import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { type ExploreOptions, explore } from '../explore/explore.js';
import type { ExploreProgress, ExploreResult } from '../explore/explore-result.js';
import { count } from '../figures.js';
import { viewCommandLine } from '../report/view-command-line.js';
import { conclude, faultLines, HANG_OPTION, indent, newCommand, parseNumber } from './command.js';

/** A log gets a line this often; a terminal has one line that is kept up to date. */
const LOG_SECONDS = 5;
const CLEAR_LINE = '\r\x1b[K';

export function exploreCommand(): Command {
  return newCommand('explore', 'play by itself, and shrink each failure to a recording and a test')
    .argument('<module>', 'the playtest module')
    .option('--seconds <n>', 'wall time (default: 60, unless --steps is given)', parseNumber)
    .option('--steps <n>', 'steps to search; a seed then always gives the same result', parseNumber)
    .option('--seed <n>', 'seeds the search and the session', parseNumber, 0)
    .option('--out <dir>', 'where recordings, tests and the report go', 'drift-out')
    .addOption(
      new Option('--until <what>', 'stop at the first failure, or once every `sometimes` is reached').choices(
        ['failure', 'reached'],
      ),
    )
    .option('--workers <n>', 'threads (default: one for each core)', parseNumber)
    .option(...HANG_OPTION)
    .action(async (module: string, options: ExploreOptions & { out: string; json?: boolean }) => {
      // The first Ctrl+C keeps what has been found; a second ends the process.
      const interrupted = new AbortController();
      const interrupt = (): void => interrupted.abort();
      process.once('SIGINT', interrupt);
      const result = await explore(module, {
        ...options,
        signal: interrupted.signal,
        onProgress: progressPrinter(),
      }).finally(() => process.off('SIGINT', interrupt));
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      conclude(result, describe(result, module, options.out), options);
    });
}

function progressPrinter(): (progress: ExploreProgress) => void {
  let nextLog = 0;
  return ({ phase, seconds, steps, cells, failures, reached, goals }) => {
    const line = `${phase}: ${count(seconds)} s, ${count(steps)} steps, ${count(cells)} cells, ${reached}/${goals} reached, ${failures} failed`;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line.slice(0, process.stderr.columns - 1));
    else if (seconds >= nextLog || phase === 'shrinking') {
      nextLog = seconds + LOG_SECONDS;
      process.stderr.write(`${line}\n`);
    }
  };
}

function describe(
  { ok, seed, steps, cells, failures, reached, undecided, removed = [], report = '' }: ExploreResult,
  module: string,
  out: string,
): string {
  const verdict = ok ? 'Passed' : failures.length > 0 ? 'Failed' : 'Undecided';
  return [
    ...reached.map(({ name, afterSteps }) => `"${name}" was met after ${count(afterSteps)} steps.`),
    ...removed.map((file) => `Removed ${join(out, file)}, which is out of date.`),
    ...undecided.map((name) => `"${name}" has not been met yet.`),
    ...failures.flatMap((failure) => {
      const { kind, message, recording, changes, unshrunk, file = '', test = '' } = failure;
      const files = [`Recording: ${join(out, file)}`, `Test: ${join(out, test)}`];
      if (kind === 'sometimes') return [message, ...indent(files)];
      return [
        ...faultLines(failure, recording.ticks),
        ...indent([
          `Input changes: ${changes}, down from ${unshrunk.changes}`,
          ...files,
          `To see it: ${viewCommandLine(module, join(out, file))}`,
        ]),
      ];
    }),
    `${verdict}: ${count(steps)} steps through ${count(cells)} cells with seed ${seed}. Report: ${join(out, report)}`,
  ].join('\n');
}
