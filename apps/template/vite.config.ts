import { drift } from '@drift/play/vite';
import { testAssets } from '@drift/playtest/vite';
import { defineConfig } from 'vite';
import zipPack from 'vite-plugin-zip-pack';

export default defineConfig({
  // Relative URLs, so that the built game works from any folder of any site.
  base: './',
  plugins: [drift(), testAssets(), zipPack({ outDir: '.', outFileName: 'my-game.zip' })],
  build: { target: 'es2022' },
});
