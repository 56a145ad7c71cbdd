import { Console } from 'node:console';
import { runProgram } from './cli/program.js';

// What a game logs must not end up inside --json output.
globalThis.console = new Console(process.stderr);

await runProgram(process.argv.slice(2));
