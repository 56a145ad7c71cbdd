import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringifyRecording } from '@drift/replay';
import type { Command } from 'commander';
import { type CheckOptions, type CheckResult, check } from '../check/check.js';
import type { Coverage } from '../check/coverage.js';
import type { HiddenState } from '../check/hidden-state.js';
import type { Divergence } from '../check/repeatability.js';
import type { TrappedCall } from '../check/traps.js';
import { makeFolder, uniqueName } from '../report/file-names.js';
import { viewCommandLine } from '../report/view-command-line.js';
import { conclude, faultLines, HANG_OPTION, indent, newCommand, parseNumber } from './command.js';

const MOST_SUSPECTS = 12;
const MOST_GAPS = 3;
const OCCASIONS = { 'second run': 'In a second run', rewind: 'After a rewind', load: 'After a load' };

export function checkCommand(): Command {
  return newCommand(
    'check',
    'test that the same inputs always give the same game, rewinds and saves included',
  )
    .argument('<module>', 'the playtest module')
    .argument(
      '[recordings...]',
      '.drift.json files or folders of them, such as drift-out/reached, to check too',
    )
    .option('--steps <n>', "steps to play (default: 30 seconds' worth)", parseNumber)
    .option('--seed <n>', 'seeds the inputs and the session', parseNumber, 0)
    .option('--out <dir>', 'where the recording goes if the game throws or hangs', 'drift-out')
    .option(...HANG_OPTION)
    .action(
      async (
        module: string,
        recordings: string[],
        options: CheckOptions & { out: string; json?: boolean },
      ) => {
        const result = await check(module, { ...options, recordings, coverage: true });
        const lines = describe(result);
        const { failure, foundIn } = result;
        if (foundIn) lines.push(`That was in ${foundIn}. To see it: ${viewCommandLine(module, foundIn)}`);
        if (!failure || foundIn) return conclude(result, lines.join('\n'), options);

        const file = `${uniqueName(`check ${failure.name}`, new Set())}.drift.json`;
        const path = join(options.out, file);
        await makeFolder(options.out);
        await writeFile(path, stringifyRecording(failure.recording));
        const written = { ...result, failure: { ...failure, file } };
        conclude(
          written,
          [...lines, ...indent([`Recording: ${path}`, `To see it: ${viewCommandLine(module, path)}`])].join(
            '\n',
          ),
          options,
        );
      },
    );
}

function describe({ ok, ticks, calls, divergence, saves, failure, coverage }: CheckResult): string[] {
  if (ok) {
    return [
      `Passed: ${ticks} ticks came out the same twice, and after a rewind at each one.`,
      saves
        ? `It was saved at each tick, in at most ${saves.mostBytes} bytes, and went on the same after ${saves.loads} loads.`
        : 'The game has no registry, so it cannot be saved.',
      ...(coverage ? describeCoverage(coverage) : []),
    ];
  }
  return [
    ...calls.flatMap(describeCall),
    ...(divergence ? describeDivergence(divergence, calls.length > 0) : []),
    ...(saves?.problems.flatMap(({ tick, message }) => [
      `At tick ${tick} it cannot be saved and loaded:`,
      ...indent([message]),
    ]) ?? []),
    ...(failure ? faultLines(failure, failure.recording.ticks) : []),
  ];
}

function describeCoverage({ share, gaps, unrunCalls }: Coverage): string[] {
  const ran = `It ran ${Math.floor(100 * share)}% of the game's own code.`;
  if (gaps.length === 0) return [ran];
  return [
    `${ran} To check more, add recordings after the module. The longest parts that never ran:`,
    ...indent(gaps.slice(0, MOST_GAPS)),
    ...unrunCalls.map(
      ({ name, place }) => `Warning: ${name} is written at ${place}, in code that never ran.`,
    ),
  ];
}

function describeCall({ name, dependency, place, tick, advice }: TrappedCall): string[] {
  const who = dependency ? `The package ${dependency} uses ${name}` : `${name} is used at ${place}`;
  return [`${who}, ${tick === null ? 'as the module loads' : `first in step ${tick}`}.`, ...indent([advice])];
}

function describeDivergence(
  { during, tick, fields, differences, hiddenState }: Divergence,
  isExplained: boolean,
): string[] {
  const lines = [
    `${OCCASIONS[during]}, the same inputs differ after step ${tick}:`,
    ...indent(differences.length > 0 ? differences.map(({ message }) => message) : fields),
  ];
  const own = hiddenState.filter(({ dependency }) => !dependency);
  if (own.length > 0) {
    lines.push(
      'A snapshot cannot reach these, and a rewind left them changed. Make them ordinary fields of the world:',
      ...indent(own.slice(0, MOST_SUSPECTS).map(describeHidden)),
    );
  }
  for (const name of new Set(hiddenState.flatMap(({ dependency }) => dependency ?? []))) {
    lines.push(
      `The package ${name} keeps state of its own, which a rewind left changed. The rules must not depend on it.`,
    );
  }
  if (during === 'load') {
    lines.push(
      'A save copies an object that a new world does not hold, so `===` no longer finds it. Add such objects',
      "to the game's registry. Otherwise, look for a builder that reads more than its setup.",
    );
  } else if (!isExplained && hiddenState.length === 0) {
    lines.push(
      'Look for state that a snapshot cannot reach: a module variable, a closure variable, a #private field,',
      'or a change to data that is marked constant. If the module has allowCalls, one of those may touch state.',
    );
  }
  return lines;
}

function describeHidden({ kind, name, owner, before, after }: HiddenState): string {
  const where =
    { 'module variable': '', 'closure variable': `, captured at ${owner}` }[kind as string] ?? ` of ${owner}`;
  return `${kind} ${name}${where}: ${before} → ${after}`;
}
