import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const SOURCE = `import { twice } from './twice.js';
const BACKWARDS = -3;
const scratch = { hiddenTotal: 0 };
const listed = { listedKey: 1 };
const buffer: ArrayBuffer & { maxByteLength?: number } = new ArrayBuffer(0);
class Cache { hiddenField = 1; size = 2; }
class Timer { stateField = 4; hiddenMethod() { return this.stateField; } }
export class Walker {
  private readonly timer = new Timer();
  run(options: Record<'first', { optionField: number }>): unknown {
    const { hiddenField: field, size } = new Cache();
    scratch.hiddenTotal = field + size + new Set([1]).size + listed.listedKey + this.timer.hiddenMethod();
    const described = { describedKey: scratch.hiddenTotal - BACKWARDS };
    return [twice((buffer.maxByteLength ?? 1) + described.describedKey + options.first.optionField), Object.keys(listed), described];
  }
}
`;

test('--shorten renames only what no user, platform call, listing or snapshot can meet', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'drift-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'src'));
  const files = {
    'package.json': JSON.stringify({ type: 'module', exports: { '.': './dist/index.js' } }),
    'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['ES2022'], types: [], skipLibCheck: true } }),
    'src/index.ts': SOURCE,
    'src/twice.ts': 'export const twice = (value: number): number => 2 * value;',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  execFileSync(process.execPath, [join(import.meta.dirname, '../build-package.js'), '--shorten'], {
    cwd: folder,
  });

  const bundle = join(folder, 'dist/index.js');
  const { Walker } = await import(pathToFileURL(bundle).href);
  expect(new Walker().run({ first: { optionField: 8 } })).toEqual([40, ['listedKey'], { describedKey: 12 }]);
  expect(JSON.stringify(new Walker())).toBe('{"timer":{"stateField":4}}');
  expect(readFileSync(bundle, 'utf8')).not.toMatch(/hidden|BACKWARDS/);
  expect(JSON.parse(readFileSync(`${bundle}.map`, 'utf8')).sourcesContent).toContain(SOURCE);
});
