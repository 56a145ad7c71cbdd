import { Console } from 'node:console';
import { runProgram } from './cli/program.js';

// What a game logs must not end up inside --json output.
globalThis.console = new Console(process.stderr);

await runProgram(process.argv.slice(2));

// A timer or socket that the module left open must not keep the command from ending.
for (const stream of [process.stdout, process.stderr])
  await new Promise((flushed) => stream.write('', flushed));
process.exit();
