import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encodeToKTX2 } from 'ktx2-encoder';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { PNG } from 'pngjs';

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

/** A PNG as KTX2, by the real encoder. */
export async function ktx2(image, options = {}) {
  const imageDecoder = async () => PNG.sync.read(image);
  return Buffer.from(
    await encodeToKTX2(image, { isUASTC: true, generateMipmap: true, imageDecoder, ...options }),
  );
}

export function unpackGlb(glb) {
  const end = 20 + glb.readUInt32LE(12);
  return { json: JSON.parse(glb.subarray(20, end)), binary: Buffer.from(glb.subarray(end + 8)) };
}
