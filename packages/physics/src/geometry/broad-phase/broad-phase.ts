import type { BodyTable } from '../../dynamics/body-table.js';
import {
  ANGULAR_VELOCITY,
  MOTION_STRIDE,
  OUTER_RADIUS,
  PROPERTY_STRIDE,
  REMOVED,
  STATIC,
  TURNING_REACH,
  VELOCITY,
} from '../../storage/body-layout.js';
import { CONTACT_MARGIN, MAX_EXTRA_MARGIN } from '../../storage/contact-layout.js';
import { withRoom } from '../../storage/growth.js';
import { IntList } from '../../storage/int-list.js';
import { PAGE_ROWS } from '../../storage/memory-layout.js';
import { Pose } from '../collision/pose.js';
import { AabbTree, type SweepVisitor } from './aabb-tree.js';
import { Neighbours } from './neighbours.js';
import { BOX_STRIDE, HEADING_STRIDE, HEADING_SWING, HEADING_TRAVEL, MAX } from './tree-layout.js';

/** A moving body's box in the tree is this much larger than it needs, in outer radii, so that it seldom changes. */
const FAT_MARGIN = 0.25;
/** And it reaches this many steps ahead. */
const STEPS_AHEAD = 4;

// Values of `homes`.
const NO_TREE = 0;
const STATIC_TREE = 1;
const MOVING_TREE = 2;

// Values of `staleness`. A LISTED slot is up to date, but still in the `stale` list.
const FRESH = 0;
const STALE = 1;
const LISTED = 2;

/**
 * Finds the bodies that are near each other. None of it is in a snapshot, and its trees and neighbours
 * depend on history: only what is filtered by `bounds`, and then sorted, may steer a result.
 */
export class BroadPhase {
  /** Each slot's bounds with half the contact margin. During a step, an awake body's cover its way ahead. */
  bounds = new Float64Array(0);
  /** During a step: where each body is going. The layout is in tree-layout.ts. */
  headings = new Float64Array(0);

  /** Two static bodies are never neighbours. */
  private readonly neighbours = new Neighbours();
  private readonly staticTree = new AabbTree();
  private readonly movingTree = new AabbTree();
  private homes = new Uint8Array(0);
  private leaves = new Int32Array(0);
  private staleness = new Uint8Array(0);
  private readonly stale = new IntList();
  private readonly results = new IntList();
  private readonly candidates = new IntList();
  private readonly pose = new Pose();
  private readonly box = new Float64Array(BOX_STRIDE);

  constructor(private readonly bodies: BodyTable) {}

  /** The slots that the last `overlap` or `near` found, ascending. */
  get found(): Int32Array {
    return this.results.values;
  }

  /** Counts the bodies whose `bounds` overlap `box`. */
  overlap(box: Float64Array): number {
    this.sync();
    this.results.count = 0;
    this.staticTree.overlap(box, this.results);
    this.movingTree.overlap(box, this.results);
    return this.sift(box);
  }

  /** The same for static bodies alone, which need no `sync` in the middle of a step. */
  overlapStatic(box: Float64Array): number {
    this.results.count = 0;
    this.staticTree.overlap(box, this.results);
    return this.sift(box);
  }

  /** Visits the bodies whose fat boxes a moving box crosses. The layout of `path` is in tree-layout.ts. */
  sweep(path: Float64Array, visitor: SweepVisitor): void {
    this.sync();
    this.staticTree.sweep(path, visitor);
    this.movingTree.sweep(path, visitor);
  }

  /** Counts the bodies whose `bounds` overlap those of `slot`, but for any marked in `skipped`. Call `sync` first. */
  near(slot: number, skipped: Uint8Array | null = null): number {
    const { neighbours, results, bounds } = this;
    const { pool } = neighbours;
    const start = neighbours.start(slot);
    const end = neighbours.end(slot);
    if (end - start > results.values.length) results.values = withRoom(results.values, end - start);
    const { values } = results;
    let count = 0;
    for (let i = start; i < end; i++) {
      const other = pool[i];
      if (skipped !== null && skipped[other] !== 0) continue;
      values[count] = other;
      count += overlaps(bounds, other * BOX_STRIDE, bounds, slot * BOX_STRIDE);
    }
    return count;
  }

  /** Notes that a slot's body has come, gone or moved. */
  invalidate(slot: number): void {
    if (slot >= this.homes.length) this.grow(slot + 1);
    if (this.staleness[slot] === FRESH) this.stale.push(slot);
    this.staleness[slot] = STALE;
  }

  pageRestored(firstSlot: number): void {
    for (let slot = firstSlot; slot < firstSlot + PAGE_ROWS; slot++) this.invalidate(slot);
  }

  /** Catches up with everything that was invalidated. */
  sync(): void {
    const { stale, staleness } = this;
    for (let i = 0; i < stale.count; i++) {
      const slot = stale.values[i];
      if (staleness[slot] === STALE) this.updateAtRest(slot);
      staleness[slot] = FRESH;
    }
    stale.count = 0;
  }

  /** Stretches an awake body's bounds over the coming step. Call `sync` after the last. */
  predict(slot: number, step: { readonly dt: number }): void {
    const { bounds, box, headings } = this;
    const { dt } = step;
    const motion = this.bodies.motion.data;
    const row = slot * MOTION_STRIDE;
    const wx = motion[row + ANGULAR_VELOCITY];
    const wy = motion[row + ANGULAR_VELOCITY + 1];
    const wz = motion[row + ANGULAR_VELOCITY + 2];
    const reach = this.bodies.properties.data[slot * PROPERTY_STRIDE + TURNING_REACH];
    const turning = Math.sqrt(wx * wx + wy * wy + wz * wz) * dt * reach;
    const margin = CONTACT_MARGIN / 2 + Math.min(turning, MAX_EXTRA_MARGIN);
    this.measure(slot);
    let squared = 0;
    for (let i = 0; i < 3; i++) {
      const displacement = motion[row + VELOCITY + i] * dt;
      squared += displacement * displacement;
      headings[slot * HEADING_STRIDE + i] = displacement;
      bounds[slot * BOX_STRIDE + i] = box[i] - margin + Math.min(displacement, 0);
      bounds[slot * BOX_STRIDE + MAX + i] = box[MAX + i] + margin + Math.max(displacement, 0);
    }
    headings[slot * HEADING_STRIDE + HEADING_SWING] = turning;
    headings[slot * HEADING_STRIDE + HEADING_TRAVEL] = Math.sqrt(squared) + turning;
    if (!this.fits(slot, MOVING_TREE, true)) this.place(slot, MOVING_TREE);
    if (this.staleness[slot] === STALE) this.staleness[slot] = LISTED;
  }

  /** Takes history out of the results: keeps those whose `bounds` overlap a box, in order. */
  private sift(box: Float64Array): number {
    const { bounds, results } = this;
    const { values } = results;
    let kept = 0;
    for (let i = 0; i < results.count; i++) {
      if (overlaps(bounds, values[i] * BOX_STRIDE, box, 0)) values[kept++] = values[i];
    }
    results.count = kept;
    results.sort();
    return kept;
  }

  private updateAtRest(slot: number): void {
    const type = slot < this.bodies.slotCount ? this.bodies.type(slot) : REMOVED;
    if (type === REMOVED) {
      this.place(slot, NO_TREE);
      return;
    }
    this.measure(slot);
    for (let i = 0; i < 3; i++) {
      this.bounds[slot * BOX_STRIDE + i] = this.box[i] - CONTACT_MARGIN / 2;
      this.bounds[slot * BOX_STRIDE + MAX + i] = this.box[MAX + i] + CONTACT_MARGIN / 2;
    }
    for (let i = 0; i < HEADING_STRIDE; i++) this.headings[slot * HEADING_STRIDE + i] = 0;
    const home = type === STATIC ? STATIC_TREE : MOVING_TREE;
    if (!this.fits(slot, home, home === STATIC_TREE)) this.place(slot, home);
  }

  private measure(slot: number): void {
    this.pose.read(this.bodies.motion.data, slot * MOTION_STRIDE);
    this.bodies.shapes[slot].worldBounds(this.pose, this.box);
  }

  /** Whether the slot's fat box holds its bounds and, if `snugly`, is not far larger than a new one would be. */
  private fits(slot: number, home: number, snugly: boolean): boolean {
    if (this.homes[slot] !== home) return false;
    const { bounds } = this;
    const { boxes } = this.tree(home);
    const radius = this.bodies.properties.data[slot * PROPERTY_STRIDE + OUTER_RADIUS];
    for (let i = 0; i < 3; i++) {
      const below = bounds[slot * BOX_STRIDE + i] - boxes[this.leaves[slot] * BOX_STRIDE + i];
      const above = boxes[this.leaves[slot] * BOX_STRIDE + MAX + i] - bounds[slot * BOX_STRIDE + MAX + i];
      if (below < 0 || above < 0) return false;
      if (
        snugly &&
        below + above > 1.5 * radius + 2 * STEPS_AHEAD * Math.abs(this.headings[slot * HEADING_STRIDE + i])
      )
        return false;
    }
    return true;
  }

  /** Gives a slot a new fat box, or none, and mends its neighbours. */
  private place(slot: number, home: number): void {
    const { bounds, box, candidates } = this;
    if (this.homes[slot] !== NO_TREE) this.tree(this.homes[slot]).remove(this.leaves[slot]);
    this.homes[slot] = home;
    candidates.count = 0;
    if (home !== NO_TREE) {
      const radius = this.bodies.properties.data[slot * PROPERTY_STRIDE + OUTER_RADIUS];
      const margin = home === MOVING_TREE ? FAT_MARGIN * Math.min(radius, 2) : 0;
      for (let i = 0; i < 3; i++) {
        const ahead = STEPS_AHEAD * this.headings[slot * HEADING_STRIDE + i];
        box[i] = bounds[slot * BOX_STRIDE + i] - margin + Math.min(ahead, 0);
        box[MAX + i] = bounds[slot * BOX_STRIDE + MAX + i] + margin + Math.max(ahead, 0);
      }
      this.movingTree.overlap(box, candidates);
      if (home === MOVING_TREE) this.staticTree.overlap(box, candidates);
      this.leaves[slot] = this.tree(home).insert(slot, box);
    }
    this.neighbours.set(slot, candidates);
  }

  private tree(home: number): AabbTree {
    return home === STATIC_TREE ? this.staticTree : this.movingTree;
  }

  private grow(slotCount: number): void {
    this.homes = withRoom(this.homes, slotCount);
    this.leaves = withRoom(this.leaves, slotCount);
    this.staleness = withRoom(this.staleness, slotCount);
    this.neighbours.grow(slotCount);
    this.headings = withRoom(this.headings, slotCount * HEADING_STRIDE);
    this.bounds = withRoom(this.bounds, slotCount * BOX_STRIDE);
  }
}

/** 1 or 0. It has no branches, as they could not be predicted. */
function overlaps(first: Float64Array, a: number, second: Float64Array, b: number): number {
  return (
    +(first[a] <= second[b + MAX]) &
    +(second[b] <= first[a + MAX]) &
    +(first[a + 1] <= second[b + MAX + 1]) &
    +(second[b + 1] <= first[a + MAX + 1]) &
    +(first[a + 2] <= second[b + MAX + 2]) &
    +(second[b + 2] <= first[a + MAX + 2])
  );
}
