import type { GLTF } from '@gltf-transform/core';
import type { ModelImage } from '../data/material.js';
import type { ModelNode } from '../data/node.js';
import type { Resources } from '../files/resources.js';
import { Model } from '../model.js';
import { poseCodec } from '../pose/pose.js';
import { MATRIX_SIZE } from '../rig/layout.js';
import { Rig } from '../rig/rig.js';
import { constant, constantNode } from '../state.js';
import { readClip } from './clips.js';
import type { Geometry } from './geometry.js';
import { readImage } from './images.js';
import { readMesh } from './meshes.js';
import { readNodes } from './nodes.js';
import { readSkins } from './skins.js';
import { Surfaces } from './surfaces.js';
import { checkFinite, readExtras } from './values.js';

/** Assembles plain data that keeps no reference to the file or to glTF-Transform's graph. */
export function readModel(json: GLTF.IGLTF, resources: Resources, geometry: Geometry): Model {
  const images = new Map<number | string | undefined, ModelImage>();
  const imageOf = (index: number): ModelImage => {
    // Some exporters list one file again for each material that shows it.
    const { bufferView, uri } = json.images?.[index] ?? {};
    const image = images.get(bufferView ?? uri) ?? readImage(json, index, resources);
    images.set(bufferView ?? uri, image);
    return image;
  };
  const surfaces = new Surfaces(json, imageOf);
  const meshes = geometry.meshes.map((mesh, index) =>
    readMesh(mesh, index, (primitive) => surfaces.of((json.meshes ?? [])[index].primitives[primitive])),
  );

  const { drafts, indexOf } = readNodes(json, geometry, meshes);
  const skins = readSkins(json, geometry, drafts, indexOf);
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

  return new Model(
    {
      nodes,
      meshes,
      materials: surfaces.materials,
      variants: surfaces.variantNames,
      images: [...images.values()],
      skins: [...skins.values()],
      clips: json.animations?.map((animation, index) => readClip(animation, index, geometry, nodeOf)) ?? [],
      extras: readExtras(json.scenes?.[json.scene ?? 0]?.extras),
      restPose,
      rig,
    },
    poseCodec,
  );
}
