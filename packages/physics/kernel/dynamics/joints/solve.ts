// The stages of a step for a group's mechanisms.
import { OUTER_RADIUS, REST_TIME } from '../../../src/storage/body-layout';
import {
  BALL,
  BREAK_FORCE,
  BREAK_TORQUE,
  COORDINATE,
  HINGE,
  LOWER,
  MEAN_FORCE,
  MEAN_TORQUE,
  MOTOR_FORCE,
  MOTOR_MAX_FORCE,
  MOTOR_MOBILITY,
  SLIDER,
  SPRING_STIFFNESS,
  TENSION,
  TORSION,
  UPPER,
} from '../../../src/storage/joint-layout';
import { BROKEN_TABLE, JOINT_TABLE } from '../../../src/storage/memory-layout';
import { add, all, plus, sub } from '../../storage/lanes';
import { temporary } from '../../storage/memory';
import { cell, SUBSTEP_RATE, setCell, World } from '../../storage/world';
import { rowAt } from '../bodies/row';
import { Group, UNEVEN_TIER } from '../group';
import { innerOnce, rotateOnce, scale, setVectorCells, sizeOnce, vector, vectorCells } from '../quads';
import { breakWorst } from './breaking';
import { constrain, mostLines, prop } from './constraints';
import { isControlled, wantedSpeed } from './controls';
import { Draft } from './draft';
import {
  addArm,
  brace,
  bracingOf,
  foreseeSwerve,
  noteWeighing,
  prepareLimb,
  readVelocities,
  steady,
  writeVelocities,
} from './limbs';
import { LINE_BYTES, Line, lineAt, pushOnce, reweighLine, speedOf } from './line';
import { Joint, Mechanism } from './mechanism';
import { readPose, startCoordinate } from './pose';
import { solveRun } from './run';
import { addStiffness, measureStrain } from './tension';

/**
 * In the first tier, a line gives as if it were in series with this many times its mechanism's heaviest
 * body. It is the same spring at any rate and whatever touches it, or a bridge would leap when a pebble landed on it.
 * Under a great load it hardens, until the series is with as many times the heaviest body of its island.
 */
const FIRMNESS: f32 = 1000;
/**
 * A kinematic body has no end of strength, and would drag what is jammed until it burst out. So its joints give past
 * this many times the loads that there are: the island's weight at G, in m/s², and the machine's forces, its motors, and
 * its springs at a stretch of a metre.
 */
const GRIP: f32 = 50;
const G: f32 = 10;
/** The most joints of a mechanism that break in a substep. */
const MAX_BREAKS = 12;
const MAX_BRACINGS = 2;
/** A correction, or a nudge by a contact, that is slower than this is not worth taking out again. In m/s or rad/s. */
const NEGLIGIBLE: f32 = 0.02;
/** Nor is one that does less work than lifting its island at this speed, in m/s. */
const NEGLIGIBLE_LIFT: f32 = 1e-3;
/**
 * Loose joints start a substep from this share of their last forces. To keep them all would sum up each error, which
 * lags and sets a net swinging ever wider. The share that they lose must be over half of CLOSING, and is taken from
 * the trees too, or the loose joints would make it up.
 */
const KEPT = 0.82;

export function prepareJoints(world: World, group: Group): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    mechanism.h = group.h;
    mechanism.bracing = bracingOf(mechanism);
    mechanism.dt = <f32>(world.elapsed + world.dt + world.left);
    let reach: f32 = 0;
    let load = G * <f32>mechanism.member.island.totalMass;
    for (let limb = mechanism.limbs; limb; limb = limb.next) {
      prepareLimb(limb, <f32>world.dt);
      if (limb.member.isMoving) mechanism.member.island.lost = Infinity;
      if (!limb.member.isDynamic) continue;
      load += limb.member.mass * sizeOnce(rowAt(limb.row).acceleration);
      const radius = <f32>cell(world.properties(limb.member.slot), OUTER_RADIUS);
      if (radius > reach) reach = radius;
    }
    let lineCount = 0;
    let entryCount = 0;
    for (let joint = mechanism.joints; joint; joint = joint.next) {
      const cells = joint.cells;
      if (!joint.contact) {
        readPose(world, joint);
        const elapsed = <f32>world.elapsed;
        joint.impulse = scale(vectorCells(cells, MEAN_FORCE), elapsed);
        joint.angularImpulse = scale(vectorCells(cells, MEAN_TORQUE), elapsed);
        joint.isControlled = isControlled(cells);
        if (cell(cells, MOTOR_MAX_FORCE) > 0) mechanism.member.island.lost = Infinity;
        load += <f32>(cell(cells, MOTOR_MAX_FORCE) + cell(cells, SPRING_STIFFNESS));
        joint.isBreakable = Number.isFinite(min(cell(cells, BREAK_FORCE), cell(cells, BREAK_TORQUE)));
        if (joint.isBreakable) mechanism.isBreakable = true;
      }
      joint.reachA = addArm(joint.a, joint.armA);
      joint.reachB = addArm(joint.b, joint.type === SLIDER ? add(joint.armB, joint.gap) : joint.armB);
      if (joint.reachA > reach) reach = joint.reachA;
      const count = mostLines(joint);
      joint.linesBefore = lineCount;
      lineCount += count;
      entryCount += count * (lineCount - joint.first.linesBefore);
      addStiffness(joint, <f32>cell(cells, TENSION), <f32>cell(cells, TORSION));
    }
    if (mechanism.member.island.lost === Infinity) group.isDriven = true;
    mechanism.grip = GRIP * load;
    const coarseness = group.h * group.h * <f32>(SUBSTEP_RATE * SUBSTEP_RATE);
    const firmest = mechanism.member.island.heaviest * max<f32>(coarseness, 1);
    mechanism.give = 1 / (FIRMNESS * firmest);
    mechanism.softness = firmest / (mechanism.heaviest * coarseness) - 1;
    // A beam of many pieces bears moments that grow faster than its length.
    mechanism.angularGive = mechanism.give / (reach * reach * <f32>mechanism.jointCount);
    mechanism.lines = temporary(lineCount * LINE_BYTES);
    mechanism.pivots = temporary((3 * lineCount + entryCount) << 3);
    mechanism.forward = mechanism.pivots + (lineCount << 3);
    mechanism.backward = mechanism.forward + (lineCount << 3);
    mechanism.factors = mechanism.backward + (lineCount << 3);
    // Longer substeps than the last step's need more bracing, which must not add to the limbs' energy.
    const isCoarser = rowAt(mechanism.member.row).warmth < group.h;
    for (let limb = mechanism.limbs; limb; limb = limb.next) {
      brace(limb, isCoarser ? mechanism.bracing / 4 : mechanism.bracing, false);
      if (isCoarser) brace(limb, mechanism.bracing, true);
    }
  }
  noteWeighing(group);
}

// Inlined into `solveWorld`, it gets other bits from Node 18's optimiser on arm64.
/** Makes the joints hold, and close their errors. @noinline */
export function solveJoints(group: Group): void {
  const draft = changetype<Draft>(group.scratch);
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    draft.mechanism = mechanism;
    mechanism.isOddSubstep = !mechanism.isOddSubstep;
    if (mechanism.isSpan) for (let limb = mechanism.limbs; limb; limb = limb.next) steady(limb, group.h);
    for (let attempt = 0; ; attempt++) {
      for (let limb = mechanism.limbs; limb; limb = limb.next) foreseeSwerve(limb);
      readVelocities(mechanism);
      mechanism.linesEnd = mechanism.looseEnd = mechanism.lines;
      for (let joint = mechanism.joints; joint; joint = joint.next) {
        joint.lines = mechanism.linesEnd;
        if (joint.contact) prop(draft, joint);
        else if (!joint.isBroken) constrain(draft, joint);
        joint.linesEnd = mechanism.linesEnd;
        if (joint.isLoose) mechanism.looseEnd = joint.linesEnd;
      }
      if (!mechanism.isExact) warmStart(mechanism);
      solveMechanism(mechanism, true, true);
      if (!measureStrain(mechanism) || attempt === MAX_BRACINGS) break;
      for (let limb = mechanism.limbs; limb; limb = limb.next) brace(limb, mechanism.bracing, true);
      group.isRebraced = true;
    }
    writeVelocities(mechanism);
    mechanism.hasErrors = withdrawTargets(mechanism) || !mechanism.isExact || correctionsMatter(mechanism);
  }
}

/** Whether the speed of the corrections is worth taking out again. Left in, a slow one still does work under tension. */
function correctionsMatter(mechanism: Mechanism): bool {
  let work: f32 = 0;
  for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES) {
    const line = lineAt(at);
    if (!line.isActive || line.isSpring) continue;
    const speed = line.correction - line.give * line.impulse;
    if (abs(speed) > NEGLIGIBLE) return true;
    work += speed * line.impulse;
  }
  return abs(work) > NEGLIGIBLE_LIFT * mechanism.member.island.weight * mechanism.h;
}

/** Makes the joints hold again, and only with `corrects` close their errors. @noinline */
export function holdJoints(group: Group, corrects: bool): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    // Before the bodies move, to let small nudges pass and not large ones would keep a ragdoll twitching. And a heavy
    // machine's weight rests on nudges of its light feet: to pass them on late would make it chatter and slip.
    const isDisturbed = readVelocities(mechanism) > (corrects || group.tier >= UNEVEN_TIER ? 0 : NEGLIGIBLE);
    if (!isDisturbed && !(mechanism.hasErrors && mechanism.isCorrecting !== corrects)) continue;
    solveMechanism(mechanism, corrects, false);
    writeVelocities(mechanism);
  }
}

/** A joint gives under a load, but under the impulse of a blow it would let a part of that through. */
export function withstandBlow(group: Group): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES) {
      const line = lineAt(at);
      if (!line.isSpring) line.correction = line.give * line.impulse;
    }
  }
}

/** Follows a change of the limbs' masses in the middle of a substep. */
export function reweighJoints(group: Group): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let limb = mechanism.limbs; limb; limb = limb.next)
      limb.moments = scale(limb.moments, limb.member.change);
    for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES) reweighLine(at);
    readVelocities(mechanism);
    solveMechanism(mechanism, false, true);
    writeVelocities(mechanism);
  }
}

// The targets foresee the anchors' arcs, and should give back only the energy that solving takes.
/** If they gave much more, makes them corrections, which move the bodies but leave no speed. */
function withdrawTargets(mechanism: Mechanism): bool {
  let given: f32 = 0;
  let taken: f32 = 0;
  let allowed: f32 = 1.5;
  for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES) {
    const line = lineAt(at);
    // A rope's sideways damper gives energy too, when a light body is forced to turn round.
    if (line.isSpring && line.correction === 0 && line.impulse * line.speed > 0) {
      taken -= line.impulse * line.speed;
      allowed = 1;
    }
    if (!isArc(line)) continue;
    given += line.impulse * line.target;
    taken -= line.impulse * line.speed;
  }
  if (given <= 0 || given <= allowed * taken) return false;
  for (let at = mechanism.lines; at < mechanism.linesEnd; at += LINE_BYTES) {
    const line = lineAt(at);
    if (!isArc(line)) continue;
    line.correction += line.target;
    line.target = 0;
  }
  return true;
}

/** Whether a line's target only foresees an arc. A motor's is a real speed, and a limit's may be its room. */
function isArc(line: Line): bool {
  return !line.isSpring && (!line.isBounded || (line.least === 0 && line.target > 0));
}

function warmStart(mechanism: Mechanism): void {
  for (let joint = mechanism.joints; joint; joint = joint.next) {
    for (let at = joint.lines; at < joint.linesEnd; at += LINE_BYTES) {
      const line = lineAt(at);
      const last = mechanism.h * cell(joint.cells, line.field);
      pushOnce(line, line.isActive ? KEPT * last : line.held);
    }
  }
}

/** @noinline */
function solveMechanism(mechanism: Mechanism, corrects: bool, isNew: bool): void {
  mechanism.isCorrecting = corrects;
  for (let breaks = 0; ; breaks++) {
    let start = mechanism.lines;
    let end = mechanism.looseEnd;
    let room = mechanism.factors;
    // Loose joints take turns, each way alike, or they would feed a wave that runs along them.
    while (start < end) {
      let from = start;
      let to = end;
      if (isNew === mechanism.isOddSubstep) {
        do end -= LINE_BYTES;
        while (lineAt(end).firstShared !== end);
        from = end;
      } else {
        do start += LINE_BYTES;
        while (start < end && lineAt(start).firstShared !== start);
        to = start;
      }
      room = solveRun(mechanism, from, to, room, corrects, isNew);
    }
    solveRun(mechanism, mechanism.looseEnd, mechanism.linesEnd, room, corrects, isNew);
    if (!mechanism.isBreakable || breaks === MAX_BREAKS || !breakWorst(mechanism)) return;
    isNew = true;
  }
}

/** Ends a substep: keeps the joints' forces, and braces the limbs for them. */
export function tallyJoints(group: Group, isStruck: bool): void {
  const rate = <f32>1 / group.h;
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let joint = mechanism.joints; joint; joint = joint.next) {
      for (let at = joint.lines; at < joint.linesEnd; at += LINE_BYTES) {
        const line = lineAt(at);
        if (line.isAngular) joint.angularImpulse = plus(joint.angularImpulse, line.axis, all(line.impulse));
        else joint.impulse = plus(joint.impulse, line.axis, all(line.impulse));
        // Loose joints start from their last forces, and could not take back those of a blow. So it adds at most a weight.
        const most =
          mechanism.isExact || !isStruck
            ? Infinity
            : abs(cell(joint.cells, line.field)) + mechanism.member.island.weight;
        setCell(joint.cells, line.field, max(min<f64>(rate * line.impulse, most), -most));
        if (line.isSpring && group.isBouncy)
          mechanism.member.island.lost += line.impulse * <f32>speedOf(line);
        if (line.field === MOTOR_FORCE) setCell(joint.cells, MOTOR_MOBILITY, line.pivot);
      }
    }
    for (let limb = mechanism.limbs; limb; limb = limb.next) brace(limb, mechanism.bracing, true);
  }
}

export function finishJoints(world: World, group: Group): void {
  for (let mechanism = group.mechanisms; mechanism; mechanism = mechanism.next) {
    for (let joint = mechanism.joints; joint; joint = joint.next) {
      if (joint.contact) continue;
      const cells = joint.cells;
      const rate = <f32>(1 / (world.elapsed + world.dt));
      setVectorCells(cells, MEAN_FORCE, scale(joint.impulse, rate));
      setVectorCells(cells, MEAN_TORQUE, scale(joint.angularImpulse, rate));
      world.table(JOINT_TABLE).touch(joint.index);
      if (!joint.isControlled && (joint.type === BALL || joint.type === HINGE)) countTurns(joint);
      if (joint.isBroken) world.table(BROKEN_TABLE).push(joint.index);
      if (!joint.isBroken && !isDriving(cells, group.h)) continue;
      setCell(world.motion(mechanism.member.slot), REST_TIME, 0);
      mechanism.member.island.isRestless = true;
    }
  }
}

/** Nothing has measured the angle of a joint without controls, and it need only be right to half a turn. */
function countTurns(joint: Joint): void {
  const start = startCoordinate(joint);
  const turn = sub(rowAt(joint.a.row).turn, rowAt(joint.b.row).turn);
  setCell(joint.cells, COORDINATE, start + innerOnce(turn, rotateOnce(joint.frameB, vector(1, 0, 0))));
}

/** A motor that is getting somewhere keeps its bodies awake, however slowly it goes. */
function isDriving(cells: usize, h: f32): bool {
  if (abs(cell(cells, MOTOR_FORCE)) >= 0.9999 * cell(cells, MOTOR_MAX_FORCE)) return false;
  const speed = wantedSpeed(cells, h);
  const room =
    speed > 0 ? cell(cells, UPPER) - cell(cells, COORDINATE) : cell(cells, COORDINATE) - cell(cells, LOWER);
  return abs(speed) >= 1e-3 && room > 1e-4;
}
