import type { WorldCore } from '../dynamics/world-core.js';
import {
  HIT_FRACTION,
  HIT_NORMAL,
  HIT_POINT,
  HIT_SLOT,
  NOTHING,
  ON_FACE,
  QUERY_HALF_HEIGHT,
  QUERY_HIT,
  QUERY_MOTION,
  QUERY_POSITION,
  QUERY_RADIUS,
  QUERY_REACH,
  QUERY_ROTATION,
  QUERY_SKIN,
  QUERY_SLOPE_COSINE,
} from '../geometry/query-layout.js';
import { NONE, SENSOR } from '../storage/body-layout.js';
import { Call } from '../storage/kernel.generated.js';
import { Vector } from '../storage/vector.js';
import { type Capsule, SKIN } from './capsule.js';

/** Where the capsule meets a body. */
export class Touch {
  slot = NONE;
  /** From the body to the capsule. */
  readonly normal = new Vector();
  readonly point = new Vector();
  /** Of a sweep: how much of the motion was free. */
  fraction = 0;
  /** Of an overlap. */
  depth = 0;
  /** False on an edge, a corner or a curve. */
  onFace = false;

  copy(other: Touch): void {
    this.slot = other.slot;
    this.normal.copy(other.normal);
    this.point.copy(other.point);
    this.onFace = other.onFace;
  }
}

/** The bodies near a character, and the sweeps and overlaps of its capsule among them. */
export class Surroundings {
  /** How far beyond the capsule to gather. */
  range = 0.5;
  /** Whether `gather` found a body that can move into the character and will not give way. */
  hasKinematic = false;
  /** A body that sweeps pass through. */
  ignored = NONE;
  /** Whether sweeps are of the capsule's centre alone, and pass through what the capsule starts inside. */
  ignoresOverlaps = false;
  declare capsule: Capsule;
  readonly #core: WorldCore;

  constructor(core: WorldCore) {
    this.#core = core;
  }

  /** Lists the bodies that the character in `slot` can meet near `position`, for the calls below. It can hide a flag and a type. */
  gather(slot: number, position: Vector, hiddenFlag = 0, hiddenType = NONE): void {
    const { broadPhase, home } = this.#core;
    this.#place(position)[QUERY_REACH] = this.range;
    this.hasKinematic =
      home.kernel.calls[Call.gatherNeighbours](
        broadPhase.enter(),
        broadPhase.query.address,
        slot,
        hiddenFlag | SENSOR,
        hiddenType,
      ) !== 0;
    home.catchUp();
  }

  /** Whether the capsule meets anything on its way from `from` along `motion`. */
  sweep(from: Vector, motion: Vector, out: Touch): boolean {
    if (Math.abs(motion.x) + Math.abs(motion.y) + Math.abs(motion.z) < 1e-12) return false;
    const { broadPhase, home } = this.#core;
    const { query } = broadPhase;
    motion.write(this.#place(from), QUERY_MOTION);
    const found = home.kernel.calls[Call.sweepCapsule](
      broadPhase.enter(),
      query.address,
      this.ignored,
      +this.ignoresOverlaps,
    );
    out.fraction = query.doubles[QUERY_HIT + HIT_FRACTION];
    return this.#keep(found, out);
  }

  /** Finds the deepest overlap of the capsule at `position`, if there is one. */
  deepestOverlap(position: Vector, out: Touch): boolean {
    const { broadPhase, home } = this.#core;
    const { query } = broadPhase;
    const doubles = this.#place(position);
    doubles[QUERY_MOTION] = doubles[QUERY_MOTION + 1] = doubles[QUERY_MOTION + 2] = 0;
    const found = home.kernel.calls[Call.overlapCapsule](broadPhase.enter(), query.address);
    out.depth = query.doubles[QUERY_HIT + HIT_FRACTION];
    return this.#keep(found, out);
  }

  /** Writes the capsule, upright, to the query's record. */
  #place(position: Vector): Float64Array {
    const { doubles } = this.#core.broadPhase.query;
    position.write(doubles, QUERY_POSITION);
    doubles[QUERY_ROTATION] = doubles[QUERY_ROTATION + 1] = doubles[QUERY_ROTATION + 2] = 0;
    doubles[QUERY_ROTATION + 3] = 1;
    doubles[QUERY_RADIUS] = this.capsule.radius;
    doubles[QUERY_HALF_HEIGHT] = this.capsule.halfHeight;
    doubles[QUERY_SKIN] = SKIN;
    doubles[QUERY_SLOPE_COSINE] = this.capsule.slopeCosine;
    return doubles;
  }

  #keep(found: number, out: Touch): boolean {
    out.slot = NONE;
    if (found === NOTHING) return false;
    const { doubles } = this.#core.broadPhase.query;
    out.slot = doubles[QUERY_HIT + HIT_SLOT] | 0;
    out.onFace = found === ON_FACE;
    out.normal.read(doubles, QUERY_HIT + HIT_NORMAL);
    out.point.read(doubles, QUERY_HIT + HIT_POINT);
    return true;
  }
}
