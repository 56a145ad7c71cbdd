// Turns the velocity that an agent wants into one that keeps it apart from the others, in two stages: it
// picks the heading that gets it furthest, then drops what would still press on a neighbour. Looking ahead
// cannot clear a doorway that two parties have filled, so one who has been stuck takes the right of way.
// Whoever gives way to it inherits that right, so that those behind give way too.
import type { Vec3 } from '@drift/math/vectors';
import type { Surface } from '../mesh/surface.js';
import type { Route } from './agent.js';
import {
  type Crowd,
  END_X,
  END_Z,
  HAS_X,
  HAS_Z,
  HORIZON,
  LEFT,
  MOST_NEIGHBOURS,
  PRESS_X,
  PRESS_Z,
  RADIUS,
  RANK,
  ROW,
  SPEED,
  WANTS_X,
  WANTS_Z,
  X,
  Z,
} from './crowd.js';

/** The cosine and sine of each turn that is tried: none, then about 12°, 25°, 44°, 67°, 90°, 106° and 127°, right before left. */
const TURNS = [
  [1, 0],
  [40 / 41, 9 / 41],
  [77 / 85, 36 / 85],
  [21 / 29, 20 / 29],
  [5 / 13, 12 / 13],
  [0, 1],
  [-7 / 25, 24 / 25],
  [-3 / 5, 4 / 5],
].flatMap(([cosine, sine]) => (sine === 0 ? [cosine, sine] : [cosine, sine, cosine, -sine]));
/** What a free way to the side is worth, beside 1 more for one straight ahead. */
const SIDEWAYS_WORTH = 0.4;
/** Small preferences, for holding a heading and for passing on the right, which stop two from mirroring each other. */
const STEADINESS = 0.2;
const KEEP_RIGHT = 0.04;
/** On a detour any free way is worth more, even one that leads back. Below `DEAD_END`, none is. */
const DETOUR_WORTH = 1.5;
const DEAD_END = 0.3;
/** A detour ends when this share of the way ahead is free. */
const OPEN = 0.5;
/** The share of its pace at which it goes sideways. */
const SHUFFLE = 0.5;
/** The berth that is given in passing, and the gap that is kept in a press, as shares of the two radii. */
const BERTH = 1.15;
const GAP = 1.04;
/** Seconds in which a gap may be closed, and in which an overlap is undone. */
const QUICKEST = 0.1;
/** Each who gives way has a little less right than the one before, which runs out at the next whole number. */
const INHERITED = 1 / 8;

/** Works on one agent at a time. Its fields are scratch space. */
export class Avoidance {
  /** The result of {@link avoid}. */
  readonly velocity = new Float64Array(2);
  readonly #scores = new Float64Array(TURNS.length / 2);
  readonly #freeSeconds = new Float64Array(TURNS.length / 2);
  /** For each neighbour to go round: its offset, its velocity, and |offset|² − berth². */
  readonly #obstacles = new Float64Array(5 * MOST_NEIGHBOURS);
  /** The direction to each neighbour that it touches, and the fastest that it may go that way. */
  readonly #contacts = new Float64Array(3 * MOST_NEIGHBOURS);
  readonly #ahead: Vec3 = [0, 0, 0];

  /** Sets `velocity`, and the route's `detour`, `yieldRank` and press. */
  avoid(crowd: Crowd, agent: number, surface: Surface, route: Route): void {
    const { velocity } = this;
    const own = agent * ROW;
    const count = crowd.findNeighbours(agent, surface.height / 2);
    velocity[0] = crowd.rows[own + WANTS_X];
    velocity[1] = crowd.rows[own + WANTS_Z];
    route.yieldRank = 0;
    if (count > 0 && (velocity[0] !== 0 || velocity[1] !== 0))
      this.#pickHeading(crowd, own, count, surface, route);
    route.pressX = velocity[0];
    route.pressZ = velocity[1];
    if (count > 0) this.#keepApart(crowd, own, count, route);
  }

  #pickHeading(crowd: Crowd, own: number, count: number, surface: Surface, route: Route): void {
    const { rows } = crowd;
    const { velocity } = this;
    const scores = this.#scores;
    const freeSeconds = this.#freeSeconds;
    const wantsX = velocity[0];
    const wantsZ = velocity[1];
    const paceSquared = wantsX * wantsX + wantsZ * wantsZ;
    const pace = Math.sqrt(paceSquared);
    const obstacles = this.#listObstacles(crowd, own, count);
    this.#measure(obstacles, 0);
    const isFree = freeSeconds[0] >= Math.min(HORIZON, rows[own + LEFT] / pace);
    if (isFree || freeSeconds[0] > OPEN * HORIZON) route.detour = 0;
    if (isFree) return;

    const heldAlong = (wantsX * rows[own + HAS_X] + wantsZ * rows[own + HAS_Z]) / paceSquared;
    const heldAcross = (wantsX * rows[own + HAS_Z] - wantsZ * rows[own + HAS_X]) / paceSquared;
    for (let turn = 0; turn < scores.length; turn++) {
      const cosine = TURNS[2 * turn];
      const sine = TURNS[2 * turn + 1];
      const held = Math.min(heldAlong * cosine + heldAcross * sine, 1);
      const usual = SIDEWAYS_WORTH + STEADINESS * held + (sine > 0 ? KEEP_RIGHT : -KEEP_RIGHT);
      scores[turn] =
        route.detour === 0 ? cosine + usual : route.detour * sine > 0 ? cosine + DETOUR_WORTH : 0;
    }

    // Neighbours and walls only lower a score. So the best heading is tested, until one stays the best.
    let best = 0;
    for (let metNeighbours = 0, metWalls = 1; ; ) {
      best = 0;
      for (let turn = 1; turn < scores.length; turn++) if (scores[turn] > scores[best]) best = turn;
      velocity[0] = wantsX * TURNS[2 * best] - wantsZ * TURNS[2 * best + 1];
      velocity[1] = wantsZ * TURNS[2 * best] + wantsX * TURNS[2 * best + 1];
      if (!(metNeighbours & (1 << best))) {
        metNeighbours |= 1 << best;
        if (best > 0) this.#measure(obstacles, best);
        scores[best] *= freeSeconds[best] / HORIZON;
      } else if (!(metWalls & (1 << best)) && freeSeconds[best] > 0) {
        metWalls |= 1 << best;
        const seconds = Math.min((2 * rows[own + RADIUS]) / pace, freeSeconds[best]);
        const ahead = this.#ahead;
        ahead[0] = route.standing[0] + velocity[0] * seconds;
        ahead[2] = route.standing[2] + velocity[1] * seconds;
        const share = surface.freeShare(route.polygons[0], route.standing, ahead);
        if (share < 1) scores[best] *= (share * seconds) / freeSeconds[best];
      } else break;
    }
    // Hemmed in, it would turn back and forth. So it keeps to one side until that leads nowhere.
    if (route.detour !== 0 && scores[best] < DEAD_END) route.detour = -route.detour;
    else if (route.detour === 0 && rows[own + RANK] > 0) route.detour = Math.sign(TURNS[2 * best + 1]);
    // It shuffles about, and does not dash.
    const share = Math.min(SHUFFLE + Math.min(freeSeconds[best] / HORIZON, Math.max(TURNS[2 * best], 0)), 1);
    velocity[0] *= share;
    velocity[1] *= share;
  }

  /** Fills `#obstacles` with the neighbours that need not give way, and returns the length used. */
  #listObstacles({ rows, neighbours }: Crowd, own: number, count: number): number {
    const obstacles = this.#obstacles;
    let end = 0;
    for (let at = 0; at < count; at++) {
      const its = neighbours[at];
      if (outranks(rows, own, its)) continue;
      const x = rows[its + X] - rows[own + X];
      const z = rows[its + Z] - rows[own + Z];
      const berth = BERTH * (rows[own + RADIUS] + rows[its + RADIUS]);
      obstacles[end++] = x;
      obstacles[end++] = z;
      obstacles[end++] = rows[its + HAS_X];
      obstacles[end++] = rows[its + HAS_Z];
      obstacles[end++] = x * x + z * z - berth * berth;
    }
    return end;
  }

  /** Notes how long `velocity` goes on before it leads into an obstacle, up to the horizon. */
  #measure(end: number, turn: number): void {
    const obstacles = this.#obstacles;
    const x = this.velocity[0];
    const z = this.velocity[1];
    let free = HORIZON;
    for (let at = 0; at < end && free > 0; at += 5) {
      // Who comes from behind must look out.
      if (obstacles[at] * x + obstacles[at + 1] * z <= 0) continue;
      // They touch when |offset − closing t| = berth, a quadratic in t.
      const closingX = x - obstacles[at + 2];
      const closingZ = z - obstacles[at + 3];
      const approach = obstacles[at] * closingX + obstacles[at + 1] * closingZ;
      const closing = closingX * closingX + closingZ * closingZ;
      const discriminant = approach * approach - closing * obstacles[at + 4];
      if (approach <= 0 || discriminant <= 0) continue;
      const time = obstacles[at + 4] <= 0 ? 0 : (approach - Math.sqrt(discriminant)) / closing;
      if (time < free) free = time;
    }
    this.#freeSeconds[turn] = free;
  }

  #keepApart({ rows, neighbours }: Crowd, own: number, count: number, route: Route): void {
    const { velocity } = this;
    const contacts = this.#contacts;
    const speed = rows[own + SPEED];
    let end = 0;
    for (let at = 0; at < count; at++) {
      const its = neighbours[at];
      let x = rows[its + X] - rows[own + X];
      let z = rows[its + Z] - rows[own + Z];
      if (x === 0 && z === 0) {
        // Two on one spot part in a direction that their places in the list choose.
        const side = its > own ? 1e-9 : -1e-9;
        x = side * (((its + own) % 11) - 4.5);
        z = side * (((its + own) % 7) - 2.5);
      }
      const distance = Math.sqrt(x * x + z * z);
      const radii = rows[own + RADIUS] + rows[its + RADIUS];
      const gap = distance - GAP * radii;
      if (gap > QUICKEST * Math.max(speed, rows[its + SPEED])) continue;
      x /= distance;
      z /= distance;
      // It may follow one who is moving away. A gap is shared with one who comes closer.
      const leaving = rows[its + HAS_X] * x + rows[its + HAS_Z] * z;
      let limit = gap > 0 ? Math.max(leaving + gap / QUICKEST, 0) : Math.min(distance - radii, 0) / QUICKEST;
      const pressX = rows[its + PRESS_X];
      const pressZ = rows[its + PRESS_Z];
      const pressing = pressX * x + pressZ * z + Math.max(gap, 0) / QUICKEST;
      if (pressing < 0 && route.yieldRank === 0 && outranks(rows, its, own)) {
        // It steps back, and out of the other's line.
        const side = pressX * z - pressZ * x > 0 ? -1 : 1;
        velocity[0] -= side * pressZ;
        velocity[1] += side * pressX;
        limit = Math.min(limit, pressing);
        const rank = rows[its + RANK] - INHERITED;
        route.yieldRank = Number.isInteger(rank) ? 0 : rank;
        route.pressX = pressing * x;
        route.pressZ = pressing * z;
      }
      contacts[end++] = x;
      contacts[end++] = z;
      contacts[end++] = limit;
    }

    // Each contact takes away what goes toward it too fast, so that the agent slides round.
    for (let pass = 0; pass < 4; pass++) {
      for (let at = end - 3; at >= 0; at -= 3) {
        const excess = velocity[0] * contacts[at] + velocity[1] * contacts[at + 1] - contacts[at + 2];
        if (excess <= 0) continue;
        velocity[0] -= excess * contacts[at];
        velocity[1] -= excess * contacts[at + 1];
      }
    }
    const pace = Math.sqrt(velocity[0] * velocity[0] + velocity[1] * velocity[1]);
    if (pace <= speed) return;
    velocity[0] *= speed / pace;
    velocity[1] *= speed / pace;
  }
}

/** Whether one row has the right of way over another that can give it. */
function outranks(rows: Float64Array, one: number, other: number): boolean {
  if (rows[one + RANK] <= rows[other + RANK] || rows[other + SPEED] === 0) return false;
  const apart =
    Math.abs(rows[one + END_X] - rows[other + END_X]) + Math.abs(rows[one + END_Z] - rows[other + END_Z]);
  return !(apart < rows[one + RADIUS] + rows[other + RADIUS]);
}
