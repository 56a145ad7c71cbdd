import {
  type Body,
  boxShape,
  capsuleShape,
  type Joint,
  PhysicsWorld,
  type Shape,
  sphereShape,
} from '@drift/physics';
import type { Step } from '@drift/sim';

/** One machine for each type of joint. */
export class Workshop {
  readonly physics = new PhysicsWorld();
  readonly bodies: Body[] = [];
  readonly lift: Joint;

  constructor() {
    this.physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 50), position: [0, -0.5, 0] });
    this.addWindmill();
    this.addChain();
    this.addSwing();
    this.lift = this.addLift();
  }

  update({ dt, tick, input }: Step): void {
    // #region servo
    const isUp = tick % 360 < 180;
    this.lift.setMotor({ target: isUp ? 2.5 : 0, speed: 1.5, maxForce: 2000 });
    // #endregion servo
    if (input.pressed('shove'))
      for (const body of this.bodies) body.applyImpulse(2 * body.mass, 0, body.mass);
    this.physics.step(dt);
  }

  private add(shape: Shape, position: number[], mass = 10): Body {
    const body = this.physics.addBody({ type: 'dynamic', shape, position, mass });
    this.bodies.push(body);
    return body;
  }

  private addWindmill(): void {
    const { physics } = this;
    // #region hinge
    const sail = this.add(boxShape(1.6, 0.15, 0.2), [-3.6, 2.4, 0], 40);
    physics.addJoint({
      type: 'hinge',
      a: sail, // with no b, it is joined to the world
      anchor: [-3.6, 2.4, 0],
      axis: [0, 0, 1],
      motor: { speed: 1.2, maxForce: 400 },
    });
    const crossSail = this.add(boxShape(0.15, 1.6, 0.2), [-3.6, 2.4, 0], 40);
    physics.addJoint({ type: 'fixed', a: crossSail, b: sail });
    // #endregion hinge
  }

  private addChain(): void {
    // #region chain
    let above: Body | null = null;
    for (let y = 5; y > 1.6; y -= 0.5) {
      const link = this.add(capsuleShape(0.1, 0.17), [-1.9, y - 0.25, 0], 3);
      this.physics.addJoint({ type: 'ball', a: link, b: above, anchor: [-1.9, y, 0], swingLimit: 1 });
      above = link;
    }
    // #endregion chain
  }

  private addSwing(): void {
    // #region rope
    const ball = this.add(sphereShape(0.45), [3.2, 3.6, 0], 30);
    this.physics.addJoint({ type: 'distance', a: ball, anchorB: [1.2, 5, 0], limits: [0, 3] });
    // #endregion rope
  }

  private addLift(): Joint {
    const deck = this.add(boxShape(0.9, 0.1, 0.9), [5.4, 0.15, 0], 30);
    this.add(boxShape(0.4, 0.4, 0.4), [5.4, 0.65, 0]);
    return this.physics.addJoint({ type: 'slider', a: deck, axis: [0, 1, 0], limits: [0, 3] });
  }
}
