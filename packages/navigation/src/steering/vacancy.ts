import type { Vec3 } from '@drift/math/vectors';
import type { Surface } from '../mesh/surface.js';
import { levelDistanceSquared } from '../place.js';
import type { Agent } from './agent.js';
import type { Crowd } from './crowd.js';
import { isComplete } from './route.js';

/** The places round a goal that are tried, and the cosine and sine of the turn between them. */
const PLACES = 12;
const COSINE = Math.sqrt(3) / 2;
const SINE = 0.5;
/** Beyond this many radii from where it would stop, those who have arrived are not what holds an agent up. */
const REACH = 6;

const spot: Vec3 = [0, 0, 0];

/** Whether an agent that has nearly arrived would find a free place to stand, if it could get there. */
export function hasVacancy(surface: Surface, crowd: Crowd, { route, radius, stopDistance }: Agent): boolean {
  const { standing, end, goalPolygon } = route;
  const reach = stopDistance + REACH * radius;
  if (!isComplete(route) || levelDistanceSquared(standing, end) > reach * reach) return false;
  let x = stopDistance;
  let z = 0;
  for (let turn = 0; turn < PLACES; turn++) {
    spot[0] = end[0] + x;
    spot[1] = end[1];
    spot[2] = end[2] + z;
    const share = Math.min(surface.freeShare(goalPolygon, end, spot), 1);
    spot[0] = end[0] + share * x;
    spot[2] = end[2] + share * z;
    if (crowd.isFree(spot, radius, surface.height / 2)) return true;
    const turnedX = x * COSINE - z * SINE;
    z = z * COSINE + x * SINE;
    x = turnedX;
  }
  return false;
}
