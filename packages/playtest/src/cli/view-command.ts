import { once } from 'node:events';
import type { Command } from 'commander';
import { type ViewOptions, view } from '../view/view.js';
import { conclude, HANG_OPTION, newCommand, parseNumber } from './command.js';

const KEYS = `
To take over, the module's first two axes are on WASD and the arrows, the next two on IJKL,
and its keys on Space and 1 to 9.`;

export function viewCommand(): Command {
  return newCommand('view', 'open a recording in the inspector, at its failing tick')
    .argument('<module>', 'the playtest module, which names its view')
    .argument('<recording>', 'a .drift.json file')
    .option('--port <n>', 'the port on 127.0.0.1 (default: a free one)', parseNumber)
    .option(...HANG_OPTION)
    .addHelpText('after', KEYS)
    .action(async (module: string, recording: string, options: ViewOptions & { json?: boolean }) => {
      const { url } = await view(module, recording, options);
      const result = { ok: true, url };
      conclude(result, `Open ${url} in a browser. Ctrl+C stops the server.`, options);
      await once(process, 'SIGINT');
    });
}
