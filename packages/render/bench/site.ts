import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Site, serveScript } from '@tools/browser';

/** Serves the page that races Drift against three.js. Run from the package's folder. */
export function serveRace(): Promise<Site> {
  const models = resolve('../..', process.env.DRIFT_MODELS || '../shared/models');
  const knight = join(models, 'kaykit/Knight.glb');
  const files: Record<string, Uint8Array> = existsSync(knight) ? { 'Knight.glb': readFileSync(knight) } : {};
  return serveScript('bench/page/main.ts', { html: '<pre style="margin:1em"></pre>', files });
}
