import { drift } from '@drift/play/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative URLs, so that the built game works from any folder of any site.
  base: './',
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  plugins: [drift()],
  build: { target: 'es2022' },
});
