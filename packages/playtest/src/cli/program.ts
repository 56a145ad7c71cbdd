import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { MisuseError } from '../misuse-error.js';
import { bakeCommand } from './bake-command.js';
import { checkCommand } from './check-command.js';
import { EXIT, printable, printJson } from './command.js';
import { diffCommand } from './diff-command.js';
import { exploreCommand } from './explore-command.js';
import { netsimCommand } from './netsim-command.js';
import { replayCommand } from './replay-command.js';
import { viewCommand } from './view-command.js';

const COMMANDS = [
  replayCommand,
  checkCommand,
  exploreCommand,
  diffCommand,
  netsimCommand,
  viewCommand,
  bakeCommand,
];

export async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new Command('drift')
    .description('Replay, check and explore a Drift game. Exit codes: 0 a pass, 1 a finding, 2 misuse.')
    .version(createRequire(import.meta.url)('@drift/playtest/package.json').version)
    .exitOverride();
  for (const command of COMMANDS) program.addCommand(command());

  try {
    await program.parseAsync(argv, { from: 'user' });
  } catch (thrown) {
    const error = thrown as Error;
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError && error.exitCode === 0) return;
    if (!(error instanceof CommanderError)) {
      process.stderr.write(
        `${printable(error instanceof MisuseError ? error.message : `${error?.stack ?? error}`)}\n`,
      );
    }
    if (argv.includes('--json')) printJson({ ok: false, error: error?.message });
    process.exitCode = EXIT.misuse;
  }
}
