import type { Clip } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import type { Model } from '../model.js';
import { type Cursor, lerp, mixNode } from '../rig/interpolate.js';
import { NODE_SIZE } from '../rig/layout.js';
import { Sampler } from '../rig/sampler.js';
import { constant, type StateCodec, Storable } from '../state.js';
import { checkModel } from './checks.js';

/**
 * A node, a name or a list of them, each with all below it; names with shares from 0 to 1, each of which
 * holds down to the next that is named; or a function that gives every node's share.
 */
export type MaskSelection =
  | string
  | ModelNode
  | readonly (string | ModelNode)[]
  | Readonly<Record<string, number>>
  | ((node: ModelNode) => number | boolean);

/**
 * The part of a model that a layer of animation moves. It never changes: make it once, and share it.
 *
 * @example
 * const upperBody = new PoseMask(knight, { spine: 0.5, chest: 1 });
 * pose.set('Run', runTime).blend('Chop', chopTime, 1, { mask: upperBody });
 */
export class PoseMask extends Storable {
  /** The model whose nodes it picks. */
  readonly model: Model;
  /**
   * For each node.
   * @internal
   */
  readonly shares: Float32Array;
  /**
   * Those with a share.
   * @internal
   */
  readonly nodes: readonly ModelNode[];
  /**
   * Those with morph weights, less any that have them in common with an earlier one, as instances do.
   * @internal
   */
  readonly morphed: readonly ModelNode[];
  private readonly samplers = new WeakMap<Clip, Sampler>();

  /** Throws for a name that the model lacks. */
  constructor(model: Model, selection: MaskSelection) {
    super();
    checkModel('PoseMask', model);
    this.model = model;
    this.shares = sharesOf(model, selection);
    this.nodes = model.nodes.filter((node) => this.shares[node.index] > 0);
    this.morphed = this.nodes
      .filter((node) => node.weights.length > 0)
      .filter((node, i, nodes) => node.weightOffset !== nodes[i - 1]?.weightOffset);
    constant(this, 'mask', () => [this.shares], { codec });
  }

  /** How much of a layer a node takes, from 0 to 1. */
  share(node: ModelNode | string): number {
    return this.shares[this.model.resolve(node).index];
  }

  /**
   * Samples only the tracks that the mask lets through.
   * @internal
   */
  samplerOf(clip: Clip): Sampler {
    return this.samplers.get(clip) ?? this.bind(clip);
  }

  /**
   * Moves each node toward `target` by its share of the cursor's weight.
   * @internal
   */
  mix(values: Float32Array, target: Float32Array, cursor: Cursor): void {
    const { nodes, morphed, shares } = this;
    for (let i = 0; i < nodes.length; i++) {
      const at = nodes[i].index * NODE_SIZE;
      cursor.fraction = cursor.weight * shares[nodes[i].index];
      if (cursor.fraction < 1) mixNode(values, target, at, cursor);
      else for (let k = at; k < at + NODE_SIZE; k++) values[k] = target[k];
    }
    for (let i = 0; i < morphed.length; i++) {
      const { index, weightOffset, weights } = morphed[i];
      const at = this.model.rig.weightStart + weightOffset;
      cursor.fraction = cursor.weight * shares[index];
      lerp(values, at, values, at, target, at, weights.length, cursor);
    }
  }

  /** @internal */
  protected get codec(): StateCodec {
    return codec;
  }

  private bind(clip: Clip): Sampler {
    const targetOf = this.model.targetsOf(clip);
    const tracks = clip.tracks.filter((track) => this.shares[targetOf(track)?.index ?? -1] > 0);
    const sampler = new Sampler({ ...clip, tracks }, targetOf, this.model.rig.weightStart);
    this.samplers.set(clip, sampler);
    return sampler;
  }
}

function sharesOf(model: Model, selection: MaskSelection): Float32Array {
  const shareOf = typeof selection === 'function' ? selection : namedShares(model, selection);
  const shares = new Float32Array(model.nodes.length);
  for (const node of model.nodes) {
    const inherited = typeof selection === 'function' ? 0 : (shares[node.parent] ?? 0);
    const share = shareOf(node) ?? inherited;
    if (typeof share !== 'boolean' && !(typeof share === 'number' && share >= 0 && share <= 1)) {
      throw new RangeError(`PoseMask: the share of "${node.name}" must be from 0 to 1, got ${share}`);
    }
    shares[node.index] = Number(share);
  }
  return shares;
}

function namedShares(model: Model, selection: MaskSelection): (node: ModelNode) => number | undefined {
  const isRecord =
    selection && typeof selection === 'object' && !Array.isArray(selection) && !('worldMatrix' in selection);
  const entries = isRecord ? Object.entries(selection) : [selection].flat().map((node) => [node, 1] as const);
  const shares = new Map(
    entries.map(([node, share]) => [model.resolve(node as ModelNode | string), share as number]),
  );
  return (node) => shares.get(node);
}

const codec: StateCodec<PoseMask> = {
  name: 'drift.PoseMask',
  origin: ({ model, nodes, shares }) => ({ model, nodes, shares: nodes.map((node) => shares[node.index]) }),
  create(origin) {
    const { model, nodes, shares } = origin as { model: Model; nodes: ModelNode[]; shares: number[] };
    const byNode = new Map(nodes.map((node, i) => [node, shares[i]]));
    return new PoseMask(model, (node) => byNode.get(node) ?? 0);
  },
};
