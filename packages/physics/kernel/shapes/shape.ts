import {
  COMPOUND,
  PART_FRICTION,
  PART_SHAPE,
  PART_STRIDE,
  SHAPE_CENTRE,
  SHAPE_COUNT,
  SHAPE_FORM,
  SHAPE_HALF,
  SHAPE_INNER_RADIUS,
  SHAPE_MIDDLE,
  SHAPE_NUMBERS,
  SHAPE_OUTER_RADIUS,
  SHAPE_RADIUS,
  SHAPE_SECOND_COUNT,
} from '../../src/shapes/shape-layout';
import { Pose } from '../storage/pose';
import { Vector, vectorIn } from '../storage/vector';
import { cell, wholeCell } from '../storage/world';

/** See src/shapes/shape-layout.ts. */
@unmanaged
export class Shape {
  word(field: i32): i32 {
    return load<i32>(changetype<usize>(this) + (field << 2));
  }

  setWord(field: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (field << 2), value);
  }

  number(field: i32): f64 {
    return cell(changetype<usize>(this), field);
  }

  setNumber(field: i32, value: f64): void {
    store<f64>(changetype<usize>(this) + (field << 3), value);
  }

  array(field: i32): usize {
    return changetype<usize>(this) + this.word(field);
  }

  get form(): i32 {
    return load<u8>(changetype<usize>(this), SHAPE_FORM << 2);
  }

  get hasSurface(): bool {
    return load<bool>(changetype<usize>(this), (SHAPE_FORM << 2) + 1);
  }

  get isConvex(): bool {
    return this.form < COMPOUND;
  }

  get count(): i32 {
    return this.word(SHAPE_COUNT);
  }

  get faceCount(): i32 {
    return this.word(SHAPE_SECOND_COUNT);
  }

  get radius(): f64 {
    return this.number(SHAPE_RADIUS);
  }

  get innerRadius(): f64 {
    return this.number(SHAPE_INNER_RADIUS);
  }

  get outerRadius(): f64 {
    return this.number(SHAPE_OUTER_RADIUS);
  }

  get centre(): Vector {
    return vectorIn(this, SHAPE_CENTRE << 3);
  }

  get middle(): Vector {
    return vectorIn(this, SHAPE_MIDDLE << 3);
  }

  get half(): Vector {
    return vectorIn(this, SHAPE_HALF << 3);
  }

  vertex(index: i32): Vector {
    return vectorIn(this.array(SHAPE_NUMBERS), 24 * index);
  }

  get partCount(): i32 {
    return this.form === COMPOUND ? this.count : 1;
  }

  // These are for a compound.
  partPose(index: i32): Pose {
    return changetype<Pose>(this.array(SHAPE_NUMBERS) + index * (PART_STRIDE << 3));
  }

  partShape(index: i32): Shape {
    return changetype<Shape>(
      changetype<usize>(this) + wholeCell(changetype<usize>(this.partPose(index)), PART_SHAPE),
    );
  }

  partFriction(index: i32): f64 {
    return cell(changetype<usize>(this.partPose(index)), PART_FRICTION);
  }
}
