import { fileURLToPath } from 'node:url';
import { attachRelay } from '@drift/relay';
import { refuseNearMisses } from '@tools/options';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { acceptEdits, CLIENT_ID } from './accept-edits.js';

/** Options of {@link drift}. */
export interface DriftPluginOptions {
  /** The path of the relay on Vite's servers, `/relay` by default, or `false` for none. */
  relay?: string | false;
}

const RESOLVED_ID = `\0${CLIENT_ID}`;

/**
 * Serves a relay from `vite` and `vite preview`. In development it also turns the inspector on, hands it
 * edited rules with no page reload, and shows why a page could not start. It adds nothing to a build.
 *
 * @example
 * export default defineConfig({ plugins: [drift()] });
 */
export function drift(options: DriftPluginOptions = {}): Plugin[] {
  refuseNearMisses('drift', options, ['relay']);
  const { relay: path = '/relay' } = options;

  function serveRelay({ httpServer }: PreviewServer | ViteDevServer): void {
    if (!httpServer || path === false) return;
    const relay = attachRelay(httpServer, { path });
    httpServer.once('close', () => relay.close());
  }

  const editAndSee: Plugin = {
    name: 'drift:edit-and-see',
    apply: (config, { command, mode }) =>
      command === 'serve' && mode !== 'test' && config.server?.hmr !== false,
    // The inspector shows a broken edit, and leaves the game in sight.
    config: () => ({ server: { hmr: { overlay: false } } }),
    resolveId: (id) => (id === CLIENT_ID ? RESOLVED_ID : undefined),
    load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const client = fileURLToPath(new URL('./vite-client.js', import.meta.url));
      return `import { connect } from ${JSON.stringify(client)};\nexport const follow = connect(import.meta.hot, import.meta.env.BASE_URL);`;
    },
    transformIndexHtml: {
      // Apart from the page's own script, which does not run at all if one of its imports is broken.
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { type: 'module', src: `/@id/__x00__${CLIENT_ID}` } }],
    },
    transform(code, id) {
      return this.environment.name === 'client' ? acceptEdits(this, code, id) : undefined;
    },
    hotUpdate() {
      if (this.environment.name === 'client') this.environment.hot.send('drift:file-changed');
    },
  };
  return [
    { name: 'drift:relay', configureServer: serveRelay, configurePreviewServer: serveRelay },
    editAndSee,
  ];
}
