import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

/** In Node there is no server behind `/src/level.glb`, so an imported asset gives its `file:` URL. */
export function assetUrls(): Plugin {
  return {
    name: 'drift:asset-urls',
    enforce: 'pre',
    load(id) {
      const { config } = this.environment;
      const [file, query] = id.split('?');
      const asked = new URLSearchParams(query);
      const isUrl = asked.has('url') || (config.assetsInclude(file) && !asked.has('raw'));
      if (!isUrl || asked.has('inline') || asked.has('worker') || !existsSync(file)) return undefined;
      return `export default ${JSON.stringify(pathToFileURL(file).href)};`;
    },
  };
}
