import type { GLTF } from '@gltf-transform/core';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { sliceOf } from '../files/resources.js';
import { damaged } from './check-gltf.js';
import { extensionOf, MESHOPT } from './tidy-gltf.js';

interface PackedView extends GLTF.IBufferView {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

/** Decodes each compressed view into a buffer of its own, and points the view at it. */
function unpackViews(views: GLTF.IBufferView[], buffers: Uint8Array<ArrayBuffer>[]): void {
  views.forEach((view, index) => {
    const packed = extensionOf<PackedView>(view, MESHOPT);
    if (!packed) return;
    const { count, byteStride, mode, filter } = packed;
    const bytes = new Uint8Array(count * byteStride);
    try {
      MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, sliceOf(buffers, packed), mode, filter);
    } catch (error) {
      damaged(`bufferViews[${index}] is not valid meshopt data (${(error as Error).message})`);
    }
    view.buffer = buffers.push(bytes) - 1;
    view.byteOffset = 0;
  });
}

export async function startMeshopt(): Promise<typeof unpackViews> {
  if (!MeshoptDecoder.supported) throw new Error('there is no WebAssembly here');
  await MeshoptDecoder.ready;
  return unpackViews;
}
