// Follows the loads of a mechanism's joints, for which its limbs are braced: see limbs.ts.
import { TENSION, TORSION } from '../../../src/storage/joint-layout';
import { all, plus } from '../../storage/lanes';
import { cell, setCell } from '../../storage/world';
import { sizeOnce } from '../quads';
import { isOverstrained } from './limbs';
import { LINE_BYTES, lineAt } from './line';
import { Joint, Mechanism } from './mechanism';

/** The share of a joint's tension that still counts for bracing a substep later. */
const LINGERING: f32 = 0.7;
/**
 * Bracing stays as it is while the load is within these shares of what it is for. Each rise slows a limb, which shakes
 * the load, so to follow it closely would drain a machine that whirls.
 */
const LEAST_LOAD: f32 = 0.5;
const MOST_LOAD: f32 = 1.2;

/** Sums what a joint's lines give A in this substep. @noinline */
export function sumLines(joint: Joint): void {
  let linear = all(0);
  let twist = all(0);
  for (let at = joint.lines; at < joint.linesEnd; at += LINE_BYTES) {
    const line = lineAt(at);
    if (line.isAngular) twist = plus(twist, line.axis, all(line.impulse));
    else linear = plus(linear, line.axis, all(line.impulse));
  }
  joint.push = linear;
  joint.twist = twist;
}

export function addStiffness(joint: Joint, tension: f32, torsion: f32): void {
  joint.a.stiffness += tension * joint.reachA + torsion;
  joint.b.stiffness += tension * joint.reachB + torsion;
}

/** Works out the limbs' stiffness from the joints' forces, and returns whether any limb or rope needs bracing at once. */
export function measureStrain(mechanism: Mechanism): bool {
  const rate = <f32>1 / mechanism.h;
  let hasSnapped = false;
  for (let limb = mechanism.limbs; limb; limb = limb.next) limb.stiffness = 0;
  for (let joint = mechanism.joints; joint; joint = joint.next) {
    const cells = joint.cells;
    sumLines(joint);
    const tension = followLoad(cells, TENSION, rate * sizeOnce(joint.push));
    addStiffness(joint, tension, followLoad(cells, TORSION, rate * sizeOnce(joint.twist)));
    if (tension * joint.frailty > 1) hasSnapped = true;
  }
  for (let limb = mechanism.limbs; limb; limb = limb.next)
    if (isOverstrained(limb, mechanism.bracing)) return true;
  return hasSnapped;
}

/** Updates the tension or the torsion that limbs are braced for. @noinline */
function followLoad(cells: usize, field: i32, load: f32): f32 {
  const last = <f32>cell(cells, field);
  if (load > LEAST_LOAD * last && load < MOST_LOAD * last) return last;
  const next = max(load, LINGERING * last);
  setCell(cells, field, next > 1e-15 ? next : 0);
  return next;
}
