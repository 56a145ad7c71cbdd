// @compact
import { COMPOUND, TRIANGLE } from '../../src/shapes/shape-layout';
import { CONTACT_MARGIN, MAX_POINTS } from '../../src/storage/contact-layout';
import { Bounds, boundShape } from '../shapes/bounds';
import { isFaceNormal, TRIANGLE_NORMAL } from '../shapes/convex';
import { beginPieces, nextPiece, Pieces, poseOfPart, shapeOfPart } from '../shapes/pieces';
import { Shape } from '../shapes/shape';
import { Path } from '../shapes/tree-search';
import { isOverTriangle } from '../shapes/triangles';
import { List } from '../storage/list';
import { Pose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { isPierced, THIN } from './convex-patch';
import { Figure, swingBetween } from './figure';
import { rollingRadius } from './footprint';
import { Approach, foresee } from './foresee';
import { isInnerEdge } from './inner-edges';
import { MANIFOLD_BYTES, Manifold, reverse } from './manifold';
import { dropGhosts, FRESH, IN_PLANE, MAX_MANIFOLDS, mergeContacts, UNDERLYING } from './merge';
import { Pair, place, placeAgain } from './pair';
import { SEPARATION } from './patch';

/** The sine of the least slope that makes a bend. */
const BEND = 0.02;

const GUESS = 56;
const MANIFOLDS = 80;

/** What `collide` is asked, and the manifolds that it finds. */
@unmanaged
export class Collision extends Approach {
  /** Room for the contacts of pieces. */
  pieces: List;
  /** Whether any pair with a contact has moved fast enough for one to shove the other. */
  hasMetFast: bool;
  /** Whether turns are followed however small the two are. */
  hasBat: bool;
  /** Whether the last pair's straight way led into a later facet of a bend, for which it has no manifold. */
  meetsBend: bool;
  /** If not negative, `guess` is the normal that the two last had, when they overlapped this much. */
  lastDepth: f64;

  /** It lasts as long as the temporaries do. */
  @inline static local(margin: f64): Collision {
    const collision = changetype<Collision>(memory.data(MANIFOLDS + MAX_MANIFOLDS * MANIFOLD_BYTES, 128));
    collision.margin = margin;
    collision.pieces = List.empty();
    collision.lastDepth = -1;
    collision.mayGraze = true;
    collision.room = MAX_POINTS;
    collision.life = 0;
    collision.hasMetFast = collision.hasBat = false;
    return collision;
  }

  /** From A to B. */
  get guess(): Vector {
    return vectorIn(this, GUESS);
  }

  manifold(index: i32): Manifold {
    return changetype<Manifold>(changetype<usize>(this) + MANIFOLDS + index * MANIFOLD_BYTES);
  }
}

/** Whether of two convexes the first is the one whose frame they are compared in. */
export function goesSecond(first: Shape, second: Shape): bool {
  return first.form === second.form ? first.outerRadius > second.outerRadius : first.form > second.form;
}

/** Of two shapes, one is walked part by part, and the other is searched. True if the first is the one to search. @noinline */
export function isSearched(first: Shape, second: Shape): bool {
  const hasSurface = first.hasSurface;
  if (hasSurface !== second.hasSurface) return hasSurface;
  return first.isConvex === second.isConvex ? first.partCount > second.partCount : second.isConvex;
}

/** Finds the manifolds that two figures need over their motion, and returns how many. It keeps no state. @noinline */
export function collide(a: Figure, b: Figure, collision: Collision): i32 {
  const isPieced = !a.shape.isConvex || !b.shape.isConvex;
  const isReversed = isPieced ? isSearched(a.shape, b.shape) : goesSecond(a.shape, b.shape);
  const first = isReversed ? b : a;
  const second = isReversed ? a : b;
  const pair = Pair.local().join(first, second);
  collision.slide = pair.worldMotion.length();
  collision.swing = swingBetween(a, b);
  if (collision.hasBat || collision.swing > Math.min(collision.margin, CONTACT_MARGIN))
    pair.swing = collision.swing;
  collision.meetsBend = false;
  let count = 0;
  if (isPieced) count = collidePieces(pair, collision);
  else {
    const manifold = collision.manifold(0);
    place(pair, first.shape, first.pose, second.shape, second.pose);
    takeGuess(pair, collision, isReversed);
    manifold.frictionA = manifold.frictionB = -1;
    count = <i32>foresee(pair, collision, manifold);
  }
  for (let i = 0; isReversed && i < count; i++) reverse(collision.manifold(i));
  return count;
}

function takeGuess(pair: Pair, collision: Collision, isReversed: bool): void {
  if (collision.lastDepth < 0) return;
  pair.trustedDepth = collision.lastDepth + 2 * pair.slop;
  pair.normal.scaled(
    pair.frame.unrotate(collision.guess, pair.normal),
    (isReversed ? 1.0 : -1.0) / collision.guess.length(),
  );
}

function collidePieces(pair: Pair, collision: Collision): i32 {
  const a = pair.figureA;
  const b = pair.figureB;
  const found = collision.pieces;
  const pieces = Pieces.local();
  const mirror = Pair.local().join(b, a);
  mirror.swing = pair.swing;
  found.size = 0;
  for (let part = 0; part < a.shape.partCount; part++) {
    const convex = shapeOfPart(a.shape, part);
    if (!convex.isConvex) continue;
    const pose = poseOfPart(a.shape, a.pose, part, Pose.local());
    const path = Path.local().cover(
      boundShape(convex, pose, Bounds.local()),
      collision.margin + collision.swing,
      pair.worldMotion,
    );
    const first = found.size;
    beginPieces(pieces, b.shape, b.pose, path);
    while (pair.isInSeam || nextPiece(pieces, 1)) {
      const piece = pieces.convex;
      const isReversed = goesSecond(convex, piece);
      if (isReversed) place(mirror, piece, pieces.pose, convex, pose);
      else if (pieces.hasNewPose) place(pair, convex, pose, piece, pieces.pose);
      else placeAgain(pair);
      const contact = changetype<Manifold>(found.append(MANIFOLD_BYTES));
      const touches = foresee(isReversed ? mirror : pair, collision, contact);
      const wasInSeam = pair.isInSeam;
      pair.isInSeam = false;
      if (!touches) {
        found.size -= MANIFOLD_BYTES;
        continue;
      }
      if (isReversed) reverse(contact);
      contact.frictionA = a.shape.form === COMPOUND ? a.shape.partFriction(part) : -1;
      contact.frictionB = pieces.friction;
      contact.radius = rollingRadius(convex, pose, contact.normal) || -piece.radius;
      contact.onRim =
        piece.form === TRIANGLE && !isFaceNormal(piece, pair.frame.unrotate(contact.normal, Vector.local()));
      contact.piercing = piece.form === TRIANGLE ? piercingOf(pair, contact) : Infinity;
      rank(contact, collision);
      if (contact.onRim && isInnerEdge(pair, contact.time, changetype<Shape>(pieces.surface))) {
        found.size -= MANIFOLD_BYTES;
        if (abs(pair.motion.dot(piece.vertex(TRIANGLE_NORMAL))) > BEND * collision.slide)
          collision.meetsBend = true;
        // What has cut in between two triangles is tried again, against the face.
        pair.isInSeam = !wasInSeam && isPierced(pair);
      }
    }
    if (b.shape.hasSurface) dropGhosts(found.address + first, found.end, convex);
  }
  return mergeContacts(found, a, b, collision.room, changetype<usize>(collision.manifold(0)));
}

function piercingOf(pair: Pair, contact: Manifold): f32 {
  const isIn = isPierced(pair);
  if (!isIn && pair.a.innerRadius >= THIN * pair.a.outerRadius) return Infinity;
  if (isOverTriangle(pair.b, pair.relative.transform(pair.a.centre, Vector.local()), 0))
    return isIn ? 0 : UNDERLYING;
  if (!isIn) return Infinity;
  let nearest = Infinity;
  for (let i = 0; i < contact.count; i++) {
    const point = contact.point(i);
    if (point.at(SEPARATION) < 0) nearest = Math.min(nearest, point.dot(point));
  }
  return <f32>nearest;
}

function rank(contact: Manifold, approach: Approach): void {
  let separation = Infinity;
  for (let i = 0; i < contact.count; i++) separation = Math.min(separation, contact.point(i).at(SEPARATION));
  // A face's normal is exact, so it leads a rim that is only a little deeper.
  contact.rank =
    -separation - contact.time * (approach.slide + approach.swing) - (contact.onRim ? IN_PLANE : 0);
  contact.stage = FRESH;
}
