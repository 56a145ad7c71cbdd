import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { assetUrls } from './loading/asset-urls.js';

/**
 * A Vite plugin that lets tests load a game's files as its page does: by `?url`, by
 * `new URL(…, import.meta.url)` or by a path in `public`, with `fetch` or any of Drift's loaders.
 * Outside vitest in Node it does nothing.
 *
 * @example
 * export default defineConfig({ plugins: [testAssets()] });
 */
export function testAssets(): Plugin {
  return {
    ...assetUrls(),
    apply: (config: UserConfig & { test?: { browser?: { enabled?: boolean } } }) =>
      Boolean(process.env.VITEST) && !config.test?.browser?.enabled,
    config: ({ root = '.', publicDir = 'public' }): UserConfig & { test: object } => ({
      test: {
        setupFiles: [fileURLToPath(new URL('./vitest-setup.js', import.meta.url))],
        env: { DRIFT_PUBLIC_DIR: publicDir ? resolve(root, publicDir) : '' },
      },
    }),
  };
}
