// Which bodies take a step in slices: see src/world/stepper.ts.
//
// A contact keeps its normal for a whole step, so a bat that turns far in one would send a ball off the wrong way, or run
// over it. And contacts are found along a straight way, which a fast ball leaves at the first thing that it strikes.
// @compact
import { CONTINUOUS, FLAGS, KINEMATIC, OUTER_RADIUS, TYPE } from '../../src/storage/body-layout';
import { STRIKER_TABLE } from '../../src/storage/memory-layout';
import { layersMeet } from '../broad-phase/filter';
import { BodyProxy, proxyOnce } from '../broad-phase/proxy';
import { sweepOf, swingBetween } from '../geometry/figure';
import { Vector } from '../storage/vector';
import { cell, World, wholeCell } from '../storage/world';

/** In radians a step. A lesser turn changes a ball's way by about a degree. */
export const SLIGHT_SWEEP = 0.02;
/** The most that a bat turns in a slice. */
const SWEEP = 0.25;
/** A loose body is a bat only to what is this many times smaller. Debris that tumbles in a heap needs no such care. */
const DWARFING = 2.0;
/** How far a shot goes in a slice, in radii. A ball that met several facets of a curve at once would lose more speed. */
const WAY = 2.0;
const RUNNING_WAY = 0.5;
/** How far a body goes into a character in a slice, in its radii. */
const RAMMING = 0.45;
/** So much of a large dynamic body's way counts, as the solver moves the character along with it. */
const BOWLING = 0.3;
/** The most that a joined body strays from a straight way in a slice, in radii. */
const STRAY = 0.3;

/** How far either of a pair turns as a bat. Of two dynamic bodies, A is the smaller. */
export function sweepBetween(a: BodyProxy, b: BodyProxy): f64 {
  const isLarge = b.figure.angle > 0 && b.figure.shape.outerRadius >= DWARFING * a.figure.shape.outerRadius;
  const ofB = b.figure.isSwung || isLarge ? sweepOf(b.figure) : 0;
  return a.figure.isSwung ? Math.max(sweepOf(a.figure), ofB) : ofB;
}

/** For a pair with a bat that `strikes`, or only comes near. Its way is foreseen along a tangent, which may miss what its arc hits. */
export function sliceForBat(
  world: World,
  slot: i32,
  a: BodyProxy,
  b: BodyProxy,
  sweep: f64,
  strikes: bool,
): void {
  if (strikes || a.isBowed || b.isBowed) insistOnSlices(world, slot, sweep / SWEEP);
}

/**
 * A character moves after the bodies near it, none of which must have got past its middle by then: neither one
 * that rams it, nor cargo that rides on the same train.
 */
export function sliceForCharacter(world: World, character: i32, slot: i32): void {
  const own = proxyOnce(world, character);
  const other = proxyOnce(world, slot).figure;
  if (own.ground === slot || !layersMeet(world, character, slot)) return;
  const radius = own.figure.shape.innerRadius;
  let way = Math.min(own.figure.shift.length(), other.shift.length());
  const closing = Vector.local().difference(own.figure.shift, other.shift).length();
  if (wholeCell(world.properties(slot), TYPE) === KINEMATIC) way += closing + swingBetween(own.figure, other);
  else if (other.shape.outerRadius > radius) way += BOWLING * closing;
  insistOnSlices(world, slot, way / (RAMMING * radius));
}

/** Whatever that costs. @noinline */
function insistOnSlices(world: World, slot: i32, slices: f64): void {
  if (slices <= 1) return;
  world.batSlices = Math.max(world.batSlices, slices);
  world.table(STRIKER_TABLE).push(slot);
}

/** For a pair that meets within the step, in which one makes a `way` past the other. See curves.ts for what `isRunning`. */
export function sliceForShot(world: World, a: i32, way: f64, isRunning: bool): void {
  askSlices(world, a, way / ((isRunning ? RUNNING_WAY : WAY) * cell(world.properties(a), OUTER_RADIUS)));
}

/** For a body that comes near another. It strays by the square of the time. @noinline */
export function sliceForStray(world: World, slot: i32): void {
  askSlices(
    world,
    slot,
    sqrt(proxyOnce(world, slot).stray / (STRAY * cell(world.properties(slot), OUTER_RADIUS))),
  );
}

/** @noinline */
function askSlices(world: World, slot: i32, slices: f64): void {
  if (slices <= 1 || !(wholeCell(world.properties(slot), FLAGS) & CONTINUOUS)) return;
  world.shotSlices = Math.max(world.shotSlices, slices);
  world.table(STRIKER_TABLE).push(slot);
}
