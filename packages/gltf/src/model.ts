import type { Clip } from './data/clip.js';
import type { ModelImage, ModelMaterial } from './data/material.js';
import { type Bounds, boundsOf, type ModelMesh } from './data/mesh.js';
import type { ModelNode, Skin } from './data/node.js';
import type { Extras } from './data/values.js';
import type { PoseData, Rig } from './pose/rig.js';
import { Sampler } from './pose/sampler.js';
import { constant } from './state.js';
import { collectTriangles, type Triangles } from './triangles.js';

/** A node or its name, which selects it with all below it; or a test, which selects each node that passes. */
export type NodeSelection = string | ModelNode | ((node: ModelNode) => boolean);

type ModelParts = Pick<
  Model,
  'nodes' | 'meshes' | 'materials' | 'images' | 'skins' | 'clips' | 'extras' | 'restPose' | 'rig'
>;

/**
 * A loaded glTF scene, as plain data. It never changes, so any number of worlds can share it:
 * a snapshot copies neither the model nor its nodes, meshes or clips.
 */
export class Model {
  /** The default scene's nodes, parents first. */
  declare readonly nodes: readonly ModelNode[];
  /** The file's meshes. */
  declare readonly meshes: readonly ModelMesh[];
  /** The file's materials, and the default one if a mesh needs it. */
  declare readonly materials: readonly ModelMaterial[];
  /** The images that its materials use. */
  declare readonly images: readonly ModelImage[];
  /** The skins that its nodes use. */
  declare readonly skins: readonly Skin[];
  /** The file's animations. */
  declare readonly clips: readonly Clip[];
  /** The author's own data on the scene. */
  declare readonly extras: Extras;
  /** The scene as it was saved, with no clip playing. */
  declare readonly restPose: PoseData;
  /** @internal */
  declare readonly rig: Rig;
  private readonly nodesByName: Map<string, ModelNode>;
  private readonly clipsByName: Map<string, Clip>;
  private readonly samplers = new WeakMap<Clip, Sampler>();

  /** @internal */
  constructor(parts: ModelParts) {
    Object.assign(this, parts);
    this.nodesByName = byName(parts.nodes);
    this.clipsByName = byName(parts.clips);
    constant(this, 'model', () => [JSON.stringify(parts.extras), ...parts.nodes, ...parts.clips]);
  }

  /** The first node of that name. Throws if there is none; search `nodes` for one that may be absent. */
  node(name: string): ModelNode {
    return this.nodesByName.get(name) ?? throwUnknown('node', name, this.nodesByName);
  }

  /** The first clip of that name. Throws if there is none. */
  clip(name: string): Clip {
    return this.clipsByName.get(name) ?? throwUnknown('clip', name, this.clipsByName);
  }

  /**
   * Fresh copies of the triangles of the scene, or of some nodes, in the scene's space, as they are
   * drawn at rest or in a pose. Every JS engine gives the same bits, so they are safe to collide with.
   *
   * @example
   * const { positions, indices } = model.triangles();
   * physics.addBody({ type: 'static', shape: meshShape(positions, indices) });
   */
  triangles(selection?: NodeSelection, pose: PoseData = this.restPose): Triangles {
    if (pose?.nodeMatrices?.length !== this.restPose.nodeMatrices.length) {
      throw new TypeError('Model.triangles: pose must be a Pose of this model');
    }
    return collectTriangles(this.select(selection), pose);
  }

  /** The box around what {@link triangles} gives. */
  bounds(selection?: NodeSelection, pose?: PoseData): Bounds {
    const { positions, indices } = this.triangles(selection, pose);
    return boundsOf(positions, indices);
  }

  /** @internal */
  resolve(node: ModelNode | string): ModelNode {
    if (typeof node === 'string') return this.node(node);
    if (node && this.nodes[node.index] === node) return node;
    throw new TypeError(`node must be one of this model's nodes or a name, got ${node?.name ?? node}`);
  }

  /** @internal */
  samplerOf(clip: Clip): Sampler {
    return this.samplers.get(clip) ?? this.bind(clip);
  }

  private bind(clip: Clip): Sampler {
    if (!clip?.tracks) throw new TypeError(`clip must be a Clip or a clip's name, got ${clip}`);
    const isOwn = this.clips.includes(clip);
    if (!isOwn && !clip.tracks.some((track) => this.nodesByName.has(track.nodeName))) {
      throw new Error(
        `The clip "${clip.name}" is from another model, and moves no node with a name in this one`,
      );
    }
    const sampler = new Sampler(
      clip,
      (track) => (isOwn ? this.nodes[track.node] : this.nodesByName.get(track.nodeName)),
      this.rig.weightStart,
    );
    this.samplers.set(clip, sampler);
    return sampler;
  }

  private select(selection?: NodeSelection): readonly ModelNode[] {
    if (selection === undefined) return this.nodes;
    if (typeof selection === 'function') return this.nodes.filter((node) => selection(node));
    const family = [this.resolve(selection)];
    for (const node of family) for (const child of node.children) family.push(this.nodes[child]);
    return family;
  }
}

function byName<T extends { name: string }>(items: readonly T[]): Map<string, T> {
  const map = new Map<string, T>();
  for (const item of items) if (item.name && !map.has(item.name)) map.set(item.name, item);
  return map;
}

const MAX_LISTED_NAMES = 100;

function throwUnknown(kind: string, name: string, known: Map<string, unknown>): never {
  const names = [...known.keys()].slice(0, MAX_LISTED_NAMES).join(', ') || 'none';
  const rest = known.size > MAX_LISTED_NAMES ? ` and ${known.size - MAX_LISTED_NAMES} more` : '';
  throw new Error(`The model has no ${kind} named "${name}"; it has ${names}${rest}`);
}
