import type { GLTF } from '@gltf-transform/core';
import { sliceOf } from '../files/resources.js';
import { damaged } from '../json/check-gltf.js';
import { extensionOf, MESHOPT } from '../json/tidy-gltf.js';
import type { MeshoptDecoder } from './meshopt-decoder.js';

interface PackedView extends GLTF.IBufferView {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

/** Decodes each compressed view into a buffer of its own, and points the view at it. */
export function unpackMeshopt(
  decoder: typeof MeshoptDecoder,
  views: GLTF.IBufferView[],
  buffers: Uint8Array<ArrayBuffer>[],
): void {
  views.forEach((view, index) => {
    const packed = extensionOf<PackedView>(view, MESHOPT);
    if (!packed) return;
    const { count, byteStride, mode, filter } = packed;
    const bytes = new Uint8Array(count * byteStride);
    try {
      decoder.decodeGltfBuffer(bytes, count, byteStride, sliceOf(buffers, packed), mode, filter);
    } catch (error) {
      damaged(`bufferViews[${index}] is not valid meshopt data (${(error as Error).message})`);
    }
    view.buffer = buffers.push(bytes) - 1;
    view.byteOffset = 0;
  });
}

export async function startMeshopt(): Promise<typeof MeshoptDecoder> {
  const { MeshoptDecoder: decoder } = await import('./meshopt-decoder.js');
  if (!decoder.supported) throw new Error('there is no WebAssembly here');
  await decoder.ready;
  return decoder;
}
