import { MeshoptDecoder } from 'meshoptimizer/decoder';

export async function createDecoder(): Promise<unknown> {
  if (!MeshoptDecoder.supported) throw new Error('there is no WebAssembly here');
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}
