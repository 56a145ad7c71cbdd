// The build inlines the WebAssembly, and hides `process` and `require` from the wrapper so that it
// never looks for a file: one chunk then serves Node, bundlers and import maps alike.
import wasmBinary from 'draco3dgltf/draco_decoder_gltf.wasm';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

let decoder: Promise<unknown> | undefined;

export function createDecoder(): Promise<unknown> {
  decoder ??= createDecoderModule({ wasmBinary });
  return decoder;
}
