import type { GLTF } from '@gltf-transform/core';
import { refuseNearMisses } from '@tools/options';
import { readContainer } from './files/container.js';
import { Fetcher, type LoadModelOptions } from './files/fetcher.js';
import type { FileData } from './files/given-files.js';
import { readResources } from './files/resources.js';
import { decodeImage } from './images/image-file.js';
import { checkGltf, damaged } from './json/check-gltf.js';
import { checkSize } from './json/check-size.js';
import { tidyGltf } from './json/tidy-gltf.js';
import type { Model } from './model.js';
import { readGeometry } from './read/geometry.js';
import { readModel } from './read/model.js';

const OPTIONS = ['signal', 'onProgress', 'files', 'baseUrl'];

/**
 * Loads a .glb or .gltf, with the files it refers to. The source is a URL, a path (in Node) or the
 * file's bytes. The Draco, meshopt and KTX2 decoders are loaded only for a model that needs them.
 * A missing file, a damaged one or a required extension that is not supported is named in the error.
 *
 * @example
 * const level = await loadModel(new URL('./level.glb', import.meta.url));
 */
export async function loadModel(
  source: string | URL | FileData,
  options: LoadModelOptions = {},
): Promise<Model> {
  refuseNearMisses('loadModel', options, OPTIONS);
  return new Fetcher('loadModel', source, options).run(async (fetcher) => {
    const { json, binary } = readContainer(await fetcher.readSource());
    prepare(json);
    const resources = await readResources(json, binary, fetcher);
    fetcher.signal.throwIfAborted();
    const model = readModel(json, resources, await readGeometry(json, resources));
    await Promise.all(model.images.map(decodeImage));
    return model;
  });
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
