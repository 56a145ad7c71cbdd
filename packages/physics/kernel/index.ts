// The hot stages of physics, in AssemblyScript. `build-kernel.js` compiles them to WebAssembly SIMD.
export { aimKinematicBodies } from './dynamics/bodies/kinematic';
export { measureJoint } from './dynamics/joints/pose';
export { solveWorld } from './dynamics/solve-world';
export { allocate, heapBase } from './storage/memory';
