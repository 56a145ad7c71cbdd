// What prepare-transcoder.js writes.
declare module '*basis.generated.gz.wasm' {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module '*basis.generated.cjs' {
  export default function createModule(options: { wasmBinary: ArrayBuffer }): Promise<unknown>;
}
