// Keeps an agent's corridor of polygons true as it and its goal move, and finds its next corner.
import { vec3 } from '@drift/math/vectors';
import { ANY_QUERY_FILTER, isValidNodeRef, moveAlongSurface, type Vec3 } from 'navcat';
import { pathCorridor } from 'navcat/blocks';
import { NOWHERE, type Surface } from '../mesh/surface.js';
import { levelDistanceSquared } from '../place.js';
import type { Route } from './agent.js';

/** A walker or a goal that has moved further than this, in heights of the walker, is looked for afresh. */
const LEAP = 1.5;
/** Corners that are nearer than this have been reached. */
const REACHED = 0.01;

/** Follows the walker over the mesh. Returns false if it is nowhere near it. */
export function followWalker(surface: Surface, route: Route, place: Vec3): boolean {
  const { polygons, standing } = route;
  if (polygons.length > 0 && route.meshKey === surface.digest && isNear(surface, standing, place)) {
    if (surface.isOver(polygons[0], place)) {
      standing[0] = place[0];
      standing[2] = place[2];
      if (isLevelWith(surface, standing, place)) return true;
      surface.settle(polygons[0], standing);
      if (isLevelWith(surface, standing, place)) return true;
    } else {
      const { success, position, visited } = moveAlongSurface(
        surface.mesh,
        polygons[0],
        standing,
        place,
        ANY_QUERY_FILTER,
      );
      // A walker may lean on a wall or over an edge, a radius outside the mesh.
      const slack = 2 * surface.radius;
      if (
        success &&
        levelDistanceSquared(position, place) < slack * slack &&
        isLevelWith(surface, position, place)
      ) {
        vec3.copy(position, standing);
        if (visited.length === 1) return true;
        route.polygons = pathCorridor.mergeStartMoved(polygons, visited);
        // Its corner still holds, unless it has left its way or may have been pushed past that corner.
        const hasStrayed = route.polygons.length >= polygons.length;
        if (hasStrayed || levelDistanceSquared(standing, route.corner) < 4 * slack * slack)
          route.sinceLook = Infinity;
        return true;
      }
    }
  }

  const polygon = surface.locate(place, standing);
  // In a jump, or just off the mesh, it is still on its way.
  if (polygon !== NOWHERE && route.meshKey === surface.digest && polygons.includes(polygon)) {
    if (polygon !== polygons[0]) route.sinceLook = Infinity;
    polygons.splice(0, polygons.indexOf(polygon));
    return true;
  }
  route.polygons = polygon === NOWHERE ? [] : [polygon];
  route.meshKey = surface.digest;
  route.plan = 'none';
  return polygon !== NOWHERE;
}

function isNear({ height }: Surface, a: Vec3, b: Vec3): boolean {
  return levelDistanceSquared(a, b) < LEAP * LEAP * height * height;
}

function isLevelWith({ height }: Surface, floor: Vec3, place: Vec3): boolean {
  return place[1] > floor[1] - height / 4 && place[1] < floor[1] + 0.75 * height;
}

/** Whether the goal is far from where it was last seen. */
export function hasLeapt(surface: Surface, { goalSeen }: Route, goal: Vec3): boolean {
  return !isNear(surface, goalSeen, goal) || Math.abs(goal[1] - goalSeen[1]) > surface.height;
}

/** Searches for a new way to the goal. */
export function plan(surface: Surface, route: Route, goal: Vec3): void {
  const { end, standing } = route;
  const [start] = route.polygons;
  route.goalPolygon = surface.locate(goal, end);
  const found = route.goalPolygon === NOWHERE ? [] : surface.search(start, standing, route.goalPolygon, end);
  route.polygons = found.length > 0 ? found : [start];
  if (found.length === 0) vec3.copy(standing, end);
  else if (!isComplete(route)) surface.settle(found[found.length - 1], end);
  vec3.copy(goal, route.goalSeen);
  route.plan = 'fresh';
  route.closedKey = surface.gates.key;
  route.sincePlan = 0;
  route.sinceLook = Infinity;
}

export function isComplete({ polygons, goalPolygon }: Route): boolean {
  return polygons[polygons.length - 1] === goalPolygon;
}

/** Stretches the way after a goal that has moved a little, which spares a search for the time being. */
export function followGoal(surface: Surface, route: Route, goal: Vec3): void {
  const { polygons, end, goalSeen } = route;
  if (vec3.equals(goal, goalSeen)) return;
  vec3.copy(goal, goalSeen);
  const last = polygons[polygons.length - 1];
  if (isComplete(route) && surface.isOver(last, goal) && isLevelWith(surface, end, goal)) {
    end[0] = goal[0];
    end[2] = goal[2];
    return;
  }
  route.plan = 'stale';
  if (!isComplete(route)) return;
  const { success, position, visited, nodeRef } = moveAlongSurface(
    surface.mesh,
    last,
    end,
    goal,
    surface.gates,
  );
  if (!success) return;
  for (const polygon of visited) {
    // A goal that comes back along the way shortens it.
    const known = polygons.lastIndexOf(polygon);
    if (known < 0) polygons.push(polygon);
    else polygons.length = known + 1;
  }
  vec3.copy(position, end);
  const slack = 2 * surface.radius;
  const isKeptUp = levelDistanceSquared(end, goal) < slack * slack && isLevelWith(surface, end, goal);
  route.goalPolygon = isKeptUp ? nodeRef : surface.locate(goal, [0, 0, 0]);
}

/** Drops the part of the way that lies beyond a closed area, until a search finds another. */
export function stopAtClosed(surface: Surface, route: Route): void {
  const { polygons } = route;
  const { mesh, gates } = surface;
  const shut = polygons.findIndex(
    (polygon, at) => at > 0 && !(isValidNodeRef(mesh, polygon) && gates.passFilter(polygon, mesh)),
  );
  route.closedKey = gates.key;
  route.plan = 'stale';
  route.sincePlan = Infinity;
  if (shut < 0) return;
  polygons.length = shut;
  surface.settle(polygons[shut - 1], route.end);
  route.sinceLook = Infinity;
}

export function findCorner(surface: Surface, route: Route): void {
  const { standing, end } = route;
  route.sinceLook = 0;
  let ahead = route.polygons.length > 1 ? cornersAhead(surface, route) : [];
  if (ahead.length > 1) {
    const shorter = surface.cutAcross(route.polygons, standing, ahead[1]);
    if (shorter !== route.polygons) {
      route.polygons = shorter;
      ahead = cornersAhead(surface, route);
    }
  }
  vec3.copy(ahead[0] ?? end, route.corner);
  route.isLastLeg = ahead.length < 2;
}

function cornersAhead(surface: Surface, { polygons, standing, end }: Route): Vec3[] {
  const corners = surface.corners(polygons, standing, end, 3).slice(1);
  const isOnCorner = corners.length > 1 && levelDistanceSquared(corners[0], standing) < REACHED * REACHED;
  return isOnCorner ? surface.corners(polygons, standing, end, 4).slice(2) : corners;
}
