import { refuseNearMisses } from '@tools/options';
import type { CompressedImage } from './data/material.js';
import { preview } from './files/container.js';
import { Fetcher, type LoadModelOptions } from './files/fetcher.js';
import type { FileData } from './files/given-files.js';
import { inspectImage, KTX2 } from './images/image-file.js';
import { openKtx2 } from './images/ktx2.js';

const OPTIONS = ['signal', 'onProgress'];

/**
 * Loads a .ktx2 file of ETC1S or UASTC data, from a URL, a path (in Node) or its bytes.
 *
 * @example
 * const bricks = await loadKtx2(new URL('./bricks.ktx2', import.meta.url));
 */
export async function loadKtx2(
  source: string | URL | FileData,
  options: Pick<LoadModelOptions, 'signal' | 'onProgress'> = {},
): Promise<CompressedImage> {
  refuseNearMisses('loadKtx2', options, OPTIONS);
  return new Fetcher('loadKtx2', source, options).run(async (fetcher) => {
    // A copy, since the caller may reuse the buffer that it came in.
    const { bytes, mimeType, error } = inspectImage(fetcher.name, (await fetcher.readSource()).slice());
    if (mimeType !== KTX2) throw new Error(`it is not a KTX2 file: it starts with ${preview(bytes)}`);
    if (error) throw new Error(error);
    return openKtx2(bytes, `the image "${fetcher.name}"`);
  });
}
