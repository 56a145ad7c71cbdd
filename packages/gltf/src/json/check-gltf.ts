// glTF-Transform trusts its input: a bad index becomes a silent gap, and a bad range reads other data.
import { Accessor, type GLTF } from '@gltf-transform/core';
import { listLayerProperties } from './material-layers.js';
import {
  DRACO,
  extensionOf,
  INSTANCING,
  LIGHTS,
  listTextureSlots,
  listVariantMappings,
  listVariants,
  MESHOPT,
} from './tidy-gltf.js';

interface ByteRange {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
}

export function damaged(fault: string): never {
  throw new Error(`the file is damaged: ${fault}`);
}

function lookUp<T>(list: readonly T[] | undefined, index: number | undefined, path: string): T {
  const item = Number.isInteger(index) ? list?.[index as number] : undefined;
  return (
    item ??
    damaged(`${path} is ${JSON.stringify(index)}, which is not among the ${list?.length ?? 0} that it has`)
  );
}

function checkOptional(list: readonly unknown[] | undefined, index: number | undefined, path: string): void {
  if (index !== undefined) lookUp(list, index, path);
}

function whole(value: number, path: string): number {
  return Number.isInteger(value) && value >= 0
    ? value
    : damaged(`${path} must be a whole number, got ${JSON.stringify(value)}`);
}

function checkNumbers(
  values: readonly (number | undefined)[] | undefined,
  length: number,
  path: string,
): void {
  if (values === undefined || (values?.length === length && values.every(Number.isFinite))) return;
  damaged(`${path} must be ${length} numbers, got ${JSON.stringify(values)}`);
}

export function checkGltf(json: GLTF.IGLTF): void {
  checkBytes(json);
  checkMaterials(json);
  checkMeshes(json);
  checkNodes(json);
  json.animations?.forEach(({ samplers, channels }, index) => {
    channels?.forEach((channel, i) => {
      const path = `animations[${index}].channels[${i}]`;
      const sampler = lookUp(samplers, channel.sampler, `${path}.sampler`);
      checkOptional(json.nodes, channel.target.node, `${path}.target.node`);
      lookUp(json.accessors, sampler.input, `the input of ${path}`);
      lookUp(json.accessors, sampler.output, `the output of ${path}`);
    });
  });
}

function checkBytes({ buffers, bufferViews, accessors }: GLTF.IGLTF): void {
  const checkRange = ({ buffer, byteOffset = 0, byteLength }: ByteRange, path: string): void => {
    const size = whole(lookUp(buffers, buffer, `${path}.buffer`).byteLength, `buffers[${buffer}].byteLength`);
    const end = whole(byteOffset, `${path}.byteOffset`) + whole(byteLength, `${path}.byteLength`);
    if (end > size) damaged(`${path} ends at byte ${end} of a buffer of ${size}`);
  };
  bufferViews?.forEach((view, index) => {
    const path = `bufferViews[${index}]`;
    checkRange(view, path);
    const packed = extensionOf<ByteRange & { count: number; byteStride: number }>(view, MESHOPT);
    if (!packed) return;
    checkRange(packed, `${path}.${MESHOPT}`);
    const unpackedBytes = whole(packed.count * packed.byteStride, `${path}'s decoded size`);
    if (unpackedBytes < view.byteLength)
      damaged(`${path} decodes to ${unpackedBytes} of ${view.byteLength} bytes`);
  });

  type Elements = { bufferView?: number; byteOffset?: number };
  const checkElements = (
    { bufferView, byteOffset = 0 }: Elements,
    count: number,
    size: number,
    path: string,
  ): void => {
    const view = lookUp(bufferViews, bufferView, `${path}.bufferView`);
    // Some exporters write a stride of 0 for "tightly packed".
    view.byteStride ||= undefined;
    const stride = whole(view.byteStride ?? size, `bufferViews[${bufferView}].byteStride`);
    const end = whole(byteOffset, `${path}.byteOffset`) + stride * (count - 1) + size;
    if (stride < size) damaged(`${path} has elements of ${size} bytes, ${stride} apart`);
    if (end > view.byteLength) damaged(`${path} ends at byte ${end} of a buffer view of ${view.byteLength}`);
  };
  const types = Object.values(Accessor.Type);
  const componentTypes = Object.values(Accessor.ComponentType);
  accessors?.forEach((accessor, index) => {
    const path = `accessors[${index}]`;
    const count = whole(accessor.count, `${path}.count`);
    if (!types.includes(accessor.type))
      damaged(`${path}.type is ${JSON.stringify(accessor.type)}, and must be SCALAR, VEC2 or the like`);
    if (!componentTypes.includes(accessor.componentType))
      damaged(`${path}.componentType is ${JSON.stringify(accessor.componentType)}, which glTF does not have`);
    const size = Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
    if (accessor.bufferView !== undefined) checkElements(accessor, count, size, path);
    if (!accessor.sparse) return;
    const { indices, values } = accessor.sparse;
    const changes = whole(accessor.sparse.count, `${path}.sparse.count`);
    checkElements(
      indices,
      changes,
      Accessor.getComponentSize(indices.componentType),
      `${path}.sparse.indices`,
    );
    checkElements(values, changes, size, `${path}.sparse.values`);
  });
}

function checkMaterials(json: GLTF.IGLTF): void {
  json.materials?.forEach(({ emissiveFactor, alphaCutoff = 0, pbrMetallicRoughness = {} }, index) => {
    const { baseColorFactor, metallicFactor = 0, roughnessFactor = 0 } = pbrMetallicRoughness;
    const path = `materials[${index}]`;
    checkNumbers(baseColorFactor, 4, `${path}.baseColorFactor`);
    checkNumbers(emissiveFactor, 3, `${path}.emissiveFactor`);
    checkNumbers(
      [metallicFactor, roughnessFactor, alphaCutoff],
      3,
      `${path}'s metallic, roughness and cutoff`,
    );
  });
  json.materials?.forEach((material, index) => {
    for (const { path, property, value } of listLayerProperties(material)) {
      const [, kind] = property;
      if (value === undefined || kind === 'texture') continue;
      if (kind === 'color' || kind === 'tint')
        checkNumbers(value as number[], 3, `materials[${index}].${path}`);
      else if (typeof value !== 'number')
        damaged(`materials[${index}].${path} must be a number, got ${JSON.stringify(value)}`);
    }
  });
  for (const { path, info } of listTextureSlots(json)) {
    const { source, sampler } = lookUp(json.textures, info.index, `${path}.index`);
    lookUp(json.images, source, `textures[${info.index}].source`);
    checkOptional(json.samplers, sampler, `textures[${info.index}].sampler`);
  }
  json.images?.forEach((image, index) => {
    checkOptional(json.bufferViews, image.bufferView, `images[${index}].bufferView`);
  });
}

function checkMeshes(json: GLTF.IGLTF): void {
  const { meshes, accessors, materials, bufferViews } = json;
  meshes?.forEach((mesh, index) => {
    mesh.primitives?.forEach((primitive, i) => {
      const path = `meshes[${index}].primitives[${i}]`;
      checkOptional(accessors, primitive.indices, `${path}.indices`);
      checkOptional(materials, primitive.material, `${path}.material`);
      for (const { material, variants } of listVariantMappings(primitive)) {
        lookUp(materials, material, `the material of a variant of ${path}`);
        for (const variant of variants) lookUp(listVariants(json), variant, `a variant of ${path}`);
      }
      checkOptional(
        bufferViews,
        extensionOf<{ bufferView: number }>(primitive, DRACO)?.bufferView,
        `${path}.${DRACO}`,
      );
      for (const attributes of [primitive.attributes ?? {}, ...(primitive.targets ?? [])]) {
        for (const [name, accessor] of Object.entries(attributes))
          lookUp(accessors, accessor, `${path}.${name}`);
      }
    });
  });
}

function checkNodes(json: GLTF.IGLTF): void {
  const { nodes = [], accessors } = json;
  const lights = extensionOf<{ lights?: unknown[] }>(json, LIGHTS)?.lights;
  const parents = new Map<number, number>();
  nodes.forEach((node, index) => {
    const path = `nodes[${index}]`;
    checkOptional(json.meshes, node.mesh, `${path}.mesh`);
    checkOptional(json.skins, node.skin, `${path}.skin`);
    checkOptional(json.cameras, node.camera, `${path}.camera`);
    checkOptional(lights, extensionOf<{ light: number }>(node, LIGHTS)?.light, `${path}.light`);
    checkNumbers(node.translation, 3, `${path}.translation`);
    checkNumbers(node.rotation, 4, `${path}.rotation`);
    checkNumbers(node.scale, 3, `${path}.scale`);
    checkNumbers(node.matrix, 16, `${path}.matrix`);
    const instanced =
      extensionOf<{ attributes?: Record<string, number> }>(node, INSTANCING)?.attributes ?? {};
    for (const [name, accessor] of Object.entries(instanced)) lookUp(accessors, accessor, `${path}.${name}`);
    for (const child of node.children ?? []) {
      lookUp(nodes, child, `a child of ${path}`);
      if (parents.has(child))
        damaged(`nodes[${child}] is a child of both nodes[${parents.get(child)}] and ${path}`);
      parents.set(child, index);
    }
  });
  // With one parent each, a node that no root leads to is in a cycle, or below one.
  const reached = new Set([...nodes.keys()].filter((index) => !parents.has(index)));
  for (const index of reached) for (const child of nodes[index].children ?? []) reached.add(child);
  const stranded = nodes.findIndex((_, index) => !reached.has(index));
  if (stranded >= 0) damaged(`the ancestors of nodes[${stranded}] form a cycle`);

  json.skins?.forEach((skin, index) => {
    checkOptional(accessors, skin.inverseBindMatrices, `skins[${index}].inverseBindMatrices`);
    for (const joint of skin.joints) lookUp(nodes, joint, `a joint of skins[${index}]`);
  });
  checkOptional(json.scenes, json.scene, 'scene');
  json.scenes?.forEach((scene, index) => {
    for (const root of scene.nodes ?? []) lookUp(nodes, root, `a node of scenes[${index}]`);
  });
}
