import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { MisuseError } from '../misuse-error.js';
import { EXIT, printable, printJson } from './command.js';

/** Loaded on demand, so that a command starts without the libraries of the others. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  replay: async () => (await import('./replay-command.js')).replayCommand(),
  check: async () => (await import('./check-command.js')).checkCommand(),
  explore: async () => (await import('./explore-command.js')).exploreCommand(),
  diff: async () => (await import('./diff-command.js')).diffCommand(),
  netsim: async () => (await import('./netsim-command.js')).netsimCommand(),
  view: async () => (await import('./view-command.js')).viewCommand(),
  bake: async () => (await import('./bake-command.js')).bakeCommand(),
};

export async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new Command('drift')
    .description('Replay, check and explore a Drift game. Exit codes: 0 a pass, 1 a finding, 2 misuse.')
    .version(createRequire(import.meta.url)('@drift/playtest/package.json').version)
    .exitOverride();
  const wanted = Object.hasOwn(COMMANDS, argv[0]) ? [COMMANDS[argv[0]]] : Object.values(COMMANDS);
  for (const load of wanted) program.addCommand(await load());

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
