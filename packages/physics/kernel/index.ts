// The hot stages of physics, in AssemblyScript. `build-kernel.js` compiles them to WebAssembly SIMD.
export { finish } from './dynamics/finish';
export { integratePositions, integrateVelocities } from './dynamics/integrate';
export { prepare } from './dynamics/prepare';
export { relax, settle, solve, warmStart } from './dynamics/solve';
export { allocate, heapBase } from './storage/memory';
