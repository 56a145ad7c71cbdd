// The hot stages of physics, in AssemblyScript. build/build-kernel.ts compiles them to WebAssembly SIMD.

export { setGround } from './broad-phase/filter';
export { placeStale } from './broad-phase/proxy';
export { aimKinematicBodies } from './dynamics/bodies/kinematic';
export { weighBody } from './dynamics/bodies/mobility';
export { measureJoint } from './dynamics/joints/pose';
export { solveWorld } from './dynamics/solve-world';
export { finishMoves } from './narrow-phase/continuous';
export { findContacts } from './narrow-phase/find-contacts';
export { gatherNeighbours, overlapCapsule, sweepCapsule } from './queries/capsule';
export { cast, findNear, overlap } from './queries/casts';
export { collideBodies, measureBodies } from './queries/inspect';
export { queryRecord } from './queries/query';
export { findTouches } from './queries/touches';
export { indexShape } from './shapes/index-shape';
export { allocate, heapBase, temporary } from './storage/memory';
export { roughCosine } from './storage/pose';
