import type { StateNode } from '@drift/sim';
import { nodeAt, pathText, type StatePath } from './state-path.js';

/** A pinned number, and its value at the ticks that have been sampled: NaN where it did not exist. */
export interface Plot {
  readonly path: StatePath;
  readonly name: string;
  readonly samples: Map<number, number>;
}

/** About as many points as a plot has room for. */
const MAX_POINTS = 400;
/** Zooming about for long would otherwise keep a sample of every tick. */
const MAX_SAMPLES = 50_000;

/** The ticks to plot between two others. The stride is a power of two, so zooming reuses samples. */
export function plotTicks(from: number, to: number, span: number): number[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(span / MAX_POINTS)));
  const first = Math.ceil(from / stride);
  return Array.from({ length: Math.floor(to / stride) - first + 1 }, (_, index) => (first + index) * stride);
}

export function numberAt(state: StateNode | undefined, path: StatePath): number {
  const node = nodeAt(state, path);
  return node?.type === 'number' ? Number(node.text) : Number.NaN;
}

/** The pinned numbers. */
export class Plots {
  readonly pinned = new Map<string, Plot>();

  toggle(path: StatePath): void {
    const name = pathText(path);
    if (!this.pinned.delete(name)) this.pinned.set(name, { path, name, samples: new Map() });
  }

  lacks(tick: number): boolean {
    for (const { samples } of this.pinned.values()) if (!samples.has(tick)) return true;
    return false;
  }

  sample(tick: number, state: StateNode): void {
    for (const { path, samples } of this.pinned.values()) {
      if (samples.size >= MAX_SAMPLES) samples.clear();
      samples.set(tick, numberAt(state, path));
    }
  }

  forgetAfter(lastTick: number): void {
    for (const { samples } of this.pinned.values()) {
      for (const tick of samples.keys()) if (tick > lastTick) samples.delete(tick);
    }
  }
}
