import { INNER_RADIUS, MASS, MOTION_STRIDE, POSITION, PROPERTY_STRIDE } from '../../storage/body-layout.js';
import { withRoom } from '../../storage/growth.js';
import type { WorldCore } from '../world-core.js';

/** Each tier has twice the substeps of the last, which makes its contacts and joints four times as stiff. */
export const TIER_COUNT = 4;

/** The first tier holds a body this many times as heavy as the one under it. */
const MASS_RATIO = 4;
/** And a tower of this n³·g / size, in 1/s², for n layers: 14 crates of 1 m. It would buckle at 18. */
const SLENDERNESS = 28000;
/** Larger islands do not get the last tier, which costs too much. */
const SMALL_ISLAND = 100;

/**
 * When many contacts share one body, as crates do a raft, each in turn undoes the last, and a wave runs round them for
 * ever. Past this sum of their shares in its motion, each contact reckons with only a part of the body's mass.
 */
const CROWD = 4;

// The sums for one island. Heights are along gravity, times its strength.
const BODY_COUNT = 0;
const TOTAL_MASS = 1;
const TOTAL_SIZE = 2;
const MASS_MOMENT = 3;
const LIGHTEST = 4;
const HEAVIEST = 5;
const LOWEST = 6;
const STRIDE = 7;

/** Picks for each island the fewest substeps at which light bodies bear heavy ones, and towers stand. */
export class Tiers {
  /** By the slot of each island's root: its tier, and how many bodies it has. */
  ofRoot = new Uint8Array(0);
  sizeOfRoot = new Int32Array(0);
  /** By slot: the inverse mass that a body seems to have to its contacts, beyond its own. */
  crowding = new Float64Array(0);
  private sums = new Float64Array(0);

  begin(slotCount: number): void {
    this.ofRoot = withRoom(this.ofRoot, slotCount);
    this.sizeOfRoot = withRoom(this.sizeOfRoot, slotCount);
    this.sums = withRoom(this.sums, slotCount * STRIDE);
    this.crowding = withRoom(this.crowding, slotCount);
  }

  /** Counts a contact between two dynamic bodies, whose `crowding` began the step at 0. */
  addContact({ bodies }: WorldCore, a: number, b: number): void {
    const massA = bodies.properties.data[a * PROPERTY_STRIDE + MASS];
    const massB = bodies.properties.data[b * PROPERTY_STRIDE + MASS];
    const share = massB / (massA + massB);
    this.crowding[a] += share;
    this.crowding[b] += 1 - share;
  }

  add({ bodies, gravity }: WorldCore, slot: number, root: number): void {
    const { sums } = this;
    const motion = bodies.motion.data;
    const mass = bodies.properties.data[slot * PROPERTY_STRIDE + MASS];
    const excess = 2 * Math.max(0, this.crowding[slot] - CROWD);
    this.crowding[slot] = excess / mass;
    const at = root * STRIDE;
    let height = 0;
    for (let i = 0; i < 3; i++) height -= gravity[i] * motion[slot * MOTION_STRIDE + POSITION + i];
    if (sums[at + BODY_COUNT]++ === 0) {
      sums[at + TOTAL_MASS] = sums[at + TOTAL_SIZE] = sums[at + MASS_MOMENT] = 0;
      sums[at + LIGHTEST] = sums[at + HEAVIEST] = mass;
      sums[at + LOWEST] = height;
    }
    sums[at + TOTAL_MASS] += mass;
    sums[at + TOTAL_SIZE] += 2 * bodies.properties.data[slot * PROPERTY_STRIDE + INNER_RADIUS];
    sums[at + MASS_MOMENT] += mass * height;
    sums[at + LIGHTEST] = Math.min(sums[at + LIGHTEST], mass / (1 + excess));
    if (mass > sums[at + HEAVIEST]) sums[at + HEAVIEST] = mass;
    if (height < sums[at + LOWEST]) sums[at + LOWEST] = height;
  }

  /** Call it for each root, once every body has been added. */
  choose({ gravity }: WorldCore, root: number): void {
    const { sums } = this;
    const at = root * STRIDE;
    const count = sums[at + BODY_COUNT];
    sums[at + BODY_COUNT] = 0;
    let strain = sums[at + HEAVIEST] / sums[at + LIGHTEST] / MASS_RATIO;
    const g =
      count > 1 ? Math.sqrt(gravity[0] * gravity[0] + gravity[1] * gravity[1] + gravity[2] * gravity[2]) : 0;
    if (g > 0) {
      const size = sums[at + TOTAL_SIZE] / count;
      const rise = (sums[at + MASS_MOMENT] / sums[at + TOTAL_MASS] - sums[at + LOWEST]) / g;
      const layers = Math.min(count, (2 * rise) / size + 1);
      const burden = sums[at + TOTAL_MASS] / count / sums[at + LIGHTEST];
      strain = Math.max(strain, (burden * layers * layers * layers * g) / size / SLENDERNESS);
    }
    const lastTier = count > SMALL_ISLAND ? TIER_COUNT - 2 : TIER_COUNT - 1;
    let tier = 0;
    for (; strain > 1 && tier < lastTier; strain /= 4) tier++;
    this.ofRoot[root] = tier;
    this.sizeOfRoot[root] = count;
  }
}
