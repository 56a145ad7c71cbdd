import type { GLTF } from '@gltf-transform/core';
import { readContainer } from './files/container.js';
import { Fetcher } from './files/fetcher.js';
import type { FileData, ModelFiles } from './files/given-files.js';
import type { LoadProgress } from './files/progress.js';
import { readResources } from './files/resources.js';
import type { Model } from './model.js';
import { checkGltf, damaged } from './read/check-gltf.js';
import { checkSize } from './read/check-size.js';
import { readGeometry } from './read/geometry.js';
import { decodeImage } from './read/images.js';
import { readModel } from './read/model.js';
import { tidyGltf } from './read/tidy-gltf.js';

/** Options of {@link loadModel}. */
export interface LoadModelOptions {
  /** Aborts the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as bytes arrive. The last call of a load that succeeds has `loaded === total`. */
  onProgress?: (progress: LoadProgress) => void;
  /**
   * Files to look in before any disk or network, such as those a player dropped. A URI matches by
   * path, or else by file name. With these and bytes as the source, nothing is fetched unless there is a `baseUrl`.
   */
  files?: ModelFiles;
  /** The URL or path that the model's URIs are relative to; end a folder with `/`. Default: the source's own. */
  baseUrl?: string | URL;
}

/**
 * Loads a .glb or .gltf, with the files it refers to. The source is a URL, a path (in Node) or the
 * file's bytes. The Draco and meshopt decoders are loaded only for a model that needs them.
 * A missing file, a damaged one or a required extension that is not supported is named in the error.
 *
 * @example
 * const level = await loadModel(new URL('./level.glb', import.meta.url));
 */
export async function loadModel(
  source: string | URL | FileData,
  options: LoadModelOptions = {},
): Promise<Model> {
  const fetcher = new Fetcher(source, options);
  const { signal } = fetcher;
  try {
    const { json, binary } = readContainer(await fetcher.readSource());
    prepare(json);
    const resources = await readResources(json, binary, fetcher);
    signal.throwIfAborted();
    const model = readModel(json, resources, await readGeometry(json, resources));
    await Promise.all(model.images.map(decodeImage));
    signal.throwIfAborted();
    return model;
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw new Error(`loadModel: ${fetcher.name}: ${(cause as Error).message}`, { cause });
  } finally {
    fetcher.cancel();
  }
}

function prepare(json: GLTF.IGLTF): void {
  try {
    tidyGltf(json);
    checkGltf(json);
    checkSize(json);
  } catch (error) {
    if (error instanceof TypeError)
      damaged(`part of its JSON is missing or of the wrong type (${error.message})`);
    throw error;
  }
}
