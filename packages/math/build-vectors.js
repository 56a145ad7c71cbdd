// Writes src/vectors/*.generated.ts from wgpu-matrix's own TypeScript, which its source map carries.
// As published it is six closures, which a bundler must keep whole. As six modules, a game gets only the
// functions that it calls, with their doc comments, and with Drift's exact trigonometry.
import { readFileSync, writeFileSync } from 'node:fs';

const RESULTS = { vec2: 'Vec2', vec3: 'Vec3', vec4: 'Vec4', quat: 'Quat', mat3: 'Mat3', mat4: 'Mat4' };
const map = JSON.parse(readFileSync(new URL(`${import.meta.resolve('wgpu-matrix')}.map`), 'utf8'));

for (const [name, result] of Object.entries(RESULTS)) {
  const source = map.sourcesContent[map.sources.findIndex((path) => path.endsWith(`/${name}-impl.ts`))];
  const [, closure, names] = /^function getAPIImpl.*\n([\s\S]*)^return \{([^}]*)\}/m.exec(source);
  const siblings = [...closure.matchAll(/^ *const (\w+) = get\w+API.*\n/gm)];
  const body = siblings
    .reduce((text, [line]) => text.replace(line, ''), closure)
    .replace(/\/\*\*(?:(?!\*\/)[\s\S])*\*\/\nfunction random[\s\S]*?\n\}\n/, '')
    .replace(/new Ctor\((\d+)\)/g, (_, size) => `([${Array(Number(size)).fill(0)}] as Tuple[${size}])`)
    .replace(/^const \w+ = (?=vec3\.create)/gm, '$&/* @__PURE__ */ ')
    .replace(/\b(VecType|MatType|QuatType)\b/g, result)
    .replace(/\b((Vec|Mat)\d|Quat)Arg\b|\bBaseArgType\b/g, 'Numbers')
    .replace(/Math\.(sin|cos|tan|acos)\b/g, 'exact.$1')
    .replaceAll('utils.EPSILON', '1e-6')
    .replace(/\{@link ([^}]*)\}/g, '`$1`');
  writeFileSync(
    new URL(`./src/vectors/${name}.generated.ts`, import.meta.url),
    [
      '// From wgpu-matrix, by Gregg Tavares, under the MIT licence: see dist/THIRD-PARTY-NOTICES.txt.',
      `import type { Numbers, RotationOrder, Tuple, ${result} } from './arrays.js';`,
      "import * as exact from './exact.js';",
      ...siblings.map(([, sibling]) => `import * as ${sibling} from './${sibling}.generated.js';`),
      body,
      `export {${names.replace(/\brandom,/, '')}};`,
    ].join('\n'),
  );
}
