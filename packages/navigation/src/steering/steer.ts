import { vec3 } from '@drift/math/vectors';
import { refuseNearMisses } from '@tools/options';
import { moveAlongSurface, type Vec3 } from 'navcat';
import { checkRange } from '../check.js';
import type { Surface } from '../mesh/surface.js';
import { type NavMesh, PATH_OPTION_NAMES, type PathOptions } from '../nav-mesh.js';
import { levelDistanceSquared, readPlace } from '../place.js';
import { type Agent, checkAgent } from './agent.js';
import { Avoidance } from './avoidance.js';
import {
  Crowd,
  END_X,
  END_Z,
  HAS_X,
  HAS_Z,
  LEFT,
  PRESS_X,
  PRESS_Z,
  RADIUS,
  RANK,
  ROW,
  SPEED,
  WANTS_X,
  WANTS_Z,
  X,
  Y,
  Z,
} from './crowd.js';
import { findCorner, followGoal, followWalker, hasLeapt, isComplete, plan, stopAtClosed } from './route.js';
import { hasVacancy } from './vacancy.js';

/** Polygons that one tick's searches may look at before the rest wait for the next. */
const SEARCH_BUDGET = 600;
/** What starting a search costs, in the same unit. */
const SEARCH_OVERHEAD = 30;
/** Seconds between searches for a goal that keeps moving, and between looks at it. */
const REPLAN_SECONDS = 1;
const LOOK_SECONDS = 0.2;
/** A way of this many polygons waits twice as long for its next search. */
const LONG_WAY = 16;
/** A walker takes this long to stop, so it slows down, and looks for edges, that far ahead. */
const BRAKING_SECONDS = 0.1;
/** Below this share of its pace for this long, an agent takes the right of way, for that long. */
const LITTLE_HEADWAY = 0.3;
const PATIENCE_SECONDS = 0.6;
const SHOVE_SECONDS = 1;

const place: Vec3 = [0, 0, 0];
const crowd = /* @__PURE__ */ new Crowd();
const avoidance = /* @__PURE__ */ new Avoidance();

/**
 * Sets each agent's `move` and `status` for this tick: toward its goal, round walls and round the others.
 * Call it once a tick with all the agents of a mesh, then move each character by its agent's `move`.
 *
 * @example
 * steer(navMesh, this.enemies.map((enemy) => enemy.agent), dt);
 * for (const { character, agent } of this.enemies) character.move(this.physics, dt, agent.move);
 */
export function steer(navMesh: NavMesh, agents: readonly Agent[], dt: number, options?: PathOptions): void {
  const surface = navMesh?.surface;
  if (!surface) throw new TypeError(`steer: navMesh must be a NavMesh, got ${navMesh}`);
  if (!Array.isArray(agents)) throw new TypeError(`steer: agents must be an array, got ${agents}`);
  checkRange('steer', 'dt', dt, 1e-6, 1);
  refuseNearMisses('steer', options, PATH_OPTION_NAMES);
  surface.gates.close('steer', options?.closed);
  crowd.reserve(agents.length);
  // All is checked before anything is changed.
  for (let index = 0; index < agents.length; index++) enter(agents[index], crowd.rows, index * ROW, dt);

  let waiting: Agent[] | undefined;
  for (let index = 0; index < agents.length; index++) {
    if (!keepUp(surface, agents[index], crowd.rows, index * ROW, dt)) continue;
    waiting ??= [];
    waiting.push(agents[index]);
  }
  if (waiting) planSome(surface, waiting);

  for (let index = 0; index < agents.length; index++) {
    head(surface, agents[index], crowd.rows, index * ROW, dt);
    rank(agents[index], agents.length - index, crowd.rows, index * ROW, dt);
  }
  crowd.sort(agents.length);
  // Those who have arrived may fill a doorway. While there is room at the goal, they too give way.
  for (let index = 0; index < agents.length; index++) {
    const agent = agents[index];
    if (agent.route.stuck > PATIENCE_SECONDS && hasVacancy(surface, crowd, agent))
      crowd.rows[index * ROW + END_X] = Number.NaN;
  }
  for (let index = 0; index < agents.length; index++) {
    const agent = agents[index];
    agent.move.moveX = agent.move.moveZ = 0;
    if (agent.speed === 0 || agent.status === 'lost') continue;
    avoidance.avoid(crowd, index, surface, agent.route);
    commit(surface, agent, crowd.rows, index * ROW, avoidance.velocity, dt);
  }
}

function enter(agent: Agent, rows: Float64Array, row: number, dt: number): void {
  checkAgent('steer', agent);
  if (agent.goal) readPlace('steer', "an agent's goal", agent.goal, place);
  readPlace('steer', "an agent's walker", agent.walker, place);
  rows[row + X] = place[0];
  rows[row + Y] = place[1];
  rows[row + Z] = place[2];
  rows[row + RADIUS] = agent.radius;
  rows[row + SPEED] = agent.speed;
  rows[row + HAS_X] = (place[0] - agent.route.lastX) / dt || 0;
  rows[row + HAS_Z] = (place[2] - agent.route.lastZ) / dt || 0;
}

/** Brings an agent's route up to date, and returns whether it needs a search. */
function keepUp(surface: Surface, agent: Agent, rows: Float64Array, row: number, dt: number): boolean {
  const { route, goal } = agent;
  route.lastX = place[0] = rows[row + X];
  place[1] = rows[row + Y];
  route.lastZ = place[2] = rows[row + Z];
  const isPlaced = followWalker(surface, route, place);
  agent.status = !isPlaced ? 'lost' : goal ? 'moving' : 'idle';
  // Floors are compared, since one walker's place may be its feet and another's its middle.
  if (isPlaced) rows[row + Y] = route.standing[1];
  if (!isPlaced || !goal) {
    if (isPlaced) route.polygons.length = 1;
    route.plan = 'none';
    return false;
  }
  route.sincePlan += dt;
  route.sinceLook += dt;
  if (route.plan === 'none') return true;

  readPlace('steer', "an agent's goal", goal, place);
  if (hasLeapt(surface, route, place)) {
    route.plan = 'none';
    return true;
  }
  if (route.closedKey !== surface.gates.key) stopAtClosed(surface, route);
  // Near the end, a goal that was seen a moment ago is not good enough to stop by.
  if (
    route.sinceLook >= LOOK_SECONDS ||
    (route.polygons.length === 1 && !vec3.equals(place, route.goalSeen))
  ) {
    followGoal(surface, route, place);
    route.sinceLook = LOOK_SECONDS;
  }
  // A long way costs more to search, and a goal's wandering changes it less.
  return route.plan === 'stale' && route.sincePlan >= REPLAN_SECONDS * (1 + route.polygons.length / LONG_WAY);
}

/** Those with no way at all go first, then those who have waited longest. */
function planSome(surface: Surface, waiting: Agent[]): void {
  const urgency = ({ route }: Agent): number =>
    Math.min(route.sincePlan, 1e3) + (route.plan === 'none' ? REPLAN_SECONDS : 0);
  waiting.sort((a, b) => urgency(b) - urgency(a));
  const { gates } = surface;
  gates.visits = 0;
  for (const { route, goal } of waiting) {
    if (gates.visits >= SEARCH_BUDGET) return;
    gates.visits += SEARCH_OVERHEAD;
    if (goal) plan(surface, route, readPlace('steer', "an agent's goal", goal, place));
  }
}

/** Notes the velocity that an agent would have if it were alone. */
function head(surface: Surface, agent: Agent, rows: Float64Array, row: number, dt: number): void {
  const { route, speed, stopDistance } = agent;
  const { standing, corner } = route;
  rows[row + WANTS_X] = rows[row + WANTS_Z] = rows[row + LEFT] = 0;
  if (route.plan === 'none') return;

  const stride = speed * dt;
  const isAtCorner = !route.isLastLeg && levelDistanceSquared(standing, corner) <= stride * stride;
  if (route.sinceLook >= LOOK_SECONDS || isAtCorner) findCorner(surface, route);
  const x = corner[0] - standing[0];
  const z = corner[2] - standing[2];
  const distance = Math.sqrt(x * x + z * z);
  const reaches = isComplete(route);
  const left = route.isLastLeg ? distance - (reaches ? stopDistance : 0) : Infinity;
  if (left <= surface.radius / 20) {
    if (reaches || route.sincePlan !== Infinity) agent.status = reaches ? 'arrived' : 'blocked';
    return;
  }
  if (distance === 0) return;
  const pace = Math.min(speed, left / Math.max(BRAKING_SECONDS, dt));
  rows[row + WANTS_X] = (x / distance) * pace;
  rows[row + WANTS_Z] = (z / distance) * pace;
  rows[row + LEFT] = Math.max(left, 0);
}

/** Notes an agent's right of way. Of several who are stuck, the first in the list has the most. */
function rank({ route }: Agent, seniority: number, rows: Float64Array, row: number, dt: number): void {
  const wanted = rows[row + WANTS_X] * rows[row + WANTS_X] + rows[row + WANTS_Z] * rows[row + WANTS_Z];
  const made = rows[row + WANTS_X] * rows[row + HAS_X] + rows[row + WANTS_Z] * rows[row + HAS_Z];
  const wasStuck = route.stuck > PATIENCE_SECONDS;
  route.stuck = wanted === 0 ? 0 : Math.max(route.stuck + (made < LITTLE_HEADWAY * wanted ? dt : -dt), 0);
  const isStuck = route.stuck > PATIENCE_SECONDS;
  // It keeps the right for a while, so that it gets through before another has a turn.
  const most = PATIENCE_SECONDS + SHOVE_SECONDS;
  route.stuck = isStuck ? (wasStuck ? Math.min(route.stuck, most) : most) : wasStuck ? 0 : route.stuck;
  const isYielding = route.yieldRank > (isStuck ? seniority : 0);
  rows[row + RANK] = isYielding ? route.yieldRank : isStuck ? seniority : 0;
  rows[row + PRESS_X] = route.pressX;
  rows[row + PRESS_Z] = route.pressZ;
  const hasEnd = route.plan !== 'none' && !isYielding;
  rows[row + END_X] = hasEnd ? route.end[0] : Number.NaN;
  rows[row + END_Z] = hasEnd ? route.end[2] : Number.NaN;
}

/** Hands over the crowd's velocity, less what would lead off the mesh, and moves a bare position by it. */
function commit(
  surface: Surface,
  agent: Agent,
  rows: Float64Array,
  row: number,
  velocity: Float64Array,
  dt: number,
): void {
  const { route, move, walker } = agent;
  const { standing } = route;
  const [polygon] = route.polygons;
  const isBare = 'length' in walker;
  const isAside = velocity[0] !== rows[row + WANTS_X] || velocity[1] !== rows[row + WANTS_Z];
  const ahead = isBare ? dt : Math.max(BRAKING_SECONDS, dt);
  move.moveX = velocity[0];
  move.moveZ = velocity[1];
  if (!isAside && !isBare) return;

  place[0] = standing[0] + velocity[0] * ahead;
  place[1] = standing[1];
  place[2] = standing[2] + velocity[1] * ahead;
  if (!surface.isOver(polygon, place)) {
    vec3.copy(moveAlongSurface(surface.mesh, polygon, standing, place, surface.gates).position, place);
    move.moveX = (place[0] - standing[0]) / ahead;
    move.moveZ = (place[2] - standing[2]) / ahead;
  } else if (isBare && (velocity[0] !== 0 || velocity[1] !== 0)) {
    surface.settle(polygon, place);
  }
  if (isBare) vec3.copy(place, walker);
}
