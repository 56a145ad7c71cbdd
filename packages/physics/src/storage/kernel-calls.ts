/** What kernel/index.ts exports. A `world` is the address of a world's record, from `Residence.enter`. */
export interface KernelCalls {
  readonly memory: WebAssembly.Memory;
  heapBase(): number;
  allocate(bytes: number): number;

  // Geometry

  // Dynamics
  aimKinematicBodies(world: number): void;
  solveWorld(world: number): void;
  measureJoint(world: number, index: number): number;
}
