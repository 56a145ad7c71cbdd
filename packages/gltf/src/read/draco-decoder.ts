// The build inlines the WebAssembly, and hides `process` and `require` from the wrapper so that it
// never looks for a file: one chunk then serves Node, bundlers and import maps alike.
import type { PlatformIO } from '@gltf-transform/core';
// This package does not tree-shake, so only this chunk imports it.
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import wasmBinary from 'draco3dgltf/draco_decoder_gltf.wasm';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

let decoder: Promise<unknown> | undefined;

export async function installDraco(io: PlatformIO): Promise<void> {
  decoder ??= createDecoderModule({ wasmBinary });
  io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ 'draco3d.decoder': await decoder });
}
