import { Bounds, boundShape } from '../shapes/bounds';
import { beginPieces, nextPiece, Pieces, poseOfPart, shapeOfPart } from '../shapes/pieces';
import { Shape } from '../shapes/shape';
import { Path } from '../shapes/tree-search';
import { Pose } from '../storage/pose';
import { Figure } from './figure';
import { Pair, place, placeAgain } from './pair';

/** Yields each convex part of one figure with each piece of another that is near its way, as a placed pair. */
@unmanaged
export class PiecePairs {
  pair: Pair;
  pieces: Pieces;
  margin: f64;
  part: i32;
  convex: Shape;
  pose: Pose;
  sparePose: Pose;
  path: Path;

  @inline static local(): PiecePairs {
    const pairs = changetype<PiecePairs>(memory.data(offsetof<PiecePairs>(), 128));
    pairs.pair = Pair.local();
    pairs.pieces = Pieces.local();
    pairs.sparePose = Pose.local();
    pairs.path = Path.local();
    return pairs;
  }

  begin(a: Figure, b: Figure, margin: f64): Pair {
    this.margin = margin;
    this.part = -1;
    return this.pair.join(a, b);
  }
}

/** False when there are no more within `fraction` of the motion. @noinline */
export function nextPair(pairs: PiecePairs, fraction: f64): bool {
  const pair = pairs.pair;
  const pieces = pairs.pieces;
  const a = pair.figureA;
  const b = pair.figureB;
  while (pairs.part < 0 || !nextPiece(pieces, fraction)) {
    do {
      if (++pairs.part >= a.shape.partCount) return false;
      pairs.convex = shapeOfPart(a.shape, pairs.part);
    } while (!pairs.convex.isConvex);
    pairs.pose = poseOfPart(a.shape, a.pose, pairs.part, pairs.sparePose);
    if (!b.shape.isConvex)
      pairs.path.cover(boundShape(pairs.convex, pairs.pose, Bounds.local()), pairs.margin, pair.worldMotion);
    beginPieces(pieces, b.shape, b.pose, pairs.path);
  }
  if (pieces.hasNewPose) place(pair, pairs.convex, pairs.pose, pieces.convex, pieces.pose);
  else placeAgain(pair);
  return true;
}
