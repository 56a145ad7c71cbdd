import type { Body } from '../bodies/body.js';

/** Drives a joint's free coordinate. Units are radians and N·m for an angle, or else metres and newtons. */
export interface JointMotor {
  /** The speed it tries to keep, or with a `target` the most that it uses. At 0 the motor is a brake. */
  speed: number;
  /** The most force or torque that it exerts. */
  maxForce: number;
  /** Makes it a servo, which goes to this `position` and holds it. */
  target?: number;
}

/** Pulls a joint's free coordinate toward a rest. On a ball joint it also pulls the swing back to the middle. */
export interface JointSpring {
  /** In N/m, or N·m for each radian. */
  stiffness: number;
  /** The force or torque for each unit of speed. Default: 0, which bounces for ever. */
  damping?: number;
  /** The `position` at which it exerts nothing. Default: 0, or a distance joint's present length. */
  rest?: number;
}

/** The least and the greatest `position` of a joint. Either may be infinite. */
export type JointLimits = readonly [number, number];

/** What every joint takes. Points and axes are in world space, with the bodies where they are now. */
export interface JointBodies {
  /** The body whose motion the joint's `position`, limits and motor describe. */
  a: Body;
  /** What it is joined to. Default: the world. At least one of the two must be dynamic. */
  b?: Body | null;
  /** Whether the two bodies still collide with each other. Default: false. */
  collide?: boolean;
  /** It breaks, with an event, when its mean force over a step would pass this many newtons. Default: Infinity. */
  breakForce?: number;
  /** The same for its torque about the anchor, in N·m. Default: Infinity. */
  breakTorque?: number;
}

/** The bounds and the drive of a joint's free coordinate. */
export interface JointControls {
  /** Default: none. */
  limits?: JointLimits | null;
  /** Default: none. */
  motor?: JointMotor | null;
  /** Default: none. */
  spring?: JointSpring | null;
}

/** Welds two bodies. */
export interface FixedJointOptions extends JointBodies {
  /** Names the kind of joint. */
  type: 'fixed';
  /** Where it holds. Default: the centre of mass of `a`. */
  anchor?: ArrayLike<number>;
}

/** Lets two bodies turn freely about a point. Its limits and motor act on the twist about `axis`. */
export interface BallJointOptions extends JointBodies, JointControls {
  /** Names the kind of joint. */
  type: 'ball';
  /** The point that they share. */
  anchor: ArrayLike<number>;
  /** The middle of the swing. Default: from the anchor to the centre of mass of `a`. */
  axis?: ArrayLike<number>;
  /** How far the axis may swing to any side, in radians. Default: no limit. */
  swingLimit?: number;
}

/** Lets two bodies turn about one axis. The angle starts at 0, and grows anticlockwise seen from the axis's tip. */
export interface HingeJointOptions extends JointBodies, JointControls {
  /** Names the kind of joint. */
  type: 'hinge';
  /** A point on the axis. */
  anchor: ArrayLike<number>;
  /** Its direction, of any length. */
  axis: ArrayLike<number>;
}

/** Lets two bodies slide along one axis, from position 0, and not turn. */
export interface SliderJointOptions extends JointBodies, JointControls {
  /** Names the kind of joint. */
  type: 'slider';
  /** Its direction, of any length. */
  axis: ArrayLike<number>;
  /** Where it holds. Default: the centre of mass of `a`. */
  anchor?: ArrayLike<number>;
}

/** Keeps two points at a distance, as a rod. With `limits` it is a rope, with a `motor` a winch, and with a `spring` elastic. */
export interface DistanceJointOptions extends JointBodies, JointControls {
  /** Names the kind of joint. */
  type: 'distance';
  /** A point of `a`. Default: its centre of mass. */
  anchorA?: ArrayLike<number>;
  /** A point of `b` or of the world. Default: the centre of mass of `b`. */
  anchorB?: ArrayLike<number>;
  /** The rod's length, in place of `limits`, `motor` and `spring`. Default: the present distance. */
  length?: number;
}

/** What `PhysicsWorld.addJoint` takes. */
export type JointOptions =
  FixedJointOptions | BallJointOptions | HingeJointOptions | SliderJointOptions | DistanceJointOptions;

/** The kinds of joint. */
export type JointType = JointOptions['type'];
