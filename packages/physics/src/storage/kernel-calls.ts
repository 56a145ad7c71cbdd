import type { Call } from './kernel.generated.js';

/** What kernel/index.ts exports. A `world` is the address of a world's record, from `Residence.enter`. */
export interface KernelCalls {
  readonly [Call.memory]: WebAssembly.Memory;
  [Call.heapBase](): number;
  [Call.allocate](bytes: number): number;
  [Call.temporary](bytes: number): number;
  [Call.roughCosine](angle: number): number;

  // Geometry. A `query` is the address of its record, and a `shape` that of a packed one. Flags are 0 or 1.
  [Call.indexShape](shape: number): number;
  [Call.placeStale](world: number): void;
  [Call.setGround](world: number, slot: number, ground: number): void;
  [Call.findContacts](world: number, first: number, mayShove: number): number;
  [Call.finishMoves](world: number): void;
  [Call.queryRecord](): number;
  [Call.cast](world: number, query: number, shape: number, findsAll: number): number;
  [Call.overlap](world: number, query: number, shape: number): number;
  [Call.findNear](world: number, slot: number): number;
  [Call.findTouches](world: number, query: number, hasSensors: number): number;
  [Call.gatherNeighbours](
    world: number,
    query: number,
    slot: number,
    hiddenFlags: number,
    hiddenType: number,
  ): number;
  [Call.sweepCapsule](world: number, query: number, ignored: number, byCentre: number): number;
  [Call.overlapCapsule](world: number, query: number): number;

  // Dynamics
  [Call.aimKinematicBodies](world: number): void;
  [Call.weighBody](flags: number): void;
  [Call.solveWorld](world: number): void;
  [Call.measureJoint](world: number, index: number): number;
}
