import { parseArgs } from 'node:util';
import { DEFAULT_LIMITS } from './limits.js';
import { listenRelay } from './listen-relay.js';

const HELP = `Usage: drift-relay [options]

Orders and confirms the inputs of Drift matches. GET /health reports the load.

  --port N             Default 8787; 0 picks a free port
  --host ADDRESS       Default 127.0.0.1, which only this machine can reach
  --origin ORIGIN      Allow pages from this origin; repeat for more. Default: pages from localhost
  --limit NAME=VALUE   Change a limit; repeat for more
  --help

Limits and their defaults:
${Object.entries(DEFAULT_LIMITS)
  .map(([name, value]) => `  ${name}=${value}`)
  .join('\n')}`;

function wholeNumber(option: string, text: string): number {
  if (!/^\d+$/.test(text))
    throw new TypeError(`${option} must be a whole number, got ${JSON.stringify(text)}`);
  return Number(text);
}

function parseLimit(setting: string): [string, number] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
  if (!name) throw new TypeError(`--limit must be NAME=VALUE, got ${JSON.stringify(setting)}`);
  return [name, wholeNumber(`--limit ${name}`, value)];
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      origin: { type: 'string', multiple: true },
      limit: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);

  const relay = await listenRelay({
    port: values.port === undefined ? undefined : wholeNumber('--port', values.port),
    host: values.host,
    origins: values.origin,
    limits: Object.fromEntries(values.limit.map(parseLimit)),
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void relay.close());
  console.log(`Drift relay on ${relay.url}, for pages from ${values.origin?.join(', ') ?? 'localhost'}`);
}

main().catch((error: Error) => {
  console.error(`drift-relay: ${error.message}`);
  process.exitCode = error instanceof TypeError || error instanceof RangeError ? 2 : 1;
});
