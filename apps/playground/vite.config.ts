import { defineConfig, type Plugin } from 'vite';
import { starterCharacter } from './starter/character.js';
import { starterLevel } from './starter/level.js';

const MODELS = { 'courtyard.glb': starterLevel, 'scout.glb': starterCharacter };

/** The playground opens on real glTF files, written from code whenever it is served or built. */
const starterModels: Plugin = {
  name: 'starter-models',
  configureServer({ middlewares }) {
    for (const [name, write] of Object.entries(MODELS)) {
      middlewares.use(`/${name}`, (_request, response, next) =>
        write().then((bytes) => response.end(bytes), next),
      );
    }
  },
  async generateBundle() {
    for (const [fileName, write] of Object.entries(MODELS)) {
      this.emitFile({ type: 'asset', fileName, source: await write() });
    }
  },
};

export default defineConfig({
  base: './',
  plugins: [starterModels],
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { target: 'es2022', rolldownOptions: { checks: { pluginTimings: false } } },
});
