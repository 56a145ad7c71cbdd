// A contact keeps its normal for a whole step, and a bat that turns far in one would send a ball off the wrong way, or
// run over it. Such a step is taken in slices: see src/world/stepper.ts.
// @compact
import { DYNAMIC, INNER_RADIUS, NONE, OUTER_RADIUS, TYPE } from '../../src/storage/body-layout';
import { proxyOnce } from '../broad-phase/proxy';
import { sweepOf } from '../geometry/figure';
import { cell, World, wholeCell } from '../storage/world';

/** In radians a step. A lesser turn changes a ball's way by about a degree. */
export const SLIGHT_SWEEP = 0.02;
/** The most that a bat turns in a slice. */
const SWEEP = 0.25;
/** A loose body is a bat only to what is this many times smaller. Debris that tumbles in a heap needs no such care. */
const DWARFING = 2.0;

/** Which of two bodies swings faster at the other as a bat does, or NONE. */
export function batOf(world: World, a: i32, b: i32): i32 {
  const ofA = sweepAt(world, a, b);
  const ofB = sweepAt(world, b, a);
  return ofA + ofB < SLIGHT_SWEEP ? NONE : ofA > ofB ? a : b;
}

/** @noinline */
function sweepAt(world: World, bat: i32, ball: i32): f64 {
  const own = world.properties(bat);
  const other = world.properties(ball);
  const proxy = proxyOnce(world, bat);
  const isLarge = wholeCell(other, TYPE) === DYNAMIC && cell(own, OUTER_RADIUS) >= DWARFING * cell(other, OUTER_RADIUS);
  return proxy.isSwung || isLarge || wholeCell(own, TYPE) !== DYNAMIC ? sweepOf(proxy.figure) : 0;
}

/** For a bat that `strikes` a loose body, or is near one. Its way is foreseen along a chord, which may miss what its arc hits. @noinline */
export function askForSlices(world: World, bat: i32, strikes: bool): void {
  const proxy = proxyOnce(world, bat);
  if (strikes || proxy.bulge > cell(world.properties(bat), INNER_RADIUS))
    world.wantedSlices = Math.max(world.wantedSlices, sweepOf(proxy.figure) / SWEEP);
}
