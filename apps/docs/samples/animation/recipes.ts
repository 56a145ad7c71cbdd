import { addClip, lookAt, type Model, Pose, RootMotion, twoBoneIk } from '@drift/gltf';
import { mat4, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import type { Step } from '@drift/sim';

export function flinch(pose: Pose, time: number, sinceHit: number): void {
  // #region additive
  pose.set('Running_A', time);
  addClip(pose, 'Hit_A', sinceHit, 0.7, { loop: false });
  // #endregion additive
}

export function dodgeGame(knight: Model, wallZ: number) {
  // #region root-motion
  const dodge = new RootMotion(knight, 'Dodge_Forward', 'root');

  class Dodger {
    physics = new PhysicsWorld();
    player = new CharacterController();
    pose = new Pose(knight);
    heading = 0;
    time = 0;

    update({ dt }: Step): void {
      const { translation } = dodge.between(this.time, this.time + dt, {
        loop: false,
        heading: this.heading,
      });
      this.time += dt;
      this.player.move(this.physics, dt, { moveX: translation[0] / dt, moveZ: translation[2] / dt });
      this.physics.step(dt);
      this.pose.set(dodge.clip, this.time, { loop: false });
    }
  }
  // #endregion root-motion

  function world(): Dodger {
    const dodger = new Dodger();
    dodger.physics.addBody({ type: 'static', shape: boxShape(9, 0.5, 9), position: [0, -0.5, 0] });
    dodger.physics.addBody({ type: 'static', shape: boxShape(9, 9, 0.5), position: [0, 0, wallZ + 0.5] });
    dodger.player.teleport(0, 0.9, 0);
    return dodger;
  }
  return { world };
}

export function plantFoot(pose: Pose, rise: number): void {
  // #region ik
  const foot = pose.position('foot.l');
  const sole = pose.rotation('foot.l');
  foot[1] += rise; // How much higher the ground is under this foot, from a raycast.
  twoBoneIk(pose, ['upperleg.l', 'lowerleg.l', 'foot.l'], foot);
  pose.setModelRotation('foot.l', sole);
  // #endregion ik
}

export function watch(pose: Pose, matrix: Float32Array | number[], enemy: Vec3): void {
  // #region look-at
  // `matrix` is the one that the model is drawn with, and `enemy` is a point in the world.
  const target = vec3.transformMat4(enemy, mat4.inverse(matrix));
  lookAt(pose, 'chest', target, { maxAngle: 0.6, weight: 0.5 });
  lookAt(pose, 'head', target, { maxAngle: 1 });
  // #endregion look-at
}

export function lean(pose: Pose, angle: number): void {
  // #region local
  pose.setRotation('spine', quat.rotateZ(pose.localRotation('spine'), angle));
  // #endregion local
}
