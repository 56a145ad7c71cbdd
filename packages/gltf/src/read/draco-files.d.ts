declare module 'draco3dgltf/draco_decoder_gltf.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoderModule(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}
