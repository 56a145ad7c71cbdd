// Single steps of the kernel's geometry, on shapes at poses.

import { PhysicsWorld } from '@drift/physics';
import { HIT_FRACTION, HIT_NORMAL, QUERY_HIT, QUERY_REACH } from '../../src/geometry/query-layout.js';
import { MOTION_STRIDE, POSITION } from '../../src/storage/body-layout.js';
import { Call } from '../../src/storage/kernel.generated.js';
import { byLongNames, coreOf } from './core.js';

// In float64, as kernel/geometry/manifold.ts lays a manifold out.
const MANIFOLD = { normal: 8, points: 14, length: 46 };

export const at = (position, rotation = [0, 0, 0, 1]) => ({ position, rotation });

function enter(shapeA, poseA, shapeB, poseB) {
  const physics = new PhysicsWorld();
  const a = physics.addBody({ type: 'static', shape: shapeA, ...poseA });
  const b = physics.addBody({ type: 'static', shape: shapeB, ...poseB });
  const { broadPhase, home } = coreOf(physics);
  return {
    kernel: home.kernel,
    query: broadPhase.query,
    call: [broadPhase.enter(), broadPhase.query.address, byLongNames(a).slot, byLongNames(b).slot],
  };
}

/** The signed distance between two convexes, and the normal from B to A. */
export function gap(shapeA, poseA, shapeB, poseB) {
  const { kernel, query, call } = enter(shapeA, poseA, shapeB, poseB);
  kernel.calls[Call.measureBodies](...call);
  const hit = query.doubles.subarray(QUERY_HIT);
  return { distance: hit[HIT_FRACTION], normal: [...hit.subarray(HIT_NORMAL, HIT_NORMAL + 3)] };
}

/** Each point is x, y and z in the world, then its separation. */
export function manifolds(shapeA, poseA, shapeB, poseB, margin = 0.02) {
  const { kernel, query, call } = enter(shapeA, poseA, shapeB, poseB);
  query.doubles[QUERY_REACH] = margin;
  const first = kernel.calls[Call.collideBodies](...call) / 8;
  kernel.followGrowth();
  return Array.from({ length: query.doubles[QUERY_HIT + HIT_FRACTION] }, (_, index) => {
    const start = first + index * MANIFOLD.length;
    const read = (from, length) => [...kernel.doubles.subarray(start + from, start + from + length)];
    return {
      normal: read(MANIFOLD.normal, 3),
      points: Array.from({ length: kernel.words[2 * start] }, (_, i) =>
        read(MANIFOLD.points + 4 * i, 4).map((value, axis) => value + (poseA.position[axis] ?? 0)),
      ),
    };
  });
}

export function overlaps(shapeA, poseA, shapeB, poseB) {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: shapeB, ...poseB });
  return physics.overlap(shapeA, poseA.position, poseA.rotation, []) > 0;
}

/** The share of its way that continuous collision lets a body go, had the solver taken it from `start` to `end`. */
export function shareOfWay(shape, start, end, obstacle, pose) {
  const physics = new PhysicsWorld();
  physics.addBody({ type: 'static', shape: obstacle, ...pose });
  const body = physics.addBody({ type: 'dynamic', shape, ...start });
  const { bodies, broadPhase, home } = coreOf(physics);
  const world = broadPhase.enter();
  bodies.motion.doubles.set(end.position, byLongNames(body).slot * MOTION_STRIDE + POSITION);
  home.kernel.calls[Call.finishMoves](world);
  home.catchUp();
  return (body.y - start.position[1]) / (end.position[1] - start.position[1]);
}
