import { BREAK_FORCE, BREAK_TORQUE } from '../../../src/storage/joint-layout';
import { add } from '../../storage/lanes';
import { cell } from '../../storage/world';
import { sizeOnce } from '../quads';
import { hold, LINE_BYTES, lineAt } from './line';
import { Joint, Mechanism } from './mechanism';
import { sumLines } from './tension';

/** Breaks the joint that is most overloaded, if any is. That may relieve the others. @noinline */
export function breakWorst(mechanism: Mechanism): bool {
  let worst = changetype<Joint>(0);
  let worstLoad: f64 = mechanism.dt;
  for (let joint = mechanism.joints; joint; joint = joint.next) {
    sumLines(joint);
    const load = max(
      sizeOnce(add(joint.impulse, joint.push)) / cell(joint.cells, BREAK_FORCE),
      sizeOnce(add(joint.angularImpulse, joint.twist)) / cell(joint.cells, BREAK_TORQUE),
    );
    if (joint.contact || joint.isBroken || !(load > worstLoad)) continue;
    worst = joint;
    worstLoad = load;
  }
  if (!worst) return false;
  worst.isBroken = true;
  // What it reports is the load that broke it.
  worst.impulse = add(worst.impulse, worst.push);
  worst.angularImpulse = add(worst.angularImpulse, worst.twist);
  for (let at = worst.lines; at < worst.linesEnd; at += LINE_BYTES) {
    const line = lineAt(at);
    hold(line, 0);
    line.isBounded = false;
  }
  return true;
}
