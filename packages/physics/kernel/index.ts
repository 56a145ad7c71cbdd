// The contact solver's inner loops, in AssemblyScript. `build-kernel.js` compiles them to WebAssembly SIMD.
export { finish } from './finish';
export { integratePositions, integrateVelocities } from './integrate';
export { prepare } from './prepare';
export { relax, settle, solve, warmStart } from './solve';
