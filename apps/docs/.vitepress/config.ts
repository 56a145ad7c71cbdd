import { join } from 'node:path';
import { defineConfig } from 'vitepress';
import { sampleFaults } from './check-page.js';
import { search } from './search.js';
import { sidebar } from './sidebar.js';

const base = process.env.DOCS_BASE ?? '/';
if (!/^\/(.*\/)?$/.test(base)) throw new Error(`DOCS_BASE must start and end with a slash, got ${base}`);

export default defineConfig({
  title: 'Drift',
  description: 'A small 3D game engine whose games run without a screen, replay exactly and rewind.',
  base,
  outDir: 'dist',
  srcExclude: ['dist/**', 'samples/**', 'public/**'],
  head: [['link', { rel: 'icon', href: `${base}logo.svg` }]],
  ignoreDeadLinks: [/^\/playground\/(index)?$/],
  themeConfig: {
    logo: '/logo.svg',
    nav: [
      { text: 'Manual', link: '/guide/install', activeMatch: '/guide/' },
      { text: 'API', link: '/api/', activeMatch: '/api/' },
      { text: 'Playground', link: '/playground/index.html', target: '_self' },
    ],
    sidebar,
    outline: [2, 3],
    search,
    footer: { message: 'MIT licence' },
  },
  vite: {
    build: { target: 'es2022', chunkSizeWarningLimit: 2000 },
    plugins: [
      {
        // The server's bundle is thrown away once the pages are written.
        name: 'quick-server-build',
        config: ({ build }) => (build?.ssr ? { build: { rollupOptions: { treeshake: false } } } : null),
      },
      {
        name: 'check-samples',
        enforce: 'pre',
        transform(markdown, id) {
          if (!id.endsWith('.md') || id.includes('/docs/api/')) return;
          const faults = sampleFaults(markdown, join(import.meta.dirname, '..'));
          if (faults.length > 0) this.error(`${id}: ${faults.join('; ')}`);
        },
      },
    ],
  },
});
