// @compact
import { blocks } from '../broad-phase/filter';
import { bodiesWithin } from '../broad-phase/pairs';
import { placeAtRest, proxyOnce } from '../broad-phase/proxy';
import { Collision, collide } from '../geometry/collide';
import { SEPARATION } from '../geometry/patch';
import { List } from '../storage/list';
import { Vector } from '../storage/vector';
import { World } from '../storage/world';

/** A point at which a body is in another. As a vector, it is the normal into that. */
@unmanaged
export class Overlap extends Vector {
  depth: f64;
  other: i32;
}

export const OVERLAP_BYTES = 48;

/** Lists, in the temporaries, those of a body where it now is. `which` is as for `bodiesWithin`. @noinline */
export function listOverlaps(world: World, slot: i32, which: i32): List {
  const proxy = proxyOnce(world, slot);
  placeAtRest(world, slot, proxy);
  const near = bodiesWithin(world, proxy.low, proxy.high, which);
  const collision = Collision.local(0);
  const overlaps = List.empty();
  for (let at = near.address; at < near.end; at += 4) {
    const other = load<i32>(at);
    if (other === slot || !blocks(world, slot, other)) continue;
    for (let i = collide(proxy.figure, proxyOnce(world, other).figure, collision); i-- > 0; ) {
      const manifold = collision.manifold(i);
      for (let k = 0; k < manifold.count; k++) {
        const overlap = changetype<Overlap>(overlaps.append(OVERLAP_BYTES));
        overlap.copy(manifold.normal);
        overlap.depth = -manifold.point(k).at(SEPARATION);
        overlap.other = other;
      }
    }
  }
  return overlaps;
}
