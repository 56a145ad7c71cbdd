import type { Shape } from '../../shapes/shape.js';

/** Forces move a dynamic body. A kinematic one moves as it is told, and pushes what is in its way. A static one stays. */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

/** A set of world axes. */
export type Axes = '' | 'x' | 'y' | 'z' | 'xy' | 'xz' | 'yz' | 'xyz';

/** What `PhysicsWorld.addBody` takes. */
export interface BodyOptions {
  /** How it moves. */
  type: BodyType;
  /** Its form. A dynamic body cannot have a mesh. */
  shape: Shape;
  /** Of the shape's origin, in metres. Default: [0, 0, 0]. */
  position?: ArrayLike<number>;
  /** A quaternion [x, y, z, w]. Default: none. */
  rotation?: ArrayLike<number>;
  /** Of the centre of mass, in m/s. Default: at rest. */
  velocity?: ArrayLike<number>;
  /** About the world's axes, in rad/s. Default: at rest. */
  angularVelocity?: ArrayLike<number>;
  /** In kg. Default: `density` times the shape's volume. */
  mass?: number;
  /** In kg/m³, in place of `mass`. Default: 10, so that a 1 m crate weighs 10 kg. */
  density?: number;
  /** In the shape's frame. Default: the shape's own, at uniform density. */
  centreOfMass?: ArrayLike<number>;
  /** Two bodies' values combine as √(a·b). Default: 0.5. */
  friction?: number;
  /** How much of an impact's speed it gives back, 0 to 1. Of two bodies, the larger counts. Default: 0. */
  restitution?: number;
  /** What slows a rolling body, as a share of its weight, 0 to 1. Of two bodies, the larger counts. Default: 0. */
  rollingResistance?: number;
  /** How its surface runs, as a conveyor's does, in m/s in its own frame. Default: [0, 0, 0]. */
  surfaceVelocity?: ArrayLike<number>;
  /** The rate at which its velocity decays, in 1/s. Default: 0. */
  linearDamping?: number;
  /** The rate at which its spin decays, in 1/s. Default: 0. */
  angularDamping?: number;
  /** Multiplies the world's gravity. Default: 1. */
  gravityScale?: number;
  /** Whether it stops being simulated while it rests. Default: true. */
  canSleep?: boolean;
  /** World axes along which a dynamic body cannot move. Default: ''. */
  lockPosition?: Axes;
  /** World axes about which a dynamic body cannot turn. Default: ''. */
  lockRotation?: Axes;
  /** The layers that it is on, as bits. Default: 1. */
  layer?: number;
  /** The layers that it meets, as bits. Two bodies meet only if each is in the other's mask. Default: all. */
  mask?: number;
  /** A sensor stops nothing, and reports the characters and the dynamic and kinematic bodies in it. Default: false. */
  sensor?: boolean;
  /** Whether it reports when it begins and ends touching others. Default: false. */
  contactEvents?: boolean;
  /** It reports each step in which another body gives it more impulse than this, in N·s. Default: Infinity. */
  impulseThreshold?: number;
  /** Whether its path is checked against static bodies when it is fast. Default: true. */
  continuous?: boolean;
  /** The game's own state for this body, which rewinds and is saved. Default: none. */
  data?: unknown;
}
