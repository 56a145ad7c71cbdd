import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Area, BakeOptions, Triangles } from '@drift/navigation/bake';
import { bundleModule } from './loading/bundle-module.js';
import { findFile } from './loading/find-file.js';
import { runBundle } from './loading/import-bundle.js';
import { badArgument, MisuseError } from './misuse-error.js';

/** What `drift bake` is told, beyond who walks. */
export interface BakeFileOptions extends Omit<BakeOptions, 'areas'> {
  readonly out?: string;
  readonly hangSeconds?: number;
}

export interface BakeResult {
  readonly ok: true;
  readonly file: string;
  readonly polygons: number;
  readonly areas: readonly string[];
}

type Level = Triangles & BakeOptions;

/** Bakes a model, or a module whose default export is a level, to a file beside it. */
export async function bakeFile(
  source: string,
  { out, hangSeconds, ...walker }: BakeFileOptions,
): Promise<BakeResult> {
  const { bakeNavMesh } = await installed('@drift/navigation', import('@drift/navigation/bake'));
  const path = await findFile('level', source);
  const file = out ?? source.replace(/(\.\w+)?$/, '.nav.json');
  if (resolve(file) === path) throw badArgument('bake', 'out', 'another file than the level', out);
  try {
    const level = /\.(glb|gltf|vrm)$/i.test(path)
      ? await readModel(path)
      : await readModule(path, hangSeconds);
    const { positions, indices, ...ownOptions } = level;
    const baked = bakeNavMesh({ positions, indices }, { ...ownOptions, ...walker });
    await mkdir(dirname(file), { recursive: true });
    // A dev server that watches the file must never read half of it.
    await writeFile(`${file}.part`, JSON.stringify(baked));
    await rename(`${file}.part`, file);
    const polygons = baked.tiles.reduce((sum, tile) => sum + tile.polygons.length, 0);
    return { ok: true, file, polygons, areas: baked.areas };
  } catch (cause) {
    throw cause instanceof MisuseError
      ? cause
      : new MisuseError(`${source}: ${(cause as Error).message}`, { cause });
  }
}

async function readModule(path: string, hangSeconds: number | undefined): Promise<Level> {
  const level = await runBundle(await bundleModule(path, { hangSeconds }));
  if (typeof level === 'object' && level) return level as Level;
  throw badArgument(path, 'the default export', 'a level: { positions, indices }', level);
}

async function readModel(path: string): Promise<Level> {
  const { loadModel } = await installed('@drift/gltf', import('@drift/gltf'));
  const model = await loadModel(path);
  // Blender 3.4 has no Booleans, so 0 is off too. What is set on a node holds for its children.
  const isOff = (value: unknown): boolean => value === false || value === 0;
  const isLeftOut: boolean[] = [];
  const areas = new Map<string, Area>();
  for (const node of model.nodes) {
    const { collide, navigate, navArea } = node.extras;
    isLeftOut[node.index] = isLeftOut[node.parent] || isOff(collide) || isOff(navigate) || Boolean(navArea);
    if (!navArea) continue;
    if (areas.has(node.name)) throw new Error(`two areas are named ${JSON.stringify(node.name)}`);
    areas.set(node.name, model.bounds(node));
  }
  return { ...model.triangles((node) => !isLeftOut[node.index]), areas: Object.fromEntries(areas) };
}

function installed<Module>(name: string, loading: Promise<Module>): Promise<Module> {
  return loading.catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new MisuseError(`drift bake needs ${name}, installed beside @drift/playtest`);
  });
}
