import type { GLTF, JSONDocument } from '@gltf-transform/core';
import { isMeshoptFallback, listTextureSlots } from '../read/tidy-gltf.js';
import { preview } from './container.js';
import type { Fetcher } from './fetcher.js';
import { uriToPath } from './location.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** Keeps a model of thousands of files within a system's limit on open ones. */
const MAX_OPEN_FILES = 16;

/** Reads every buffer, and every image that a material uses, and points their URIs at the bytes. */
export async function readResources(
  json: GLTF.IGLTF,
  binary: Bytes | undefined,
  fetcher: Fetcher,
): Promise<JSONDocument> {
  const { buffers = [], images = [], textures = [] } = json;
  const shown = new Set(listTextureSlots(json).map(({ info }) => textures[info.index].source));
  const needed = [
    ...buffers.filter((buffer) => !isMeshoptFallback(buffer)),
    ...images.filter((_, i) => shown.has(i)),
  ];

  const contents = new Map<string | undefined, Bytes>();
  const queue = [...new Set(needed.flatMap(({ uri }) => uri || []))].reverse();
  const work = async (): Promise<void> => {
    for (let uri = queue.pop(); uri; uri = queue.pop()) contents.set(uri, await fetcher.readUri(uri));
  };
  await Promise.all(Array.from({ length: MAX_OPEN_FILES }, work));

  const resources: JSONDocument['resources'] = {};
  const fileName = (uri?: string): string | undefined =>
    uri && !/^data:/i.test(uri) ? uriToPath(uri) : undefined;
  buffers.forEach((buffer, index) => {
    const bytes = buffer.uri ? contents.get(buffer.uri) : index === 0 ? binary : undefined;
    if (!isMeshoptFallback(buffer)) {
      const name = fileName(buffer.uri) ?? `buffer ${index}`;
      if (!bytes) throw new Error(`${name} has no uri, and no binary chunk to stand for one`);
      if (bytes.length < buffer.byteLength) {
        const sizes = `${bytes.length} of ${buffer.byteLength} bytes`;
        throw new Error(`${name} is cut short: it has ${sizes}, and starts with ${preview(bytes)}`);
      }
    }
    buffer.uri = `buffer${index}`;
    resources[buffer.uri] = bytes ?? new Uint8Array();
  });
  images.forEach((image, index) => {
    image.name = fileName(image.uri) ?? (image.name || `image ${index}`);
    resources[`image${index}`] = contents.get(image.uri) ?? new Uint8Array();
    image.uri = `image${index}`;
  });
  return { json, resources };
}
