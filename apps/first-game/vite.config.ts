import { defineConfig } from 'vite';
import { relayPlugin } from './relay-plugin.js';

export default defineConfig({
  // Relative URLs, so that the built game works from any folder of any site.
  base: './',
  // The inspector shows a broken edit, and leaves the game in sight.
  server: { host: '127.0.0.1', hmr: { overlay: false } },
  preview: { host: '127.0.0.1' },
  plugins: [relayPlugin()],
  clearScreen: false,
  build: { target: 'es2022', modulePreload: false },
});
