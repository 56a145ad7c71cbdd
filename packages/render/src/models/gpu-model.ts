import { checkNotNegative, checkOneOf, reject, withDefaults } from '../arguments.js';
import type { DataTexture } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import type { Material } from '../materials/material.js';
import { BOX_FLOATS, HALF_EXTENTS } from '../meshes/bounds.js';
import { Mesh } from '../meshes/mesh.js';
import { completeMeshData } from '../meshes/mesh-data.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import { gpuOf, type Renderer } from '../renderer.js';
import { createLight, type Light } from '../scene/light.js';
import { multiply } from '../scene/matrix.js';
import type { Numbers } from '../vectors.js';
import { FIRST_JOINT, FIRST_MORPH, MORPH_COUNT, PrimitiveDeformation } from './deformation.js';
import { ModelMaterials } from './model-materials.js';
import type { LightSource, ModelSource, NodeSource, PoseSource, PrimitiveSource } from './model-source.js';
import { SkinBounds } from './skin-bounds.js';

/** How `createModel` reads a model. */
export interface ModelOptions {
  /**
   * Multiplies the model's own lights; 0 leaves them out. Blender's Standard lighting mode exports them 683
   * times as bright as it shows them. Default 1.
   */
  lightScale?: number;
}

/** One primitive of one node. */
interface Part {
  node: number;
  mesh: Mesh;
  material: Material;
  deformation: PrimitiveDeformation | undefined;
  skinBounds: SkinBounds | undefined;
  jointOffset: number;
  /** The joint of the pose that says whether a skinned part is mirrored: its first vertex's first. */
  leadJoint: number;
  weightOffset: number;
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
): Light {
  const cone =
    type === 'spot'
      ? { innerAngle: Math.min(innerConeAngle, outerConeAngle), outerAngle: outerConeAngle }
      : {};
  return createLight({ type, color, range, intensity: intensity * scale, direction: [0, 0, -1], ...cone });
}

/** A model on the GPU, from `createModel`. It has no place or pose, so one serves any number of characters. */
export class GpuModel {
  /** Its materials, whose fields you may change. */
  readonly materials: readonly Material[];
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

  /** @internal */
  constructor(gpu: Gpu, source: ModelSource, lightScale: number) {
    this.gpu = gpu;
    this.#source = source;
    this.#materials = new ModelMaterials(gpu);
    this.#switchedOff = new Uint8Array(source.nodes.length);
    this.#hidden = new Uint8Array(source.nodes.length);
    try {
      this.#addParts(gpu);
      source.nodes.forEach(({ name, light }, node) => {
        if (light && lightScale) this.#lights.push({ node, light: toLight(light, lightScale) });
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
    const { nodeMatrices, jointMatrices, weights } = pose ?? restPose;
    if (
      nodeMatrices?.length !== restPose.nodeMatrices.length ||
      jointMatrices?.length !== restPose.jointMatrices.length ||
      weights?.length !== restPose.weights.length
    ) {
      reject('drawModel: pose', 'a pose of this model', pose);
    }
    const { data, draws, lights } = pass;
    const start = data.append(jointMatrices.length / 4);
    data.floats.set(jointMatrices, start);

    const nodeMatrix = this.#matrix;
    let isDrawn = false;
    // Neighbouring parts of one skin share its box.
    let boxedSkin: SkinBounds | undefined;
    for (let index = 0; index < this.#parts.length; index++) {
      const part = this.#parts[index];
      const { mesh, deformation, skinBounds } = part;
      if (this.#hidden[part.node]) continue;
      if (deformation) {
        this.#writePose(data, part, deformation.reaches, weights, start / 4);
        const isMorphed = this.#morphReach[0] > 0;
        if (isMorphed || !skinBounds || skinBounds !== boxedSkin) this.#fitBox(part, jointMatrices);
        boxedSkin = isMorphed ? undefined : skinBounds;
      }
      // A skinned part is placed by its joints alone, as glTF says.
      if (!skinBounds) multiply(matrix, nodeMatrices, nodeMatrix, 16 * part.node);
      if (
        draws.add(
          mesh,
          part.material,
          skinBounds ? matrix : nodeMatrix,
          deformation ? this.#box : mesh.box,
          tint,
          skinBounds && isMirrored(jointMatrices, part.leadJoint),
        )
      )
        isDrawn = true;
    }
    if (!isDrawn) data.truncate(start);

    for (let index = 0; index < this.#lights.length; index++) {
      const { node, light } = this.#lights[index];
      if (this.#hidden[node]) continue;
      multiply(matrix, nodeMatrices, nodeMatrix, 16 * node);
      lights.add(light, nodeMatrix);
    }
  }

  /** Appends the part's active morphs, then the texel that its record must follow. */
  #writePose(
    data: DataTexture,
    part: Part,
    reaches: Float32Array,
    weights: Float32Array,
    jointsTexel: number,
  ): void {
    const firstMorph = data.length / 4;
    this.#morphReach[0] = 0;
    for (let target = 0; target < reaches.length; target++) {
      const weight = weights[part.weightOffset + target];
      if (!weight) continue;
      const at = data.append(1);
      data.floats[at] = target;
      data.floats[at + 1] = weight;
      this.#morphReach[0] += Math.abs(weight) * reaches[target];
    }
    const at = data.append(1);
    data.floats[at + FIRST_JOINT] = jointsTexel + 3 * part.jointOffset;
    data.floats[at + FIRST_MORPH] = firstMorph;
    data.floats[at + MORPH_COUNT] = at / 4 - firstMorph;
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
      for (const primitive of source.mesh?.primitives ?? []) {
        const skin = isSkinned(source, primitive) ? source.skin : null;
        const shared = skin ? skinnedParts : rigidParts;
        const twin = shared.get(primitive);
        const material = this.#materials.get(primitive.material);
        const isDeformed = skin || primitive.targets.length > 0;
        const deformation =
          twin?.deformation ?? (isDeformed ? new PrimitiveDeformation(gpu, primitive, !!skin) : undefined);
        const mesh =
          twin?.mesh ??
          new Mesh(gpu, completeMeshData(`createModel: node "${source.name}"`, primitive), deformation);
        const part: Part = {
          node,
          mesh,
          material,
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
    primitives.push(...node.mesh.primitives.filter((primitive) => isSkinned(node, primitive)));
    skinned.set(node.skin.jointOffset, primitives);
  }
  return new Map([...skinned].map(([offset, primitives]) => [offset, new SkinBounds(primitives, offset)]));
}

/**
 * Puts a loaded model's meshes, materials and images on the GPU, for `renderer.drawModel`.
 * @example
 * ```ts
 * const knight = createModel(renderer, await loadModel('knight.glb'));
 * ```
 */
export function createModel(renderer: Renderer, model: ModelSource, options?: ModelOptions): GpuModel {
  const gpu = gpuOf('createModel', renderer);
  if (!model?.nodes || !model.restPose) reject('createModel: model', 'a model from loadModel', model);
  const { lightScale } = withDefaults('createModel', { lightScale: 1 }, options);
  checkNotNegative('createModel: lightScale', lightScale);
  return new GpuModel(gpu, model, lightScale);
}
