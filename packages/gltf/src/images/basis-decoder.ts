// A chunk of its own, with the WebAssembly inlined, as for Draco.
import createModule from './basis.generated.cjs';
import gzipped from './basis.generated.gz.wasm';

/** A file in the transcoder's memory, which stays there until `delete`. */
export interface BasisFile {
  getDFDColorModel(): number;
  startTranscoding(): number;
  getImageTranscodedSizeInBytes(level: number, layer: number, face: number, format: number): number;
  transcodeImage(
    out: Uint8Array,
    level: number,
    layer: number,
    face: number,
    format: number,
    alphaOnly: number,
    channel0: number,
    channel1: number,
  ): number;
  close(): void;
  delete(): void;
}

export interface Basis {
  initializeBasis(): void;
  KTX2File: new (bytes: Uint8Array) => BasisFile;
}

let started: Promise<Basis> | undefined;

export function startBasis(): Promise<Basis> {
  started ??= start();
  return started;
}

async function start(): Promise<Basis> {
  const inflated = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  const basis = (await createModule({ wasmBinary: await new Response(inflated).arrayBuffer() })) as Basis;
  basis.initializeBasis();
  return basis;
}
