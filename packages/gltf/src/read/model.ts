import type { Document, GLTF, Material, Texture } from '@gltf-transform/core';
import type { ModelImage } from '../data/material.js';
import type { ModelNode } from '../data/node.js';
import { Model } from '../model.js';
import { MATRIX_SIZE } from '../pose/layout.js';
import { Rig } from '../pose/rig.js';
import { constant, constantNode } from '../state.js';
import { readClip } from './clips.js';
import { readSurface, type Surface } from './materials.js';
import { readMesh } from './meshes.js';
import { readNodes } from './nodes.js';
import { readSkins } from './skins.js';
import { checkFinite, readExtras } from './values.js';

/** Turns glTF-Transform's graph into plain data that keeps no reference to it. */
export function readModel(document: Document, json: GLTF.IGLTF): Model {
  const root = document.getRoot();
  const accessors = root.listAccessors();

  const images = new Map<Texture, ModelImage>();
  const surfaces = new Map<Material | null, Surface>();
  const surfaceOf = (material: Material | null): Surface => {
    const surface = surfaces.get(material) ?? readSurface(material ?? document.createMaterial(), images);
    surfaces.set(material, surface);
    return surface;
  };
  root.listMaterials().forEach(surfaceOf);
  const meshes = root.listMeshes().map((mesh, index) => readMesh(mesh, index, surfaceOf));

  const { drafts, indexOf } = readNodes(json, root.listNodes(), meshes);
  const skins = readSkins(json, accessors, drafts, indexOf);
  const rig = new Rig(drafts, [...skins.values()]);
  const restPose = constant(rig.createPoseData(rig.rest.slice()), 'rest pose');
  checkFinite(restPose.nodeMatrices, 'the matrices of its nodes');

  const nodes = drafts.map(({ skinIndex, ...draft }): ModelNode => {
    const worldMatrix = restPose.nodeMatrices.subarray(
      draft.index * MATRIX_SIZE,
      (draft.index + 1) * MATRIX_SIZE,
    );
    const position = [worldMatrix[12], worldMatrix[13], worldMatrix[14]] as const;
    // A world that moved its spawn point by mistake would move it for every later world too.
    [position, draft.translation, draft.rotation, draft.scale, draft.weights, draft.children].forEach(
      Object.freeze,
    );
    return Object.freeze(
      constantNode({ ...draft, position, worldMatrix, skin: skins.get(skinIndex) ?? null }),
    );
  });
  const nodeOf = (id = -1): ModelNode | undefined => nodes[indexOf.get(id) ?? -1];

  return new Model({
    nodes,
    meshes,
    materials: [...surfaces.values()].map((surface) => surface.material),
    images: [...images.values()],
    skins: [...skins.values()],
    clips: json.animations?.map((animation, index) => readClip(animation, index, accessors, nodeOf)) ?? [],
    extras: readExtras(json.scenes?.[json.scene ?? 0]?.extras),
    restPose,
    rig,
  });
}
