import type { Clip, Track } from './data/clip.js';
import type { ModelImage, ModelMaterial } from './data/material.js';
import { type Bounds, boundsOf, type ModelMesh } from './data/mesh.js';
import type { ModelNode, Skin } from './data/node.js';
import type { Extras } from './data/values.js';
import type { PoseData, Rig } from './rig/rig.js';
import { Sampler } from './rig/sampler.js';
import { constant, type StateCodec } from './state.js';
import { collectTriangles, type Triangles } from './triangles.js';

/**
 * A node or its name, which selects it with all below it; a test, which selects each node that passes; or
 * `{ without: test }`, which selects everything but the nodes that pass and all below them.
 */
export type NodeSelection =
  string | ModelNode | ((node: ModelNode) => boolean) | { without: (node: ModelNode) => boolean };

type ModelParts = Pick<
  Model,
  'nodes' | 'meshes' | 'materials' | 'variants' | 'images' | 'skins' | 'clips' | 'extras' | 'restPose' | 'rig'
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
  /** The names of its other looks, from `KHR_materials_variants`. */
  declare readonly variants: readonly string[];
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
  /**
   * Clips that were made for this model after it loaded.
   * @internal
   */
  readonly derivedClips = new WeakSet<Clip>();
  private readonly nodesByName: Map<string, ModelNode>;
  private readonly clipsByName: Map<string, Clip>;
  private readonly samplers = new WeakMap<Clip, Sampler>();
  private measured?: number;

  /** @internal */
  constructor(parts: ModelParts, poseCodec: StateCodec) {
    Object.assign(this, parts);
    this.nodesByName = byName(parts.nodes);
    this.clipsByName = byName(parts.clips);
    constant(this, 'model', () => [JSON.stringify(parts.extras), ...parts.nodes, ...parts.clips], {
      codec: { name: 'drift.Model', family: () => [poseCodec], create: refuseToCreate },
      retained: (_: Model, __: undefined, note: (block: object, bytes: number) => void) =>
        note(this, this.byteLength),
    });
  }

  /** The first node of that name. Throws if there is none; search `nodes` for one that may be absent. */
  node(name: string): ModelNode {
    return findByName(this.nodesByName, name) ?? throwUnknown('node', name, this.nodesByName);
  }

  /** The first clip of that name. Throws if there is none. */
  clip(name: string): Clip {
    return findByName(this.clipsByName, name) ?? throwUnknown('clip', name, this.clipsByName);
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

  /**
   * The size of its arrays and image files, each counted once.
   * @internal
   */
  get byteLength(): number {
    this.measured ??= byteLengthOf([
      ...this.meshes
        .flatMap((mesh) => [...mesh.primitives, ...mesh.linesAndPoints])
        .flatMap((primitive) => [primitive, ...primitive.targets]),
      ...this.clips.flatMap((clip) => clip.tracks),
      ...this.images,
      this.restPose,
      this.rig,
    ]);
    return this.measured;
  }

  /** @internal */
  resolve(node: ModelNode | string): ModelNode {
    if (typeof node === 'string') return this.node(node);
    if (node && this.nodes[node.index] === node) return node;
    throw new TypeError(`node must be one of this model's nodes or a name, got ${node?.name ?? node}`);
  }

  /** @internal */
  samplerOf(clip: Clip): Sampler {
    let sampler = this.samplers.get(clip);
    if (!sampler) {
      sampler = new Sampler(clip, this.targetsOf(clip), this.rig.weightStart);
      this.samplers.set(clip, sampler);
    }
    return sampler;
  }

  /** @internal */
  resolveClip(clip: Clip | string): Clip {
    if (typeof clip === 'string') return this.clip(clip);
    if (clip?.tracks) return clip;
    throw new TypeError(`clip must be a Clip or a clip's name, got ${clip}`);
  }

  /**
   * The node that a track moves here: by index if the clip is this model's, or else by name.
   * @internal
   */
  targetsOf(clip: Clip): (track: Track) => ModelNode | undefined {
    const isOwn = this.clips.includes(clip) || this.derivedClips.has(clip);
    if (!isOwn && !clip.tracks.some((track) => findByName(this.nodesByName, track.nodeName))) {
      throw new Error(
        `The clip "${clip.name}" is from another model, and moves no node with a name in this one`,
      );
    }
    return (track) => (isOwn ? this.nodes[track.node] : findByName(this.nodesByName, track.nodeName));
  }

  private select(selection?: NodeSelection): readonly ModelNode[] {
    if (selection === undefined) return this.nodes;
    if (typeof selection === 'function') return this.nodes.filter((node) => selection(node));
    if (typeof selection === 'object' && selection && 'without' in selection) {
      if (typeof selection.without !== 'function')
        throw new TypeError(`without must be a function, got ${selection.without}`);
      const left = new Set<number>();
      for (const node of this.nodes)
        if (left.has(node.parent) || selection.without(node)) left.add(node.index);
      return this.nodes.filter((node) => !left.has(node.index));
    }
    const family = [this.resolve(selection)];
    for (const node of family) for (const child of node.children) family.push(this.nodes[child]);
    return family;
  }
}

function refuseToCreate(): never {
  throw new Error('a save refers to a model and does not store it: the new world must hold the same one');
}

function byteLengthOf(owners: readonly object[]): number {
  const arrays = new Set(owners.flatMap((owner) => Object.values(owner).filter(ArrayBuffer.isView)));
  return [...arrays].reduce((sum, array) => sum + array.byteLength, 0);
}

function byName<T extends { name: string }>(items: readonly T[]): Map<string, T> {
  const map = new Map<string, T>();
  for (const item of items) if (item.name && !map.has(item.name)) map.set(item.name, item);
  for (const [name, item] of [...map]) if (!map.has(name.normalize())) map.set(name.normalize(), item);
  return map;
}

/** An accent may be a character of its own, as macOS writes it, in the file or in the program. */
function findByName<T>(map: ReadonlyMap<string, T>, name: string): T | undefined {
  return map.get(name) ?? map.get(String(name).normalize());
}

const MAX_LISTED_NAMES = 100;

function throwUnknown(kind: string, name: string, known: Map<string, unknown>): never {
  const names = [...known.keys()].slice(0, MAX_LISTED_NAMES).join(', ') || 'none';
  const rest = known.size > MAX_LISTED_NAMES ? ` and ${known.size - MAX_LISTED_NAMES} more` : '';
  throw new Error(`The model has no ${kind} named "${name}"; it has ${names}${rest}`);
}
