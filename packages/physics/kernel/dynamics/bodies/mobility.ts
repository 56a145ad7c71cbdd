// How a body answers an impulse.
import {
  ANY_LOCK,
  FLAGS,
  INVERSE_MASS,
  LOCAL_INVERSE_INERTIA,
  LOCK_POSITION_X,
  LOCK_ROTATION_X,
  PRINCIPAL_AXES,
  ROTATION,
} from '../../../src/storage/body-layout';
import { WEIGHED } from '../../../src/storage/memory-layout';
import { all, mul, plus, quad, sub } from '../../storage/lanes';
import { cell, World, wholeCell } from '../../storage/world';
import {
  allX,
  allY,
  allZ,
  compose,
  rotate,
  rotationCells,
  transform,
  vector,
  vectorCells,
  xOf,
  zOf,
} from '../quads';
import { ROW_BYTES, Row, rowAt } from './row';

export const ROTATION_LOCKS = 7 * LOCK_ROTATION_X;

/** Fills in a dynamic body's flags, mass, axes and inertia. */
export function readMobility(world: World, slot: i32, row: Row): void {
  const properties = world.properties(slot);
  const flags = wholeCell(properties, FLAGS);
  const moments = vectorCells(properties, LOCAL_INVERSE_INERTIA);
  const isUnlocked = i32x4.eq(
    v128.and(i32x4.splat(flags / LOCK_POSITION_X), i32x4(1, 2, 4, 0)),
    i32x4(0, 0, 0, 1),
  );
  const precesses = xOf(moments) !== zOf(moments) && !(flags & ROTATION_LOCKS);
  row.flags = flags;
  row.inverseMass = v128.and(all(<f32>cell(properties, INVERSE_MASS)), isUnlocked);
  row.moments = f32x4.replace_lane(moments, 3, precesses ? 1 : 0);
  row.axes = compose(rotationCells(world.motion(slot), ROTATION), rotationCells(properties, PRINCIPAL_AXES));
  weigh(row);
}

/** `weigh`, for impulses between steps. */
export function weighBody(flags: i32): void {
  const row = rowAt(memory.data(<i32>ROW_BYTES, 128));
  row.flags = flags;
  row.axes = quad(0, WEIGHED);
  row.moments = quad(0, WEIGHED + 4);
  weigh(row);
  memory.copy(WEIGHED << 2, changetype<usize>(row) + offsetof<Row>('inertiaX'), 48);
}

/** Works out the inverse inertia from the axes and moments: the sum of moment × axis ⊗ axis. @noinline */
export function weigh(row: Row): void {
  const q = row.axes;
  const moments = row.moments;
  // The three axes' products sum to the identity, so the middle moment needs no axis.
  const first = rotate(q, vector(1, 0, 0));
  const last = rotate(q, vector(0, 0, 1));
  const middle = allY(moments);
  const u = mul(first, sub(allX(moments), middle));
  const v = mul(last, sub(allZ(moments), middle));
  row.inertiaX = plus(plus(mul(middle, vector(1, 0, 0)), u, allX(first)), v, allX(last));
  row.inertiaY = plus(plus(mul(middle, vector(0, 1, 0)), u, allY(first)), v, allY(last));
  row.inertiaZ = plus(plus(mul(middle, vector(0, 0, 1)), u, allZ(first)), v, allZ(last));
  if (row.flags & ANY_LOCK) lockAxes(row);
  row.spinUp = transform(row.inertiaX, row.inertiaY, row.inertiaZ, row.torque);
}

/** Eliminates each locked axis. Merely zeroing its row and column would leave the others too light. */
function lockAxes(row: Row): void {
  const columns = changetype<usize>(row) + offsetof<Row>('inertiaX');
  for (let axis = 0; axis < 3; axis++) {
    if (!(row.flags & (LOCK_ROTATION_X << axis))) continue;
    const pivots = v128.load(columns + (axis << 4));
    const pivot = load<f32>(columns + 20 * axis);
    for (let at = columns; at < columns + 48; at += 16) {
      const share = pivot > 0 ? load<f32>(at + (axis << 2)) / pivot : 0;
      v128.store(at, sub(v128.load(at), mul(pivots, all(share))));
      store<f32>(at + (axis << 2), 0);
    }
    v128.store(columns + (axis << 4), all(0));
  }
}
