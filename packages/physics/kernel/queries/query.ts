import { QUERY_HIT, QUERY_LENGTH, QUERY_MOTION } from '../../src/geometry/query-layout';
import { Figure } from '../geometry/figure';
import { Hit } from '../geometry/hit';
import { Shape } from '../shapes/shape';
import { readPose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { cell } from '../storage/world';

/** See src/geometry/query-layout.ts. */
@unmanaged
export class Query {
  get position(): Vector {
    return vectorIn(this, 0);
  }

  get motion(): Vector {
    return vectorIn(this, QUERY_MOTION << 3);
  }

  get hit(): Hit {
    return changetype<Hit>(changetype<usize>(this) + (QUERY_HIT << 3));
  }

  number(field: i32): f64 {
    return cell(changetype<usize>(this), field);
  }
}

/** A record for the caller to fill, and hand to each query. */
export function queryRecord(): usize {
  return memory.data(QUERY_LENGTH << 3, 128);
}

/** A shape at the query's pose, about to make its motion. @noinline */
export function figureOf(query: Query, shape: Shape, out: Figure): Figure {
  out.shape = shape;
  out.centre.copy(readPose(changetype<usize>(query), out.pose).origin);
  out.standStill();
  out.shift.copy(query.motion);
  return out;
}
