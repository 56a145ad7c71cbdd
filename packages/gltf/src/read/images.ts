import type { GLTF } from '@gltf-transform/core';
import type { ModelImage } from '../data/material.js';
import { fileNameOf, type Resources, sliceOf } from '../files/resources.js';
import { inspectImage } from '../images/image-file.js';
import { constant } from '../state.js';

export function readImage(
  { images = [], bufferViews = [] }: GLTF.IGLTF,
  index: number,
  resources: Resources,
): ModelImage {
  const { uri, bufferView, name: storedName } = images[index];
  const name = fileNameOf(uri) ?? (storedName || `image ${index}`);
  const stored =
    bufferView === undefined ? resources.byUri.get(uri) : sliceOf(resources.buffers, bufferViews[bufferView]);
  // A copy, since the caller may reuse the buffer that it came in.
  return constant(inspectImage(name, new Uint8Array(stored ?? [])), 'image');
}
