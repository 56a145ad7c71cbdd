import { checkOneOf, reject } from '../arguments.js';
import { POSE_HASH } from '../frame/caster-hashes.js';
import type { DataBuffer } from '../frame/data-buffer.js';
import type { Gpu } from '../gl/gpu.js';
import { GpuMesh } from '../gl/gpu-mesh.js';
import { hashWords } from '../hash.js';
import { createLight } from '../lights/create-light.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import { BOX_FLOATS, HALF_EXTENTS } from '../scene/bounds.js';
import { copyLevels, findLevel } from '../scene/levels.js';
import type { Light } from '../scene/light.js';
import type { Material } from '../scene/material.js';
import { multiply } from '../scene/matrix.js';
import { completeMeshData } from '../scene/mesh-data.js';
import type { Numbers } from '../vectors.js';
import { FIRST_JOINT, FIRST_MORPH, MORPH_COUNT, PrimitiveDeformation } from './deformation.js';
import { ModelMaterials } from './model-materials.js';
import type { LightSource, ModelSource, NodeSource, PoseSource, PrimitiveSource } from './model-source.js';
import { SkinBounds } from './skin-bounds.js';

/** What to draw in a model's place from some distance on. */
export interface ModelLevel {
  /** Metres from the camera. */
  distance: number;
  /** A coarser model, or `null` for nothing at all. It takes the draw's pose if it has the same nodes and joints. */
  model: GpuModel | null;
}

/** One primitive of one node. */
interface Part {
  node: number;
  mesh: GpuMesh;
  /** Its own, then the one for each of the model's variants. */
  materials: Material[];
  deformation: PrimitiveDeformation | undefined;
  skinBounds: SkinBounds | undefined;
  jointOffset: number;
  /** The joint of the pose that says whether a skinned part is mirrored: its first vertex's first. */
  leadJoint: number;
  weightOffset: number;
}

function primitivesOf({ mesh }: NodeSource): PrimitiveSource[] {
  return mesh ? [...mesh.primitives, ...(mesh.linesAndPoints ?? [])] : [];
}

function isAlike(a: PoseSource, b: PoseSource): boolean {
  return (
    a.nodeMatrices?.length === b.nodeMatrices.length &&
    a.jointMatrices?.length === b.jointMatrices.length &&
    a.weights?.length === b.weights.length
  );
}

function isSkinned(node: NodeSource, primitive: PrimitiveSource): boolean {
  return !!(node.skin && primitive.joints && primitive.weights);
}

/** A skeleton under a negative scale turns its triangles over, and the draw's own matrix does not show it. */
function isMirrored(rows: Float32Array, joint: number): boolean {
  let determinant = 0;
  for (let axis = 0, at = 12 * joint; axis < 3; axis++) {
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    determinant +=
      rows[at + axis] * (rows[at + 4 + u] * rows[at + 8 + v] - rows[at + 4 + v] * rows[at + 8 + u]);
  }
  return determinant < 0;
}

function toLight(
  { type, color, intensity, range, innerConeAngle, outerConeAngle }: LightSource,
  scale: number,
  hasShadows: boolean,
): Light {
  const cone =
    type === 'spot'
      ? { innerAngle: Math.min(innerConeAngle, outerConeAngle), outerAngle: outerConeAngle }
      : {};
  const castShadow = hasShadows && type !== 'directional';
  return createLight({
    type,
    color,
    range,
    castShadow,
    intensity: intensity * scale,
    direction: [0, 0, -1],
    ...cone,
  });
}

/** A model on the GPU, from `createModel`. It has no place or pose, so one serves any number of characters. */
export class GpuModel {
  /** Its materials, whose fields you may change. */
  readonly materials: readonly Material[];
  /** The names of its material variants, for `setVariant`. */
  readonly variants: readonly string[];
  /** @internal Null once disposed. */
  gpu: Gpu | null;
  readonly #source: ModelSource;
  readonly #materials: ModelMaterials;
  readonly #parts: Part[] = [];
  readonly #lights: { node: number; light: Light }[] = [];
  readonly #nodesByName = new Map<string, number[]>();
  /** For each node, whether it was hidden by name, and whether it or an ancestor was. */
  readonly #switchedOff: Uint8Array;
  readonly #hidden: Uint8Array;
  readonly #matrix = new Float32Array(16);
  readonly #box = new Float32Array(BOX_FLOATS);
  readonly #morphReach = new Float32Array(1);
  readonly #origin = new Float64Array(3);
  /** An index into each part's materials. */
  #variant = 0;
  #levels: ModelLevel[] | null = null;

  /** @internal */
  constructor(gpu: Gpu, source: ModelSource, lightScale: number, lightShadows: boolean) {
    this.variants = source.variants ?? [];
    this.gpu = gpu;
    this.#source = source;
    this.#materials = new ModelMaterials(gpu);
    this.#switchedOff = new Uint8Array(source.nodes.length);
    this.#hidden = new Uint8Array(source.nodes.length);
    try {
      this.#addParts(gpu);
      source.nodes.forEach(({ name, light }, node) => {
        if (light && lightScale) this.#lights.push({ node, light: toLight(light, lightScale, lightShadows) });
        if (!this.#nodesByName.get(name)?.push(node)) this.#nodesByName.set(name, [node]);
      });
    } catch (error) {
      this.dispose();
      throw error;
    }
    this.materials = [...this.#materials.bySource.values()];
  }

  /** The material of that name in the file. */
  material(name: string): Material {
    const sources = [...this.#materials.bySource.keys()];
    const names = sources.map((source) => source.name);
    checkOneOf('model.material: name', name, names);
    return this.materials[names.indexOf(name)];
  }

  /** Shows or hides the nodes of that name and all below them, for the draws that follow. */
  setVisible(nodeName: string, visible: boolean): void {
    const named = this.#nodesByName.get(nodeName);
    if (!named)
      reject(
        'setVisible: nodeName',
        `one of ${[...this.#nodesByName.keys()].slice(0, 80).join(', ')}`,
        nodeName,
      );
    for (let i = 0; i < named.length; i++) this.#switchedOff[named[i]] = visible ? 0 : 1;
    const { nodes } = this.#source;
    for (let node = named[0]; node < nodes.length; node++) {
      const { parent } = nodes[node];
      this.#hidden[node] = this.#switchedOff[node] | (parent < 0 ? 0 : this.#hidden[parent]);
    }
  }

  /** Chooses a material variant for the draws that follow; `null` is the model's own materials. */
  setVariant(name: string | null): void {
    if (name !== null && !this.variants.includes(name))
      checkOneOf('setVariant: name', name, [...this.variants, null]);
    this.#variant = name === null ? 0 : this.variants.indexOf(name) + 1;
  }

  /** Sets its levels of detail, nearest first. An empty list removes them. Its lights shine at any distance. */
  setLevels(levels: readonly ModelLevel[]): void {
    this.#levels = copyLevels(
      levels,
      'model',
      ({ model }) => model instanceof GpuModel && model.gpu === this.gpu,
    );
  }

  /** Frees its meshes and textures. Doing so twice is harmless. */
  dispose(): void {
    this.gpu = null;
    this.#materials.dispose();
    for (const { mesh, deformation } of this.#parts) {
      mesh.dispose();
      deformation?.release();
    }
  }

  /** @internal */
  draw(pass: MeshPass, matrix: Numbers, pose: PoseSource | undefined, tint: Numbers | undefined): void {
    const { restPose } = this.#source;
    if (pose && !isAlike(pose, restPose)) reject('drawModel: pose', 'a pose of this model', pose);
    const shown = this.#chooseLevel(pass, matrix);
    if (shown) {
      const ownPose = shown.#source.restPose;
      shown.#drawParts(pass, matrix, pose && isAlike(pose, ownPose) ? pose : ownPose, tint);
    }
    for (let index = 0; index < this.#lights.length; index++) {
      const { node, light } = this.#lights[index];
      if (this.#hidden[node]) continue;
      multiply(matrix, (pose ?? restPose).nodeMatrices, this.#matrix, 16 * node);
      pass.addLight(light, this.#matrix);
    }
  }

  #chooseLevel({ view }: MeshPass, matrix: Numbers): GpuModel | null {
    const levels = this.#levels;
    if (!levels) return this;
    for (let axis = 0; axis < 3; axis++) this.#origin[axis] = matrix[12 + axis];
    const level = findLevel(levels, this.#origin, view.eye);
    return level < 0 ? this : levels[level].model;
  }

  #drawParts(
    { data, draws }: MeshPass,
    matrix: Numbers,
    { nodeMatrices, jointMatrices, weights }: PoseSource,
    tint: Numbers | undefined,
  ): void {
    const start = data.append(jointMatrices.length / 4);
    data.floats.set(jointMatrices, start);
    const jointsHash = hashWords(1, data.words, start, data.length);

    const nodeMatrix = this.#matrix;
    // Neighbouring parts of one skin share its box.
    let boxedSkin: SkinBounds | undefined;
    for (let index = 0; index < this.#parts.length; index++) {
      const part = this.#parts[index];
      const { mesh, deformation, skinBounds } = part;
      if (this.#hidden[part.node]) continue;
      if (deformation) {
        this.#writePose(data, part, deformation.reaches, weights, start / 4, jointsHash);
        const isMorphed = this.#morphReach[0] > 0;
        if (isMorphed || !skinBounds || skinBounds !== boxedSkin) this.#fitBox(part, jointMatrices);
        boxedSkin = isMorphed ? undefined : skinBounds;
      }
      // A skinned part is placed by its joints alone, as glTF says.
      if (!skinBounds) multiply(matrix, nodeMatrices, nodeMatrix, 16 * part.node);
      draws.add(
        mesh,
        part.materials[this.#variant],
        skinBounds ? matrix : nodeMatrix,
        deformation ? this.#box : mesh.box,
        tint,
        skinBounds && isMirrored(jointMatrices, part.leadJoint),
      );
    }
  }

  /** Appends the part's active morphs, then the texel that its record must follow. */
  #writePose(
    data: DataBuffer,
    part: Part,
    reaches: Float32Array,
    weights: Float32Array,
    jointsTexel: number,
    jointsHash: number,
  ): void {
    const firstMorph = data.length / 4;
    let hash = jointsHash;
    this.#morphReach[0] = 0;
    for (let target = 0; target < reaches.length; target++) {
      const weight = weights[part.weightOffset + target];
      if (!weight) continue;
      const at = data.append(1);
      data.floats[at] = target;
      data.floats[at + 1] = weight;
      hash = hashWords(hash, data.words, at, at + 2);
      this.#morphReach[0] += Math.abs(weight) * reaches[target];
    }
    const at = data.append(1);
    data.floats[at + FIRST_JOINT] = jointsTexel + 3 * part.jointOffset;
    data.floats[at + FIRST_MORPH] = firstMorph;
    data.floats[at + MORPH_COUNT] = at / 4 - firstMorph;
    data.floats[at + POSE_HASH] = hash >> 6;
  }

  #fitBox({ mesh, skinBounds }: Part, jointMatrices: Float32Array): void {
    if (skinBounds) {
      skinBounds.write(jointMatrices, this.#morphReach, this.#box);
    } else {
      this.#box.set(mesh.box);
      for (let axis = 0; axis < 3; axis++) this.#box[HALF_EXTENTS + axis] += this.#morphReach[0];
    }
  }

  #addParts(gpu: Gpu): void {
    const { nodes } = this.#source;
    const bounds = boundSkins(nodes);
    // Nodes that share a primitive share its mesh, and so a batch.
    const rigidParts = new Map<PrimitiveSource, Part>();
    const skinnedParts = new Map<PrimitiveSource, Part>();
    nodes.forEach((source, node) => {
      for (const primitive of primitivesOf(source)) {
        const skin = isSkinned(source, primitive) ? source.skin : null;
        const shared = skin ? skinnedParts : rigidParts;
        const twin = shared.get(primitive);
        const looks = this.variants.map((name) =>
          primitive.variants?.find((variant) => variant.name === name),
        );
        const materials = [undefined, ...looks].map((look) =>
          this.#materials.get((look ?? primitive).material),
        );
        const isDeformed = skin || primitive.targets.length > 0;
        const deformation =
          twin?.deformation ?? (isDeformed ? new PrimitiveDeformation(gpu, primitive, !!skin) : undefined);
        const mesh =
          twin?.mesh ??
          new GpuMesh(gpu, completeMeshData(`createModel: node "${source.name}"`, primitive), deformation);
        const part: Part = {
          node,
          mesh,
          materials,
          deformation,
          skinBounds: skin ? bounds.get(skin.jointOffset) : undefined,
          jointOffset: skin?.jointOffset ?? 0,
          leadJoint: (skin?.jointOffset ?? 0) + (primitive.joints?.[0] ?? 0),
          weightOffset: source.weightOffset,
        };
        shared.set(primitive, part);
        this.#parts.push(part);
      }
    });
  }
}

/** By joint offset, which tells skins apart. */
function boundSkins(nodes: readonly NodeSource[]): Map<number, SkinBounds> {
  const skinned = new Map<number, PrimitiveSource[]>();
  for (const node of nodes) {
    if (!node.skin || !node.mesh) continue;
    const primitives = skinned.get(node.skin.jointOffset) ?? [];
    primitives.push(...primitivesOf(node).filter((primitive) => isSkinned(node, primitive)));
    skinned.set(node.skin.jointOffset, primitives);
  }
  return new Map([...skinned].map(([offset, primitives]) => [offset, new SkinBounds(primitives, offset)]));
}
