import { type Document, type JSONDocument, Logger, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { DRACO, MESHOPT } from './tidy-gltf.js';

const DECODERS = [
  { extension: DRACO, key: 'draco3d.decoder', load: () => import('./draco-decoder.js') },
  { extension: MESHOPT, key: 'meshopt.decoder', load: () => import('./meshopt-decoder.js') },
];

/** Has glTF-Transform unpack the accessors, materials, meshes and extensions. */
export async function readDocument({ json, resources }: JSONDocument): Promise<Document> {
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([
      EXTMeshGPUInstancing,
      EXTMeshoptCompression,
      KHRDracoMeshCompression,
      KHRLightsPunctual,
      KHRMaterialsEmissiveStrength,
      KHRMaterialsUnlit,
      KHRTextureTransform,
    ]);
  for (const { extension, key, load } of DECODERS) {
    if (!json.extensionsUsed?.includes(extension)) continue;
    try {
      io.registerDependencies({ [key]: await (await load()).createDecoder() });
    } catch (cause) {
      throw new Error(`cannot start the WebAssembly decoder for ${extension}: ${(cause as Error).message}`, {
        cause,
      });
    }
  }
  // Clips, skins and scenes are lists of indices, and are read as such: the library's graph takes
  // long over thousands of channels, merges repeated joints, and moves nodes between scenes.
  const unlinked = { ...json, animations: [], skins: [], scenes: [], scene: undefined };
  unlinked.nodes = json.nodes?.map((node) => ({ ...node, skin: undefined, children: undefined }));
  try {
    return await io.readJSON({ json: unlinked, resources });
  } catch (cause) {
    throw new Error(`the file is damaged: ${(cause as Error).message}`, { cause });
  }
}
