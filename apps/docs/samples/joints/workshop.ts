import {
  type Body,
  boxShape,
  CharacterController,
  capsuleShape,
  type Joint,
  PhysicsWorld,
  type Shape,
  sphereShape,
} from '@drift/physics';
import type { Step } from '@drift/sim';

/** One machine for each type of joint, and a bridge. */
export class Workshop {
  readonly physics = new PhysicsWorld();
  readonly bodies: Body[] = [];
  readonly lift: Joint;
  readonly walker = new CharacterController();

  constructor() {
    this.physics.addBody({ type: 'static', shape: boxShape(50, 0.5, 50), position: [0, -0.5, 0] });
    this.addWindmill();
    this.addChain();
    this.addSwing();
    this.lift = this.addLift();
    this.addBridge();
    this.walker.teleport(-3.6, 1.95, 2);
  }

  update({ dt, tick, input }: Step): void {
    // #region servo
    const isUp = tick % 360 < 180;
    this.lift.setMotor({ target: isUp ? 2.5 : 0, speed: 1.5, maxForce: 2000 });
    // #endregion servo
    if (input.pressed('shove'))
      for (const body of this.bodies) body.applyImpulse(2 * body.mass, 0, body.mass);
    this.walker.move(this.physics, dt, { moveX: 2.5 * input.axis('moveX'), moveZ: 0, jump: false });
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

  private addBridge(): void {
    const { physics } = this;
    for (const x of [-3.8, 4.8]) {
      const shape = boxShape(0.78, 0.5, 0.6);
      this.bodies.push(physics.addBody({ type: 'static', shape, position: [x, 0.5, 2] }));
    }
    // #region bridge
    const point = (i: number): number[] => [0.5 * i - 3, 0.95 - 0.006 * i * (14 - i), 2]; // it sags 0.3 m
    let last: Body | null = null;
    for (let i = 0; i < 14; i++) {
      const plank = this.add(boxShape(0.23, 0.04, 0.55), point(i + 0.5), 5);
      plank.setRotation(0, 0, 0.012 * (i - 6.5), 1); // along the curve
      physics.addJoint({ type: 'hinge', a: plank, b: last, anchor: point(i), axis: [0, 0, 1] });
      if (i === 13) physics.addJoint({ type: 'hinge', a: plank, anchor: point(14), axis: [0, 0, 1] });
      last = plank;
    }
    // #endregion bridge
  }

  private addLift(): Joint {
    const deck = this.add(boxShape(0.9, 0.1, 0.9), [5.4, 0.15, 0], 30);
    this.add(boxShape(0.4, 0.4, 0.4), [5.4, 0.65, 0]);
    return this.physics.addJoint({ type: 'slider', a: deck, axis: [0, 1, 0], limits: [0, 3] });
  }
}
