import type { GLTF } from '@gltf-transform/core';
import type { ModelMesh } from '../data/mesh.js';
import type { ModelCamera, ModelLight, ModelNode } from '../data/node.js';
import { damaged } from '../json/check-gltf.js';
import { extensionOf, INSTANCING, LIGHTS } from '../json/tidy-gltf.js';
import type { Geometry } from './geometry.js';
import { readTransform, type Transform } from './transform.js';
import { checkFinite, readColor, readExtras } from './values.js';

/** A node before its skin is linked and its place in the scene is known. */
export interface NodeDraft extends Omit<ModelNode, 'position' | 'worldMatrix' | 'skin' | 'children'> {
  children: number[];
  skinIndex?: number;
}

const MAX_NODES = 1_000_000;

/** The default scene in depth-first order, and the index there of each of the file's nodes. */
export function readNodes(
  json: GLTF.IGLTF,
  geometry: Geometry,
  meshes: readonly ModelMesh[],
): { drafts: NodeDraft[]; indexOf: Map<number, number> } {
  const { nodes: definitions = [], cameras = [] } = json;
  const lights = extensionOf<{ lights?: StoredLight[] }>(json, LIGHTS)?.lights;
  const parentOf = new Map(
    definitions.flatMap(({ children = [] }, i) => children.map((child) => [child, i])),
  );
  const drafts: NodeDraft[] = [];
  const indexOf = new Map<number, number>();
  let weightCount = 0;

  const add = (draft: Omit<NodeDraft, 'index' | 'children'>): number => {
    if (drafts.length === MAX_NODES) throw new Error(`it has over ${MAX_NODES} nodes, which is the limit`);
    drafts[draft.parent]?.children.push(drafts.length);
    return drafts.push({ ...draft, index: drafts.length, children: [] }) - 1;
  };

  const addTree = (root: number, isShown: boolean): void => {
    const pending = [{ id: root, parent: -1 }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { id, parent } = next;
      const definition = definitions[id];
      const mesh = isShown && definition.mesh !== undefined ? meshes[definition.mesh] : null;
      const restWeights = definition.weights ?? json.meshes?.[definition.mesh ?? -1]?.weights;
      const instancing =
        mesh && extensionOf<{ attributes?: Record<string, number> }>(definition, INSTANCING)?.attributes;
      const light = lights?.[extensionOf<{ light: number }>(definition, LIGHTS)?.light ?? -1];
      const draft = {
        name: String(definition.name ?? ''),
        parent,
        extras: readExtras(definition.extras),
        ...readTransform(definition),
        mesh,
        skinIndex: mesh && !instancing ? definition.skin : undefined,
        weights: mesh?.targetNames.map((_, i) => Number(restWeights?.[i]) || 0) ?? [],
        weightOffset: weightCount,
        light: isShown && light ? readLight(light) : null,
        camera: isShown && definition.camera !== undefined ? readCamera(cameras[definition.camera]) : null,
      };
      weightCount += draft.weights.length;
      const index = add(instancing ? { ...draft, mesh: null } : draft);
      indexOf.set(id, index);
      if (instancing) {
        readInstances(instancing, geometry, draft.name).forEach((transform, i) => {
          add({
            ...draft,
            ...transform,
            name: `${draft.name}[${i}]`,
            parent: index,
            light: null,
            camera: null,
          });
        });
      }
      for (const child of [...(definition.children ?? [])].reverse()) {
        if (!indexOf.has(child)) pending.push({ id: child, parent: index });
      }
    }
  };

  // A file with no scene is a library of nodes, and all of it is shown.
  const scene = json.scenes?.[json.scene ?? 0];
  const listed = new Set(scene ? scene.nodes : [...definitions.keys()].filter((id) => !parentOf.has(id)));
  // Some exporters list a scene's descendants too; each belongs under its parent.
  const descendants = new Set([...listed].flatMap((id) => definitions[id].children ?? []));
  for (const id of descendants) for (const child of definitions[id].children ?? []) descendants.add(child);
  for (const id of listed) if (!descendants.has(id)) addTree(id, true);

  // Others leave a skeleton out of the scene that uses it.
  for (const skin of new Set(drafts.map((draft) => draft.skinIndex))) {
    for (let id of skin === undefined ? [] : (json.skins?.[skin].joints ?? [])) {
      if (indexOf.has(id)) continue;
      while (parentOf.has(id)) id = parentOf.get(id) as number;
      addTree(id, false);
    }
  }
  return { drafts, indexOf };
}

function readInstances(
  accessors: Record<string, number | undefined>,
  { floatsOf }: Geometry,
  name: string,
): Transform[] {
  const columns = Object.entries({ TRANSLATION: 3, ROTATION: 4, SCALE: 3 }).map(([semantic, size]) => {
    const accessor = accessors[semantic];
    return {
      size,
      values:
        accessor === undefined ? undefined : checkFinite(floatsOf(accessor), `the instances of "${name}"`),
    };
  });
  const counts = new Set(columns.flatMap(({ size, values }) => (values ? values.length / size : [])));
  const [count = 1] = counts;
  if (counts.size > 1 || !Number.isInteger(count))
    damaged(`the transforms of the instances of "${name}" differ in number`);
  if (count > MAX_NODES) throw new Error(`"${name}" has ${count} instances, and the limit is ${MAX_NODES}`);
  return Array.from({ length: count }, (_, i) => {
    const [translation, rotation, scale] = columns.map(
      ({ size, values }) => values && [...values.subarray(i * size, (i + 1) * size)],
    );
    return readTransform({ translation, rotation, scale });
  });
}

interface StoredLight {
  type: ModelLight['type'];
  color?: number[];
  intensity?: number;
  range?: number;
  spot?: { innerConeAngle?: number; outerConeAngle?: number };
}

function readLight({ type, color = [1, 1, 1], intensity = 1, range, spot = {} }: StoredLight): ModelLight {
  const { innerConeAngle = 0, outerConeAngle = Math.PI / 4 } = spot;
  if (!['point', 'spot', 'directional'].includes(type)) damaged(`a light has the type ${type}`);
  return {
    type,
    color: readColor(color),
    intensity,
    range: range || Infinity,
    innerConeAngle,
    outerConeAngle,
  };
}

function readCamera({ perspective, orthographic }: GLTF.ICamera): ModelCamera {
  const { znear = 0, zfar = Infinity } = perspective ?? orthographic ?? {};
  return {
    type: perspective ? 'perspective' : 'orthographic',
    fovYDeg: ((perspective?.yfov ?? 0) * 180) / Math.PI,
    height: 2 * (orthographic?.ymag ?? 0),
    near: znear,
    far: zfar,
  };
}
