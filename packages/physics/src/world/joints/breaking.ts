import { readAnchor } from '../../dynamics/joints/anchors.js';
import type { WorldCore } from '../../dynamics/world-core.js';
import { JOINT_STRIDE, MEAN_FORCE } from '../../storage/joint-layout.js';
import type { Table } from '../../storage/table.js';
import { removeJoint } from './add-joint.js';
import type { Joint } from './joint.js';

/** Removes the joints that the solver broke, each with an event. */
export function removeBrokenJoints(core: WorldCore, broken: Table): void {
  for (let i = 0; i < broken.count; i++) {
    const index = broken.words[i];
    const joint = core.joints.table.items[index] as Joint;
    const event = core.events.add('break', false, joint.a, joint.b ?? joint.a);
    const [x, y, z] = core.joints.table.doubles.subarray(index * JOINT_STRIDE + MEAN_FORCE);
    const force = Math.sqrt(x * x + y * y + z * z);
    event.joint = joint;
    event.impulse = force * (core.elapsed + core.dt);
    if (force > 0) [event.normal[0], event.normal[1], event.normal[2]] = [x / force, y / force, z / force];
    readAnchor(core, index, 0, event.point);
    removeJoint(core, joint);
  }
  if (broken.count > 0) core.events.sort();
}
