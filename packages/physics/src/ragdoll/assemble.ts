import { atan2 } from '@drift/math';
import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import { boxShape } from '../shapes/box.js';
import { capsuleShape } from '../shapes/round.js';
import type { Shape } from '../shapes/shape.js';
import type { Body } from '../world/bodies/body.js';
import type { Joint } from '../world/joints/joint.js';
import type { PhysicsWorld } from '../world/physics-world.js';
import type { Part } from './parts.js';
import type { RagdollPose } from './posed-model.js';
import type { RagdollSettings } from './ragdoll-options.js';

/** In 1/s: the rate at which a part's swing about its joint dies away. */
const SWING_DAMPING = 6;
const MAX_SWING_INERTIA = 10;
/** Stops a lone limb rolling. More makes a heavy head topple too slowly to sleep. */
const ROLLING_RESISTANCE = 0.02;
/** In radians. */
const TWIST = 0.4;
const MAX_FOLD = 2.3;
/** In m/s and rad/s. A limb that moved faster was cut from one clip to another. */
const MAX_LIMB_SPEED = 20;
const MAX_LIMB_SPIN = 30;
/** Flesh does not fill the corners of the box round it. */
const FILL = 0.9;

interface Placement {
  readonly origin: Vec3;
  readonly boneRotation: Quat;
  readonly position: Vec3;
  readonly rotation: Quat;
}

const lastShapes = /* @__PURE__ */ new WeakMap<readonly Part[], { scale: number; shapes: Shape[] }>();

/** Adds a body for each part, where the pose has it and moving as it was, and a joint to its parent. */
export function assemble(
  physics: PhysicsWorld,
  parts: readonly Part[],
  pose: RagdollPose,
  settings: RagdollSettings,
): { bodies: Body[]; joints: Joint[] } {
  const { friction, layer, mask, dt } = settings;
  const shapes = shapesOf(parts, settings.scale);
  const places = parts.map((part) => place(part, pose, settings));
  const bodies = parts.map((part, i) => {
    const { position, rotation } = places[i];
    const last = place(part, settings.previous, settings);
    const velocity = vec3.truncate(
      vec3.divScalar(vec3.subtract(position, last.position), dt),
      MAX_LIMB_SPEED,
    );
    const turn = quat.multiply(rotation, quat.conjugate(last.rotation));
    // Damping slows only a body's turn about its centre, which is a small share of a swing about its end.
    const [xx, , zz] = shapes[i].inertia;
    const swingInertia = 1 + (2 * vec3.distanceSq(position, places[i].origin)) / (xx + zz);
    return physics.addBody({
      type: 'dynamic',
      shape: shapes[i],
      position,
      rotation,
      velocity: vec3.add(velocity, settings.velocity),
      angularVelocity: vec3.truncate(vec3.scale(turn, (turn[3] < 0 ? -2 : 2) / dt), MAX_LIMB_SPIN),
      mass: settings.mass * part.share,
      angularDamping: SWING_DAMPING * Math.min(MAX_SWING_INERTIA, swingInertia),
      rollingResistance: ROLLING_RESISTANCE,
      friction,
      layer,
      mask,
    });
  });
  const joints = parts
    .slice(1)
    .map((part, i) =>
      join(physics, part, [bodies[i + 1], bodies[part.parent]], places[i + 1], places[part.parent]),
    );

  // Parts that begin inside each other would push for ever against the joints that hold them there.
  const found: Body[] = [];
  bodies.forEach((body, i) => {
    physics.overlap(shapes[i], places[i].position, places[i].rotation, found);
    for (const other of found) {
      const j = bodies.indexOf(other);
      if (j >= 0 && j < i && j !== parts[i].parent) physics.ignoreCollisions(body, other);
    }
  });
  return { bodies, joints };
}

function shapesOf(parts: readonly Part[], scale: number): Shape[] {
  const last = lastShapes.get(parts);
  if (last?.scale === scale) return last.shapes;
  const shapes = parts.map(({ halfExtents, isRound }) => {
    const [x, y, z] = vec3.scale(halfExtents, scale);
    const radius = (FILL * (x + z)) / 2;
    return isRound
      ? capsuleShape(radius, Math.max(0.1 * radius, y - radius))
      : boxShape(FILL * x, FILL * y, FILL * z);
  });
  lastShapes.set(parts, { scale, shapes });
  return shapes;
}

function place(part: Part, pose: RagdollPose, { position, rotation, scale }: RagdollSettings): Placement {
  const origin = vec3.addScaled(position, vec3.transformQuat(pose.position(part.node), rotation), scale);
  const boneRotation = quat.multiply(rotation, pose.rotation(part.node));
  return {
    origin,
    boneRotation,
    position: vec3.addScaled(origin, vec3.transformQuat(part.centre, boneRotation), scale),
    rotation: quat.multiply(boneRotation, part.rotation),
  };
}

/** Limits are set about the pose as it is, so that no animation, however wild, starts outside them. */
function join(
  physics: PhysicsWorld,
  part: Part,
  [a, b]: readonly Body[],
  own: Placement,
  parent: Placement,
): Joint {
  const anchor = own.origin;
  if (!part.fold)
    return physics.addJoint({ type: 'ball', a, b, anchor, swingLimit: part.swing, limits: [-TWIST, TWIST] });
  const axis = vec3.transformQuat(part.fold, own.boneRotation);
  const upper = vec3.subtract(anchor, parent.origin);
  const lower = vec3.subtract(own.position, anchor);
  const folded = atan2(vec3.dot(vec3.cross(upper, lower), axis), vec3.dot(upper, lower));
  return physics.addJoint({
    type: 'hinge',
    a,
    b,
    anchor,
    axis,
    limits: [Math.min(0, -folded), Math.max(0, MAX_FOLD - folded)],
  });
}
