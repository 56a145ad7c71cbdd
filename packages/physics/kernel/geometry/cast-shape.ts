// What one figure meets of another: where it stands, along a slide, or in a turning sweep.
// @compact
import { Vector } from '../storage/vector';
import { advance, TOUCH } from './advance';
import { isSearched } from './collide';
import { Figure, swingBetween } from './figure';
import { coresMeet } from './gap';
import { Hit, keepGap } from './hit';
import { moveTo, resize } from './pair';
import { nextPair, PiecePairs } from './piece-pairs';

/** The share of a shape that must stay out of an obstacle. The rest is left to contacts, so that it can slide. */
const KERNEL = 0.75;

/** Whether two figures share a point. A mesh is only its surface, and two meshes never meet. @noinline */
export function overlaps(a: Figure, b: Figure): bool {
  const pairs = PiecePairs.local();
  const isReversed = isSearched(a.shape, b.shape);
  const pair = pairs.begin(isReversed ? b : a, isReversed ? a : b, 0);
  while (nextPair(pairs, 0)) if (coresMeet(pair)) return true;
  return false;
}

/**
 * Takes two figures through their motions to their first touch within `hit.fraction`. An overlap at the start is a hit
 * at 0; a mere touch is one only if the motion goes into it. @noinline
 */
export function castShapeAt(a: Figure, b: Figure, hit: Hit): bool {
  const pairs = PiecePairs.local();
  const swing = swingBetween(a, b);
  const pair = pairs.begin(a, b, TOUCH + swing);
  pair.swing = swing;
  let isFound = false;
  while (nextPair(pairs, hit.fraction)) {
    if (!advance(pair, hit.fraction, TOUCH) && pair.distance >= -TOUCH) continue;
    if (isFound && pair.time >= hit.fraction) continue;
    isFound = true;
    hit.keep(pair.time, pairs.pieces);
    keepGap(pair, hit);
  }
  return isFound;
}

/**
 * When, before `until`, a figure would strike a still obstacle so hard that contacts could not put it back. One that is
 * sunk that far already, or has `byCentre`, goes on, but its very centre must not cross: then the result is negative,
 * and `lift` is the move that keeps it out. @noinline
 */
export function timeOfImpact(
  figure: Figure,
  obstacle: Figure,
  until: f64,
  byCentre: bool,
  lift: Vector,
): f64 {
  const pairs = PiecePairs.local();
  const pair = pairs.begin(figure, obstacle, figure.swing);
  pair.swing = figure.swing;
  pair.scale = KERNEL;
  while (nextPair(pairs, until)) {
    const strikes = !byCentre && advance(pair, until, TOUCH);
    if (!byCentre && !strikes && pair.distance > TOUCH) continue;
    if (strikes && pair.time > 0) {
      // Stop where the whole shape first touches, unless it touches already.
      until = pair.time;
      resize(pair, 1);
      if (advance(pair, until, TOUCH) && pair.time > 0) until = pair.time;
    } else {
      resize(pair, 0);
      pair.radiusA = 0.25 * pair.a.innerRadius;
      // It takes the straight way: on an arc round the centre of mass, it may rise at first and still end up through.
      moveTo(pair, 1);
      pair.motion.difference(pair.relative.origin, pair.departure);
      pair.swing = 0;
      moveTo(pair, 0);
      if (advance(pair, until, TOUCH)) {
        const depth = (pair.time - 1) * pair.motion.dot(pair.normal);
        pair.frame.rotate(lift.scaled(pair.normal, depth + TOUCH), lift);
        if (depth > 0) return -1;
      }
      pair.swing = figure.swing;
    }
    resize(pair, KERNEL);
  }
  return until;
}
