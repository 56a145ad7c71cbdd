// What a drop costs in a process that has never run physics, and in other JS engines.

import { median, report } from '@tools/bench';
import { launchFirefox } from '@tools/browser';
import { bundleCall, runInEngine } from '@tools/engines';
import type { Drop } from './drops.js';
import type { Timing } from './time-drop.js';

const PAGE = new URL('./time-drop.ts', import.meta.url);
const time = (engine: 'Node' | 'JavaScriptCore', name: Drop) =>
  runInEngine(engine, PAGE, name) as Promise<Timing>;

for (const name of ['40 props', 'Crates'] as const) {
  const runs: Timing[] = [];
  for (let i = 0; i < 3; i++) runs.push(await time('Node', name));
  const of = (field: keyof Timing): number => median(runs.map((run) => run[field]));
  const warm = { name: 'itself, warm', value: of('warm') };
  report({
    work: `The first 360 steps in a process: ${name}`,
    value: of('cold'),
    unit: 'µs',
    peer: warm,
    atMost: 1.5,
  });
  if (name === '40 props')
    report({ work: 'The slowest of them', value: of('slowest') / 1000, unit: 'ms', atMost: 3 });
}

const firefox = await launchFirefox();
try {
  for (const name of ['Crates', 'Balls', 'Hulls'] as const) {
    const peer = { name: 'Node', value: (await time('Node', name)).warm };
    const inFirefox: Timing = JSON.parse(
      await (await firefox.newPage()).evaluate<string>(await bundleCall(PAGE, name)),
    );
    report({ work: `${name} in Firefox`, value: inFirefox.warm, unit: 'µs', peer, atMost: 1.5 });
    report({
      work: `${name} in jsc`,
      value: (await time('JavaScriptCore', name)).warm,
      unit: 'µs',
      peer,
      atMost: 1.5,
    });
  }
} finally {
  await firefox.close();
}
