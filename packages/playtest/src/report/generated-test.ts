import { relative, resolve, sep } from 'node:path';
import type { ExploreFailure, ExploreResult } from '../explore/explore-result.js';

const TIMEOUT_MS = 600_000;

/** Every text from a game enters the source as a string literal. */
const literal = JSON.stringify;

const UNMET_COMMENT = '// No inputs are known that meet it, so this repeats the search that found none.';

function playtestImport(module: string, out: string): string {
  const path = relative(resolve(out), module).split(sep).join('/');
  const specifier = (path.startsWith('../') ? path : `./${path}`).replace(/\.(m?)ts$/, '.$1js');
  return `import playtest from ${literal(specifier)};`;
}

/** The name of the module's `sometimes` that a file in `out` was generated for, if it was. */
export function goalOfTest(source: string, module: string, out: string): string | undefined {
  if (!source.includes(UNMET_COMMENT) || !source.includes(playtestImport(module, out))) return undefined;
  const name = /^ {2}const name = ("(?:[^"\\]|\\.)*");$/m.exec(source)?.[1];
  return name && JSON.parse(name);
}

/** A vitest file, to lie in `out` beside the recording, that fails until the fault is mended. */
export function generateTest(
  failure: ExploreFailure,
  file: string,
  { seed, steps }: ExploreResult,
  module: string,
  out: string,
): string {
  const imports = (name: string): string => `import { ${name} } from '@drift/playtest';
import { expect, test } from 'vitest';
${playtestImport(module, out)}
`;

  if (failure.kind === 'sometimes') {
    const name = literal(failure.name);
    return `${imports('explore')}
${UNMET_COMMENT}
test(${literal(`sometimes: ${failure.name}`)}, async () => {
  const name = ${name};
  const sometimes = { [name]: playtest.sometimes[name] };
  const { reached } = await explore({ ...playtest, sometimes }, { seed: ${seed}, steps: ${Math.max(steps, 1)}, until: 'reached' });
  expect(reached.map((goal) => goal.name)).toEqual([name]);
}, ${TIMEOUT_MS});
`;
  }

  const title = failure.kind === 'always' ? `always: ${failure.name}` : `no ${failure.kind}: ${failure.name}`;
  return `${imports('replay')}
// Mending the fault changes the game's hashes, so the checkpoints are not compared.
test(${literal(title)}, async () => {
  const recording = new URL(${literal(`./${file}`)}, import.meta.url);
  const { failure } = await replay(playtest, recording, { verify: false });
  expect(failure).toBeNull();
}, ${TIMEOUT_MS});
`;
}
