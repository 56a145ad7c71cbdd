import { invertInertia } from '../../dynamics/inertia.js';
import type { Shape } from '../../shapes/shape.js';
import {
  ANY_LOCK,
  DENSITY,
  DYNAMIC,
  FLAGS,
  GIVEN_CENTRE,
  GIVEN_LOCKS,
  GIVEN_MASS,
  HAS_GIVEN_CENTRE,
  INERTIA_LENGTH,
  INNER_RADIUS,
  INVERSE_MASS,
  LOCAL_CENTRE,
  LOCAL_INVERSE_INERTIA,
  MASS,
  OFF_CENTRE,
  OUTER_RADIUS,
  SHAPE_DIGEST,
  TURNING_REACH,
  TYPE,
} from '../../storage/body-layout.js';
import { MAX_MAGNITUDE } from '../../storage/checks.js';

export const MIN_MASS = 1e-9;

/** Fills the cells of a row of properties that follow from its type, its shape and what the user gave. */
export function deriveMass(row: Float64Array, shape: Shape): void {
  const isDynamic = row[TYPE] === DYNAMIC;
  let flags = (row[FLAGS] & ~(ANY_LOCK | OFF_CENTRE)) | (isDynamic ? row[GIVEN_LOCKS] : 0);
  let squared = 0;
  for (let i = 0; i < 3; i++) {
    // A dynamic body turns about its centre of mass, and any other about its origin.
    const centre = flags & HAS_GIVEN_CENTRE ? row[GIVEN_CENTRE + i] : shape.centreOfMass[i];
    const pivot = isDynamic ? centre : 0;
    row[LOCAL_CENTRE + i] = pivot;
    if (pivot !== 0) flags |= OFF_CENTRE;
    squared += (pivot - shape.centreOfMass[i]) * (pivot - shape.centreOfMass[i]);
  }
  const outer = shape.outerRadius + Math.sqrt(squared);
  const inner = squared === 0 && shape.kind !== 'compound' ? shape.innerRadius : 0;
  row[FLAGS] = flags;
  row[SHAPE_DIGEST] = shape.contentHash;
  row[OUTER_RADIUS] = outer;
  row[INNER_RADIUS] = shape.innerRadius;
  row[TURNING_REACH] = Math.sqrt(Math.max(0, outer * outer - inner * inner));
  if (isDynamic) {
    row[MASS] = row[GIVEN_MASS] || Math.max(MIN_MASS, Math.min(MAX_MAGNITUDE, row[DENSITY] * shape.volume));
    row[INVERSE_MASS] = 1 / row[MASS];
    invertInertia(shape.inertia, row[MASS], row, LOCAL_INVERSE_INERTIA);
  } else {
    row[MASS] = row[INVERSE_MASS] = 0;
    row.fill(0, LOCAL_INVERSE_INERTIA, LOCAL_INVERSE_INERTIA + INERTIA_LENGTH);
  }
}
