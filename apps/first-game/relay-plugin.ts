import { attachRelay } from '@drift/relay';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';

function serveRelay({ httpServer }: PreviewServer | ViteDevServer): void {
  if (!httpServer) return;
  const relay = attachRelay(httpServer, { path: '/relay' });
  httpServer.once('close', () => relay.close());
}

/** Runs a relay at `/relay` on Vite's own server, so that "Invite a friend" needs no second command. */
export function relayPlugin(): Plugin {
  return { name: 'drift-relay', configureServer: serveRelay, configurePreviewServer: serveRelay };
}
