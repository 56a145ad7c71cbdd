// Single steps of geometry on two bodies, by which its tests look inside.
import { QUERY_REACH } from '../../src/geometry/query-layout';
import { proxyOnce } from '../broad-phase/proxy';
import { Collision, collide } from '../geometry/collide';
import { measureGap } from '../geometry/gap';
import { keepGap } from '../geometry/hit';
import { Pair, place } from '../geometry/pair';
import { mark, release } from '../storage/memory';
import { World } from '../storage/world';
import { Query } from './query';

/** Puts the distance between two convex bodies, as the fraction, with its normal and point in the query's hit. */
export function measureBodies(world: World, query: Query, a: i32, b: i32): void {
  const first = proxyOnce(world, a).figure;
  const second = proxyOnce(world, b).figure;
  const pair = Pair.local().join(first, second);
  place(pair, first.shape, first.pose, second.shape, second.pose);
  measureGap(pair, Infinity);
  keepGap(pair, query.hit);
  query.hit.fraction = pair.distance;
}

/** Returns the address of the manifolds of two bodies within the query's reach, and puts their number as its fraction. */
export function collideBodies(world: World, query: Query, a: i32, b: i32): usize {
  const top = mark();
  const collision = Collision.local(query.number(QUERY_REACH));
  query.hit.fraction = collide(proxyOnce(world, a).figure, proxyOnce(world, b).figure, collision);
  release(top);
  return changetype<usize>(collision.manifold(0));
}
