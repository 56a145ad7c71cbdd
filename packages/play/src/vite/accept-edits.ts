import type { Rollup } from 'vite';

export const CLIENT_ID = 'virtual:drift-play';

const SCRIPT = /\.[cm]?[jt]sx?$/;

/**
 * Makes the module that calls `play` accept edits of the project's modules that it imports, so that
 * they stop there. The page then works out which of them hold the game, the view, the HUD and the sound.
 */
export async function acceptEdits(
  context: Pick<Rollup.PluginContext, 'parse' | 'resolve'>,
  code: string,
  id: string,
): Promise<{ code: string; map: null } | undefined> {
  if (!SCRIPT.test(id) || id.includes('/node_modules/') || !code.includes('@drift/play')) return undefined;
  const imports = context.parse(code).body.filter((node) => node.type === 'ImportDeclaration');
  if (!imports.some(({ source, specifiers }) => source.value === '@drift/play' && specifiers.length > 0)) {
    return undefined;
  }

  const sources = new Set<string>();
  for (const { source, specifiers } of imports) {
    const file = (await context.resolve(`${source.value}`, id))?.id ?? '';
    const isOwn =
      SCRIPT.test(file) && !file.includes('/node_modules/') && !`${source.value}`.startsWith('@drift/');
    if (isOwn && specifiers.length > 0) sources.add(JSON.stringify(source.value));
  }
  if (sources.size === 0) return undefined;

  const names = [...sources].map((_, index) => `__driftModule${index}`);
  const lines = [
    `import { follow as __driftFollow } from '${CLIENT_ID}';`,
    ...[...sources].map((source, index) => `import * as ${names[index]} from ${source};`),
    `import.meta.hot.accept([${[...sources]}], __driftFollow([${names}]));`,
  ];
  // Only added at the end, so the source map stands.
  return { code: `${code}\n;${lines.join('\n')}\n`, map: null };
}
