// Parts a large net into strands: rows of joints that go straight on. Tension runs along those, and each is cheap to
// solve exactly, so a net stretches little although its strands take turns.
import { all, plus } from '../../storage/lanes';
import { World } from '../../storage/world';
import { innerOnce, sizeOnce } from '../quads';
import { Joint, Limb, Mechanism } from './mechanism';
import { readPose } from './pose';

/** The cosine of the sharpest bend in a strand. */
const STRAIGHT: f32 = 0.5;

/** Lists the joints anew, strand by strand. */
export function listStrands(world: World, mechanism: Mechanism): void {
  const listed = mechanism.joints;
  for (let joint = listed; joint; joint = joint.next) {
    joint.isLoose = false;
    joint.nextListed = joint.next;
    joint.nextOfA = joint.a.joints;
    joint.nextOfB = joint.b.joints;
    joint.a.joints = joint.b.joints = joint;
    if (!joint.contact) readPose(world, joint);
  }
  mechanism.joints = changetype<Joint>(0);
  for (let seed = listed; seed; seed = seed.nextListed) {
    if (seed.isLoose) continue;
    seed.isLoose = true;
    seed.first = seed.a.strand = seed.b.strand = seed;
    seed.next = mechanism.joints;
    mechanism.joints = seed;
    // It grows at its tail through B, and then at its head through A.
    for (let side = 0; side < 2; side++) {
      let limb = side ? seed.a : seed.b;
      for (let last = seed; ; ) {
        const joint = straightOn(last, limb);
        if (!joint) break;
        limb = beyond(joint, limb);
        limb.strand = seed;
        joint.isLoose = true;
        joint.first = side ? joint : last;
        joint.next = side ? last : last.next;
        if (side) last.first = mechanism.joints = joint;
        else last.next = joint;
        last = joint;
      }
    }
  }
}

/** The free joint of a limb that goes on most nearly as `last` came, to a limb that is not yet in the strand. Or 0. */
function straightOn(last: Joint, limb: Limb): Joint {
  const back = wayOut(last, limb);
  let best = changetype<Joint>(0);
  let straightest = STRAIGHT;
  for (let joint = limb.joints; joint; joint = joint.a === limb ? joint.nextOfA : joint.nextOfB) {
    const way = wayOut(joint, limb);
    const straightness = -innerOnce(back, way) / (sizeOnce(back) * sizeOnce(way));
    if (joint.isLoose || beyond(joint, limb).strand === limb.strand || !(straightness > straightest))
      continue;
    best = joint;
    straightest = straightness;
  }
  return best;
}

function beyond(joint: Joint, limb: Limb): Limb {
  return joint.a === limb ? joint.b : joint.a;
}

/** From a limb's centre to the joint's other anchor, and a little on, since that may be the same point. @noinline */
function wayOut(joint: Joint, limb: Limb): v128 {
  const isA = joint.a === limb;
  const near = plus(isA ? joint.armA : joint.armB, joint.gap, all(isA ? -1 : 1));
  return plus(near, isA ? joint.armB : joint.armA, all(-0.01));
}
