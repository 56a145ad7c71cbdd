import {
  HIT_FRACTION,
  HIT_NORMAL,
  HIT_PART,
  HIT_POINT,
  HIT_SLOT,
  HIT_STRIDE,
  HIT_TRIANGLE,
} from '../../src/geometry/query-layout';
import { Pieces } from '../shapes/pieces';
import { Vector, vectorIn } from '../storage/vector';
import { cell, setCell } from '../storage/world';
import { Pair } from './pair';

/** See src/geometry/query-layout.ts. */
@unmanaged
export class Hit {
  @inline static local(): Hit {
    return changetype<Hit>(memory.data(HIT_STRIDE << 3, 128));
  }

  get fraction(): f64 {
    return cell(changetype<usize>(this), HIT_FRACTION);
  }
  set fraction(fraction: f64) {
    setCell(changetype<usize>(this), HIT_FRACTION, fraction);
  }

  get point(): Vector {
    return vectorIn(this, HIT_POINT << 3);
  }

  get normal(): Vector {
    return vectorIn(this, HIT_NORMAL << 3);
  }

  set slot(slot: i32) {
    setCell(changetype<usize>(this), HIT_SLOT, slot);
  }

  keep(fraction: f64, pieces: Pieces): void {
    this.fraction = fraction;
    setCell(changetype<usize>(this), HIT_PART, pieces.part);
    setCell(changetype<usize>(this), HIT_TRIANGLE, pieces.triangle);
  }

  copy(other: Hit): void {
    for (let i = 0; i < HIT_STRIDE; i++)
      setCell(changetype<usize>(this), i, cell(changetype<usize>(other), i));
  }
}

/** Takes the point and the normal of a pair's gap. @noinline */
export function keepGap(pair: Pair, hit: Hit): void {
  pair.frame.rotate(pair.normal, hit.normal);
  pair.frame.transform(pair.point, hit.point);
}
