// A ramp that is built of boxes has an upright end on each, which the floor or the box before it hides. A flat-sided
// body that slides up it would meet those ends as walls: see geometry/inner-edges.ts.
// @compact
import { SHAPE_HEADER_BYTES, SHAPE_RADIUS } from '../../src/shapes/shape-layout';
import { blocks } from '../broad-phase/filter';
import { bodiesWithin, STATIC_BODIES } from '../broad-phase/pairs';
import { proxyOnce } from '../broad-phase/proxy';
import { overlaps } from '../geometry/cast-shape';
import { Figure } from '../geometry/figure';
import { Manifold } from '../geometry/manifold';
import { Shape } from '../shapes/shape';
import { add, all, sub } from '../storage/lanes';
import { Vector } from '../storage/vector';
import { World } from '../storage/world';

/** How far off a contact the scenery is probed, in metres or in the body's inner radii, whichever is less. */
const PROBE = 0.004;
const PROBE_SHARE = 0.2;
/** A probe's radius is this share of that, which makes a ramp of anything under 45°. */
const PROBE_RADIUS = 0.7;
/** The sine of the least slope of a wall. */
const UPRIGHT = 0.3;

/** Whether the body in `slot` is running into a wall of `ground` whose top is flush with the scenery before it. */
export function isHiddenWall(world: World, slot: i32, ground: Figure, manifold: Manifold): bool {
  const body = proxyOnce(world, slot).figure;
  const normal = manifold.normal;
  const gravity = changetype<Vector>(world);
  const reach = Math.min(PROBE, PROBE_SHARE * body.shape.innerRadius);
  const downhill = Vector.local().sum(gravity, normal, -gravity.dot(normal));
  if (body.shift.dot(normal) < reach / 4 || downhill.normalise() <= UPRIGHT * gravity.length()) return false;
  let isEnded = false;
  for (let i = 0; i < manifold.count; i++) {
    const point = manifold.surface(i, Vector.local());
    point.sum(point, ground.centre, 1);
    if (isScenery(world, slot, point, downhill, reach)) continue;
    if (!isScenery(world, slot, point, normal, reach)) return false;
    isEnded = true;
  }
  return isEnded;
}

/** Whether there is any at `reach` before a point, against the direction `way`. @noinline */
function isScenery(world: World, slot: i32, point: Vector, way: Vector, reach: f64): bool {
  const probe = Figure.local();
  probe.shape = changetype<Shape>(memory.data(SHAPE_HEADER_BYTES, 128));
  probe.shape.setNumber(SHAPE_RADIUS, PROBE_RADIUS * reach);
  const centre = probe.pose.origin.sum(point, way, -reach).lanes();
  const near = bodiesWithin(world, sub(centre, all(<f32>reach)), add(centre, all(<f32>reach)), STATIC_BODIES);
  for (let at = near.address; at < near.end; at += 4) {
    if (blocks(world, slot, load<i32>(at)) && overlaps(probe, proxyOnce(world, load<i32>(at)).figure))
      return true;
  }
  return false;
}
