import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Site, serveScript } from '@tools/browser';
import { PIECES } from './page/dungeon-plan.js';

const SHOWPIECES = ['ClearCoatTest', 'SpecularTest', 'TransmissionRoughnessTest'];

/** Serves the race against three.js, or the pictures beside it, with the art that is to be had. Run from the package's folder. */
export function serveScenes(page: 'main' | 'pictures'): Promise<Site> {
  const models = resolve('../..', process.env.DRIFT_MODELS || '../shared/models');
  const art = resolve('../..', process.env.DRIFT_ART || '../shared/art');
  const paths = [
    join(models, 'kaykit/Knight.glb'),
    ...PIECES.map((piece) => join(art, `dungeon/${piece}.glb`)),
    ...SHOWPIECES.map((name) => join(art, `khronos/${name}.glb`)),
  ];
  const named = [
    ...paths.map((path) => [basename(path), path]),
    ['panorama.hdr', join(art, 'spiaggia_di_mondello_1k.hdr')],
  ];
  const files = Object.fromEntries(
    named.filter(([, path]) => existsSync(path)).map(([name, path]) => [name, readFileSync(path)]),
  );
  return serveScript(`bench/page/${page}.ts`, { html: '<pre style="margin:1em"></pre>', files });
}
