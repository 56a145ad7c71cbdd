import { defineConfig } from 'vitest/config';

/** `*.ci.test.ts` files are slow or need programs beyond Chromium; `pnpm test:ci` runs them. */
export default defineConfig(({ mode }) => ({
  test: {
    include: [`{packages,apps,tools}/**/*.${mode === 'ci' ? 'ci.test' : 'test'}.ts`],
    exclude: [
      '**/node_modules/**',
      '**/dist/**',
      '**/drift-out/**',
      ...(mode === 'ci' ? [] : ['**/*.ci.test.ts']),
    ],
    // Built packages load natively: vitest's module wrappers slow hot loops many times over.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
