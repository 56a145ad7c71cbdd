// #region fighter
import { ClipEvents, type Model, Pose, PoseMask } from '@drift/gltf';
import type { Step } from '@drift/sim';

const ONCE = { loop: false };
const CHOP = '1H_Melee_Attack_Chop';

export function fighterGame(knight: Model) {
  // Made once, and shared by every round and every fighter.
  const upperBody = new PoseMask(knight, { spine: 0.5, chest: 1 });
  const chop = new ClipEvents(knight, CHOP, { lands: 0.55 });

  class Fighter {
    pose = new Pose(knight);
    runTime = 0;
    chopTime = chop.clip.duration;
    blows: number[][] = [];

    update({ dt, input }: Step): void {
      if (input.pressed('attack')) this.chopTime = 0;
      const events = chop.between(this.chopTime, this.chopTime + dt, ONCE);
      this.runTime += dt;
      this.chopTime += dt;

      // The chop fades in and out over 0.1 s. Outside the clip this is negative, which counts as 0.
      const weight = Math.min(this.chopTime, chop.clip.duration - this.chopTime) / 0.1;
      this.pose
        .set('Running_A', this.runTime)
        .blend(CHOP, this.chopTime, weight, { mask: upperBody, loop: false });
      if (events.includes('lands')) this.blows.push(this.pose.position('hand.r'));
    }
  }
  return { name: 'fighter', version: '1', world: () => new Fighter() };
}
// #endregion fighter
