import { layersMeet } from '../dynamics/contacts/filter.js';
import type { WorldCore } from '../dynamics/world-core.js';
import { advance, advanceConvex, TOUCH } from '../geometry/collision/advance.js';
import { gap, measureGap } from '../geometry/collision/gap.js';
import { Path } from '../geometry/collision/path.js';
import { Pose } from '../geometry/collision/pose.js';
import { Vector } from '../geometry/collision/vector.js';
import { Convex, SEGMENT } from '../shapes/convex.js';
import type { Piece, PieceVisitor, Shape } from '../shapes/shape.js';
import { CHARACTER, DYNAMIC, KINEMATIC, MOTION_STRIDE, NONE, SENSOR } from '../storage/body-layout.js';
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

class Neighbour {
  slot = NONE;
  isDynamic = false;
  readonly pose = new Pose();
  readonly bounds = new Float64Array(6);
  shape: Shape | null = null;
}

/** A dynamic body may press this far into the capsule before it moves it. The solver pushes the body out instead. */
const DYNAMIC_SLACK = 0.02;

/** Which bodies to gather: 'bodies' leaves out characters, and 'fixed bodies' dynamic ones too. */
type Company = 'all' | 'bodies' | 'fixed bodies';

/** The bodies near a character, and the sweeps and overlaps of its capsule among them. */
export class Surroundings {
  /** How far beyond the capsule to gather. */
  reach = 0.5;
  /** Whether `gather` found a body that can move into the character and will not give way. */
  hasKinematic = false;
  /** A body that sweeps pass through. */
  ignored = NONE;
  /** Whether sweeps are of the capsule's centre alone, and pass through what the capsule starts inside. */
  ignoresOverlaps = false;

  private readonly neighbours: Neighbour[] = [];
  private count = 0;
  private current = new Neighbour();
  private result = new Touch();
  private readonly best = { closing: 0.5, tie: 0.5, graze: 0.5 };
  private readonly region = new Float64Array(6);
  private readonly path = new Path();
  private readonly segment = new Convex(SEGMENT);
  private readonly visitSweep: PieceVisitor = (piece) => this.sweepPiece(piece);
  private readonly visitOverlap: PieceVisitor = (piece) => this.overlapPiece(piece);

  constructor(
    private readonly core: WorldCore,
    public capsule: Capsule,
  ) {}

  /** Lists the bodies that the character in `slot` can meet near `position`, for the calls below. */
  gather(slot: number, position: Vector, company: Company): void {
    const { core } = this;
    const { bodies, broadPhase } = core;
    const across = this.capsule.radius + this.reach;
    const upright = across + this.capsule.halfHeight;
    this.region[0] = position.x - across;
    this.region[1] = position.y - upright;
    this.region[2] = position.z - across;
    this.region[3] = position.x + across;
    this.region[4] = position.y + upright;
    this.region[5] = position.z + across;
    const found = broadPhase.overlap(this.region);
    this.disperse();
    this.hasKinematic = false;
    for (let i = 0; i < found; i++) {
      const other = broadPhase.found[i];
      const flags = bodies.flags(other);
      if (other === slot || flags & (company === 'all' ? SENSOR : SENSOR | CHARACTER)) continue;
      if (!layersMeet(core, slot, other) || (company === 'fixed bodies' && bodies.type(other) === DYNAMIC))
        continue;
      const shape = bodies.shapes[other];
      if (this.count === this.neighbours.length) this.neighbours.push(new Neighbour());
      const neighbour = this.neighbours[this.count];
      neighbour.pose.read(bodies.motion.data, other * MOTION_STRIDE);
      // The broad phase's boxes depend on history, so only these exact ones may decide.
      shape.worldBounds(neighbour.pose, neighbour.bounds);
      if (!this.meetsRegion(neighbour.bounds)) continue;
      neighbour.slot = other;
      neighbour.shape = shape;
      neighbour.isDynamic = bodies.type(other) === DYNAMIC;
      if (bodies.type(other) === KINEMATIC && !(flags & CHARACTER)) this.hasKinematic = true;
      this.count++;
    }
  }

  /** Lets go of what was gathered, which would otherwise keep a level's meshes in memory. */
  disperse(): void {
    while (this.count > 0) this.neighbours[--this.count].shape = null;
  }

  private meetsRegion(bounds: Float64Array): boolean {
    return (
      bounds[0] <= this.region[3] &&
      bounds[3] >= this.region[0] &&
      bounds[2] <= this.region[5] &&
      bounds[5] >= this.region[2] &&
      bounds[1] <= this.region[4] &&
      bounds[4] >= this.region[1]
    );
  }

  /** Whether the capsule meets anything on its way from `from` along `motion`. */
  sweep(from: Vector, motion: Vector, out: Touch): boolean {
    const length = Math.abs(motion.x) + Math.abs(motion.y) + Math.abs(motion.z);
    if (length < 1e-12) return false;
    this.best.tie = (4 * TOUCH) / length;
    this.best.graze = length * Math.sqrt((4 * TOUCH) / this.capsule.radius);
    out.fraction = 1;
    this.path.motion.copy(motion);
    return this.search(from, out, this.visitSweep, this.ignored);
  }

  /** Finds the deepest overlap of the capsule at `position`, if there is one. */
  deepestOverlap(position: Vector, out: Touch): boolean {
    out.depth = 10 * TOUCH;
    this.path.motion.set(0, 0, 0);
    return this.search(position, out, this.visitOverlap, NONE);
  }

  private search(from: Vector, out: Touch, visit: PieceVisitor, ignored: number): boolean {
    const { extent, motion } = this.path;
    this.path.centre.copy(from);
    this.path.fraction = 1;
    extent.x = extent.z = this.capsule.radius + TOUCH;
    extent.y = extent.x + this.capsule.halfHeight;
    this.region[0] = from.x - extent.x + Math.min(motion.x, 0);
    this.region[1] = from.y - extent.y + Math.min(motion.y, 0);
    this.region[2] = from.z - extent.z + Math.min(motion.z, 0);
    this.region[3] = from.x + extent.x + Math.max(motion.x, 0);
    this.region[4] = from.y + extent.y + Math.max(motion.y, 0);
    this.region[5] = from.z + extent.z + Math.max(motion.z, 0);
    this.result = out;
    out.slot = NONE;
    for (let i = 0; i < this.count; i++) {
      this.current = this.neighbours[i];
      if (this.current.slot !== ignored && this.meetsRegion(this.current.bounds))
        this.current.shape?.visitPieces(this.current.pose, this.path, visit, -1);
    }
    return out.slot !== NONE;
  }

  private placeSegment(pose: Pose): void {
    const { vertices, centre } = this.segment;
    const { halfHeight } = this.capsule;
    pose.untransform(centre.copy(this.path.centre));
    vertices[0] = centre.x - halfHeight * pose.xy;
    vertices[1] = centre.y - halfHeight * pose.yy;
    vertices[2] = centre.z - halfHeight * pose.zy;
    vertices[3] = centre.x + halfHeight * pose.xy;
    vertices[4] = centre.y + halfHeight * pose.yy;
    vertices[5] = centre.z + halfHeight * pose.zy;
    this.segment.radius = this.capsule.radius;
  }

  private sweepPiece(piece: Piece): void {
    const { normal } = gap;
    const { motion } = advance;
    this.placeSegment(piece.pose);
    if (this.ignoresOverlaps) {
      measureGap(this.segment, piece.convex);
      if (gap.distance < -SKIN) return;
      for (let at = 0; at < 6; at += 3) this.segment.centre.write(this.segment.vertices, at);
      this.segment.radius = SKIN;
    }
    piece.pose.unrotate(motion.copy(this.path.motion));
    advance.fraction = this.path.fraction;
    if (!advanceConvex(this.segment, piece.convex)) return;
    // Of touches at one moment, the most head-on wins: the floor, not the slope beside it.
    const closing = -(normal.x * motion.x + normal.y * motion.y + normal.z * motion.z);
    // Gliding along a surface, it comes within a hair of the edge of each next tile or triangle.
    if (advance.fraction > 0 && closing < this.best.graze && !piece.convex.hasFaceNormal(normal)) return;
    const isTie = this.result.slot !== NONE && advance.fraction > this.result.fraction - this.best.tie;
    this.result.fraction = Math.min(this.result.fraction, advance.fraction);
    this.path.fraction = Math.min(1, this.result.fraction + this.best.tie);
    if (isTie && closing <= this.best.closing) return;
    this.best.closing = closing;
    this.keep(piece);
  }

  private overlapPiece(piece: Piece): void {
    this.placeSegment(piece.pose);
    measureGap(this.segment, piece.convex);
    if (-gap.distance <= this.result.depth) return;
    const { pose } = piece;
    const up = gap.normal.x * pose.xy + gap.normal.y * pose.yy + gap.normal.z * pose.zy;
    const depth =
      -gap.distance - (this.current.isDynamic && up < this.capsule.slopeCosine ? DYNAMIC_SLACK : 0);
    if (depth <= this.result.depth) return;
    this.result.depth = depth;
    this.keep(piece);
  }

  private keep({ convex, pose }: Piece): void {
    this.result.slot = this.current.slot;
    this.result.onFace = convex.hasFaceNormal(gap.normal);
    pose.rotate(this.result.normal.copy(gap.normal));
    pose.transform(this.result.point.copy(gap.point));
  }
}
