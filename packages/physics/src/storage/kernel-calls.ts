/** What kernel/index.ts exports. A `world` is the address of a world's record, from `Residence.enter`. */
export interface KernelCalls {
  readonly memory: WebAssembly.Memory;
  heapBase(): number;
  allocate(bytes: number): number;
  temporary(bytes: number): number;
  roughCosine(angle: number): number;

  // Geometry. A `query` is the address of its record, and a `shape` that of a packed one. Flags are 0 or 1.
  indexShape(shape: number): number;
  placeStale(world: number): void;
  setGround(world: number, slot: number, ground: number): void;
  findContacts(world: number, first: number, mayShove: number): number;
  finishMoves(world: number): void;
  queryRecord(): number;
  cast(world: number, query: number, shape: number, findsAll: number): number;
  overlap(world: number, query: number, shape: number): number;
  findNear(world: number, slot: number): number;
  findTouches(world: number, query: number, hasSensors: number): number;
  gatherNeighbours(
    world: number,
    query: number,
    slot: number,
    hiddenFlags: number,
    hiddenType: number,
  ): number;
  sweepCapsule(world: number, query: number, ignored: number, byCentre: number): number;
  overlapCapsule(world: number, query: number): number;

  // Dynamics
  aimKinematicBodies(world: number): void;
  weighBody(flags: number): void;
  solveWorld(world: number): void;
  measureJoint(world: number, index: number): number;
}
