import type { GLTF } from '@gltf-transform/core';
import { isMeshoptFallback, listTextureSlots } from '../json/tidy-gltf.js';
import { preview } from './container.js';
import type { Fetcher } from './fetcher.js';
import { uriToPath } from './location.js';

type Bytes = Uint8Array<ArrayBuffer>;

/** The bytes of a model's files. */
export interface Resources {
  buffers: Bytes[];
  byUri: ReadonlyMap<string | undefined, Bytes>;
}

/** Keeps a model of thousands of files within a system's limit on open ones. */
const MAX_OPEN_FILES = 16;

/** What to call the file behind a URI, unless it is embedded. */
export function fileNameOf(uri?: string): string | undefined {
  return uri && !/^data:/i.test(uri) ? uriToPath(uri) : undefined;
}

export function sliceOf(buffers: Bytes[], { buffer, byteOffset = 0, byteLength }: GLTF.IBufferView): Bytes {
  return buffers[buffer].subarray(byteOffset, byteOffset + byteLength);
}

/** Reads every buffer, and every image that a material uses. */
export async function readResources(
  json: GLTF.IGLTF,
  binary: Bytes | undefined,
  fetcher: Fetcher,
): Promise<Resources> {
  const { buffers: definitions = [], images = [], textures = [] } = json;
  const shown = new Set(listTextureSlots(json).map(({ info }) => textures[info.index].source));
  const needed = [
    ...definitions.filter((buffer) => !isMeshoptFallback(buffer)),
    ...images.filter((_, i) => shown.has(i)),
  ];

  const byUri = new Map<string | undefined, Bytes>();
  const queue = [...new Set(needed.flatMap(({ uri }) => uri || []))].reverse();
  const work = async (): Promise<void> => {
    for (let uri = queue.pop(); uri; uri = queue.pop()) byUri.set(uri, await fetcher.readUri(uri));
  };
  await Promise.all(Array.from({ length: MAX_OPEN_FILES }, work));

  const buffers = definitions.map((buffer, index) => {
    const name = fileNameOf(buffer.uri) ?? `buffer ${index}`;
    const bytes = buffer.uri ? byUri.get(buffer.uri) : index === 0 && binary;
    // An empty buffer, or one that only stands for meshopt's output, is a fault only if a view needs it.
    if (!bytes || isMeshoptFallback(buffer)) return new Uint8Array();
    if (bytes.length >= (buffer.byteLength ?? 0)) return bytes;
    const sizes = `${bytes.length} of ${buffer.byteLength} bytes`;
    throw new Error(`${name} is cut short: it has ${sizes}, and starts with ${preview(bytes)}`);
  });
  return { buffers, byUri };
}
