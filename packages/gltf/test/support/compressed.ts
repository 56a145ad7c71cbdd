import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

/** The same .glb, compressed by the real encoder. */
export async function compress(glb, method: 'draco' | 'meshopt') {
  const extension = method === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression;
  await MeshoptEncoder.ready;
  const io = new NodeIO().registerExtensions([extension]).registerDependencies({
    'draco3d.encoder': method === 'draco' && (await draco.createEncoderModule()),
    'meshopt.encoder': MeshoptEncoder,
  });
  const document = await io.readBinary(new Uint8Array(glb));
  document.createExtension(extension).setRequired(true);
  return Buffer.from(await io.writeBinary(document));
}

export function unpackGlb(glb) {
  const end = 20 + glb.readUInt32LE(12);
  return { json: JSON.parse(glb.subarray(20, end)), binary: Buffer.from(glb.subarray(end + 8)) };
}
