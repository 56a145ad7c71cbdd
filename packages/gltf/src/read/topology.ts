import type { Primitive } from '@gltf-transform/core';
import { damaged } from '../json/check-gltf.js';

import { LINE_LOOP, LINE_STRIP, LINES, POINTS, TRIANGLE_STRIP, TRIANGLES } from '../json/primitive-modes.js';

/** A primitive's triangles, lines or points as a plain list, whether it is indexed or not, and whatever its mode. */
export function readIndexList(primitive: Primitive, vertexCount: number, name: string): Uint32Array {
  const stored = primitive.getIndices()?.getArray();
  const order = stored ? new Uint32Array(stored) : new Uint32Array(vertexCount).map((_, i) => i);
  const stray = order.find((vertex) => vertex >= vertexCount);
  if (stray !== undefined) damaged(`${name} uses vertex ${stray}, and has only ${vertexCount}`);

  const mode = primitive.getMode();
  if (mode === POINTS) return order;
  if (mode === LINES) return order.subarray(0, order.length - (order.length % 2));
  if (mode === LINE_STRIP || mode === LINE_LOOP) {
    const lines = Math.max(mode === LINE_LOOP && order.length > 2 ? order.length : order.length - 1, 0);
    return new Uint32Array(lines * 2).map((_, end) => order[((end + 1) >> 1) % order.length]);
  }
  if (mode === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));
  const list = new Uint32Array(Math.max(order.length - 2, 0) * 3);
  for (let i = 0; i + 2 < order.length; i++) {
    const isStrip = mode === TRIANGLE_STRIP;
    // Every other triangle of a strip is stored clockwise.
    const swap = isStrip ? i % 2 : 0;
    list[i * 3] = order[isStrip ? i : 0];
    list[i * 3 + 1] = order[i + 1 + swap];
    list[i * 3 + 2] = order[i + 2 - swap];
  }
  return list;
}

/** A primitive's triangles over its own vertices; `sources` are those vertices in the file, unless all are kept. */
export interface Topology {
  indices: Uint32Array;
  sources?: Uint32Array;
}

/** Gives each corner a vertex of its own, as flat shading needs. */
export function unweld(list: Uint32Array): Topology {
  return { indices: list.map((_, corner) => corner), sources: list };
}

/** Keeps only the vertices in use, as many primitives may each index a little of one large array. */
export function compact(list: Uint32Array): Topology {
  const renumbered = new Map<number, number>();
  const indices = list.map((vertex) => {
    if (!renumbered.has(vertex)) renumbered.set(vertex, renumbered.size);
    return renumbered.get(vertex) as number;
  });
  return { indices, sources: Uint32Array.from(renumbered.keys()) };
}
