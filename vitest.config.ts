import { defineConfig } from 'vitest/config';
import { testAssets } from './packages/playtest/src/vite.js';

// `npm test` runs the quick tests. `pnpm test:ci` runs `*.ci.test.ts`, which are slow or need programs
// beyond Chromium, and `pnpm test:install` runs `*.install.test.ts`.
const SLOW_MODES = ['ci', 'install'];

export default defineConfig(({ mode }) => ({
  plugins: [testAssets()],
  test: {
    include: [`{packages,apps,tools}/**/*${SLOW_MODES.includes(mode) ? `.${mode}` : ''}.test.ts`],
    exclude: [
      '**/{node_modules,dist,drift-out}/**',
      ...SLOW_MODES.filter((other) => other !== mode).map((other) => `**/*.${other}.test.ts`),
    ],
    // Built packages load natively: vitest's module wrappers slow hot loops many times over.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
