// A contact keeps its normal for a whole step, and a bat that turns far in one would send a ball off the wrong way, or
// run over it. Such a step is taken in slices: see src/world/stepper.ts.
// @compact
import { CYLINDER } from '../../src/shapes/shape-layout';
import { DYNAMIC, INNER_RADIUS, OUTER_RADIUS, TYPE } from '../../src/storage/body-layout';
import { proxyOnce } from '../broad-phase/proxy';
import { most, Vector } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';

/** In radians a step. A lesser turn changes a ball's way by about a degree. */
export const SLIGHT_SWEEP = 0.02;
/** The most that a bat turns in a slice. */
const SWEEP = 0.25;
/** A dynamic body is a bat only to what is this many times smaller. Debris that tumbles in a heap needs no such care. */
const DWARFING = 2.0;

/** Whether a body that turns is a bat to a dynamic one within its reach. If so, it asks for the slices that it needs. */
export function meetBat(world: World, ball: i32, bat: i32): bool {
  const own = world.properties(bat);
  const other = world.properties(ball);
  const figure = proxyOnce(world, bat).figure;
  const isLarge = cell(own, OUTER_RADIUS) >= DWARFING * cell(other, OUTER_RADIUS);
  if ((wholeCell(own, TYPE) === DYNAMIC && !isLarge) || 2 * figure.swing < cell(other, INNER_RADIUS))
    return false;
  // A wheel or a roller sweeps nothing as it turns about its axis.
  const angle =
    figure.shape.form <= CYLINDER
      ? Vector.local().cross(figure.turn, figure.pose.axis(1)).length()
      : figure.angle;
  world.wantedSlices = most(world.wantedSlices, angle / SWEEP);
  return true;
}
