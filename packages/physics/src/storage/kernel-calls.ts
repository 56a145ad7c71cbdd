/** What kernel/index.ts exports. A `world` is the address of a world's record, from `Residence.enter`. */
export interface KernelCalls {
  readonly memory: WebAssembly.Memory;
  heapBase(): number;
  allocate(bytes: number): number;

  // Geometry

  // Dynamics
  prepare(): void;
  integrateVelocities(): void;
  warmStart(): void;
  solve(): void;
  integratePositions(): void;
  relax(): number;
  settle(): number;
  finish(): void;
}
