import type { Command } from 'commander';
import { type DiffOptions, type DiffResult, diff } from '../diff.js';
import { conclude, faultLines, HANG_OPTION, indent, newCommand } from './command.js';

export function diffCommand(): Command {
  return newCommand('diff', 'name the first tick and field at which two versions of a game part')
    .argument('<moduleA>', 'one version')
    .argument('<moduleB>', 'the other')
    .argument('<recording>', 'the inputs to play on both')
    .option(...HANG_OPTION)
    .action(async (a: string, b: string, recording: string, options: DiffOptions & { json?: boolean }) => {
      const result = await diff(a, b, recording, options);
      conclude(result, describe(result, { a, b }), options);
    });
}

function describe(
  { ok, tick, ticks, differences, failure }: DiffResult,
  modules: Record<'a' | 'b', string>,
): string {
  if (ok) return `Passed: the two agree over all ${ticks} ticks.`;
  if (failure)
    return [
      `${modules[failure.side]} failed.`,
      ...faultLines({ ...failure, tick: tick ?? 0 }, tick ?? 0),
    ].join('\n');
  const when = ticks === 0 ? 'They differ as built' : `They part in step ${tick}`;
  return [
    `${when} (${modules.a} → ${modules.b}):`,
    ...indent(differences.map(({ message }) => message)),
  ].join('\n');
}
