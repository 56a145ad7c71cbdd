import { mat4, quat, vec3 } from '@drift/math/vectors';
import { POSE_LENGTH, POSITION, ROTATION } from '../storage/body-layout.js';
import { MAX_MAGNITUDE, readTriple, refuse } from '../storage/checks.js';
import { Digest } from '../storage/digest.js';
import { type StateCodec, type StateHasher, withState } from '../storage/protocol.js';
import { asInstance, asList, asNumbers, asRecord, asWhole, insist } from '../storage/untrusted.js';
import { Body } from '../world/bodies/body.js';
import { blendPose } from '../world/bodies/edits.js';
import type { NumberArray } from '../world/bodies/vectors.js';
import { Joint } from '../world/joints/joint.js';
import { PhysicsWorld } from '../world/physics-world.js';
import { assemble } from './assemble.js';
import { partsOf } from './parts.js';
import type { RagdollPose } from './posed-model.js';
import { checkPose, type RagdollOptions, readSettings } from './ragdoll-options.js';

/** All that a ragdoll is. It never changes: its bodies do. Saves keep these names for ever. */
interface Makeup {
  readonly bodies: readonly Body[];
  readonly joints: readonly Joint[];
  /** For each body: its bone's name, its index among the nodes, and its pose in the body's frame, in metres. */
  readonly bones: readonly string[];
  readonly nodes: readonly number[];
  readonly offsets: Float64Array;
  /** Each node's translation, rotation and scale as it went limp. Nodes with no body keep them. */
  readonly locals: Float64Array;
  /** The model's rotation and scale, then from the first body to the model's origin. */
  readonly frame: Float64Array;
}

const LOCAL_LENGTH = 10;
const FRAME_SCALE = 4;
const FRAME_OFFSET = 5;
const FRAME_LENGTH = 8;

const blended = /* @__PURE__ */ new Float64Array(POSE_LENGTH);
const fraction = /* @__PURE__ */ new Float64Array(1);
const point = /* @__PURE__ */ new Float64Array(3);
const origin = /* @__PURE__ */ new Float64Array(3);
const turn = /* @__PURE__ */ new Float64Array(4);
const undo = /* @__PURE__ */ new Float64Array(4);
const other = /* @__PURE__ */ new Float64Array(4);
const digests = /* @__PURE__ */ new WeakMap<Makeup, number>();

/**
 * A model gone limp: a body for each of its larger bones, joined as they are. It takes over from a pose, and gives one
 * back. It rewinds and is saved with the world that holds it.
 *
 * @example
 * const ragdoll = new Ragdoll(physics, pose, { position: feet, rotation: facing, velocity: player.getVelocity() });
 * renderer.drawModel(knight, ragdoll.interpolate(alpha, matrix, pose), pose);
 */
export class Ragdoll {
  /** @internal */
  readonly makeup: Makeup;

  /** Adds its bodies and joints to `physics`. It does not keep the pose. */
  constructor(physics: PhysicsWorld, pose: RagdollPose, options: RagdollOptions = {}) {
    if (!(physics instanceof PhysicsWorld)) refuse('Ragdoll', 'physics', 'a PhysicsWorld', physics);
    const settings = readSettings(pose, options);
    const parts = partsOf(pose, settings.bones);
    const { bodies, joints } = assemble(physics, parts, pose, settings);
    const offsets = parts.flatMap(({ centre, rotation }) => {
      const back = quat.conjugate(rotation);
      return [...vec3.transformQuat(vec3.scale(centre, -settings.scale), back), ...back];
    });
    const locals = pose.model.nodes.flatMap((node) =>
      [pose.localTranslation(node), pose.localRotation(node), pose.localScale(node)].flatMap((numbers) =>
        Array.from(numbers),
      ),
    );
    this.makeup = {
      bodies: Object.freeze(bodies),
      joints: Object.freeze(joints),
      bones: Object.freeze(parts.map(({ node }) => node.name)),
      nodes: parts.map(({ node }) => node.index),
      offsets: Float64Array.from(offsets),
      locals: Float64Array.from(locals),
      frame: Float64Array.of(
        ...settings.rotation,
        settings.scale,
        ...vec3.subtract(settings.position, bodies[0].getPosition()),
      ),
    };
    Object.freeze(this);
  }

  /** @internal */
  get stateProtocol(): object {
    return protocol;
  }

  /** Its bodies, parents first. The first is its hips, or whatever the rest hangs from. */
  get bodies(): readonly Body[] {
    return this.makeup.bodies;
  }

  /** The first of its bodies, by which a camera follows it. */
  get body(): Body {
    return this.makeup.bodies[0];
  }

  /** The name of each body's bone. */
  get bones(): readonly string[] {
    return this.makeup.bones;
  }

  /** The joint of each body but the first to its parent. */
  get joints(): readonly Joint[] {
    return this.makeup.joints;
  }

  /** False once its first body is removed or rewound away. */
  get alive(): boolean {
    return this.body.alive;
  }

  /** Whether it has come to rest. */
  get sleeping(): boolean {
    return this.bodies.every((body) => !body.alive || body.sleeping);
  }

  /** Changes the momentum of the whole at once, in N·s. To strike one part, use that body's own. */
  applyImpulse(x: number, y: number, z: number): void;
  applyImpulse(impulse: ArrayLike<number>): void;
  applyImpulse(x: number | ArrayLike<number>, y?: number, z?: number): void {
    const impulse = vec3.copy(readTriple('ragdoll.applyImpulse', x, y, z, MAX_MAGNITUDE, point));
    const bodies = this.bodies.filter((body) => body.alive && body.mass > 0);
    const mass = bodies.reduce((sum, body) => sum + body.mass, 0);
    for (const body of bodies) body.applyImpulse(vec3.scale(impulse, body.mass / mass));
  }

  /** Removes those of its bodies that are still there. */
  remove(): void {
    for (const body of this.bodies) if (body.alive) (body.core.owner as PhysicsWorld).removeBody(body);
  }

  /**
   * Poses the model as the bodies lie, `alpha` of the way through the last step, and fills the column-major matrix to
   * draw it with. The matrix keeps the first rotation and scale, and goes along with the first body.
   */
  interpolate<Out extends NumberArray>(alpha: number, outMatrix: Out, pose: RagdollPose): Out {
    const caller = 'ragdoll.interpolate';
    const { bodies, nodes: indices, offsets, locals, frame } = this.makeup;
    if (!this.alive)
      throw new Error(`${caller}: it has been removed or rewound away. Check ragdoll.alive first`);
    if (!Number.isFinite(alpha)) refuse(caller, 'alpha', 'a finite number', alpha);
    if (!(outMatrix?.length >= 16)) refuse(caller, 'outMatrix', 'an array of 16 numbers', outMatrix);
    checkPose(caller, 'pose', pose);
    const { nodes } = pose.model;
    // A patch may have given the model other nodes since a save. Its bones are then found by name.
    const isSameModel = locals.length === LOCAL_LENGTH * nodes.length;
    fraction[0] = alpha;
    blendPose(this.body.core, this.body.slot, fraction, blended);
    vec3.add(blended, take(frame, FRAME_OFFSET, origin), origin);
    quat.conjugate(frame, undo);
    for (const node of nodes) {
      if (isSameModel) {
        pose.setTranslation(node, take(locals, LOCAL_LENGTH * node.index, point));
        pose.setRotation(node, take(locals, LOCAL_LENGTH * node.index + 3, turn));
        pose.setScale(node, take(locals, LOCAL_LENGTH * node.index + 7, point));
      }
      const part = isSameModel ? indices.indexOf(node.index) : this.bones.indexOf(node.name);
      if (part < 0 || !bodies[part].alive) continue;
      blendPose(this.body.core, bodies[part].slot, fraction, blended);
      take(blended, ROTATION, turn);
      vec3.transformQuat(take(offsets, POSE_LENGTH * part + POSITION, point), turn, point);
      vec3.subtract(vec3.add(point, blended, point), origin, point);
      pose.setModelPosition(
        node,
        vec3.divScalar(vec3.transformQuat(point, undo, point), frame[FRAME_SCALE], point),
      );
      quat.multiply(turn, take(offsets, POSE_LENGTH * part + ROTATION, other), turn);
      pose.setModelRotation(node, quat.multiply(undo, turn, turn));
    }
    mat4.uniformScale(mat4.fromQuat(frame, outMatrix), frame[FRAME_SCALE], outMatrix);
    for (let i = 0; i < 3; i++) outMatrix[12 + i] = origin[i];
    return outMatrix;
  }
}

const protocol: object = /* @__PURE__ */ withState(Ragdoll, {
  hash({ makeup }: Ragdoll, hasher: StateHasher): void {
    const { bodies, offsets, locals, frame } = makeup;
    const digest = digests.get(makeup) ?? new Digest().array(offsets).array(locals).array(frame).value;
    digests.set(makeup, digest);
    hasher.number(bodies[0].id);
    hasher.number(digest);
  },
  describe: ({ bones, bodies }: Ragdoll): unknown =>
    Object.fromEntries(bones.map((name, i) => [name, bodies[i].id])),
  codec: {
    name: 'drift.Ragdoll',
    isHandle: true,
    origin: ({ makeup }) => ({ ...makeup }),
    create: (saved) =>
      Object.freeze(Object.assign(Object.create(Ragdoll.prototype), { makeup: readMakeup(saved) })),
  } satisfies StateCodec<Ragdoll>,
});

/** Fills `out` from `numbers[at]` on. */
function take(numbers: Float64Array, at: number, out: Float64Array): Float64Array {
  for (let i = 0; i < out.length; i++) out[i] = numbers[at + i];
  return out;
}

function readMakeup(data: unknown): Makeup {
  const saved = asRecord('a ragdoll', data);
  const bodies = asList('bodies', saved.bodies).map((body) => asInstance("a ragdoll's body", body, Body));
  const joints = asList('joints', saved.joints).map((joint) => asInstance("a ragdoll's joint", joint, Joint));
  const bones = asList('bones', saved.bones);
  const nodes = asList('nodes', saved.nodes).map((node) => asWhole('a node', node));
  const isWhole = [joints.length + 1, bones.length, nodes.length].every((count) => count === bodies.length);
  insist(isWhole && bones.every((name) => typeof name === 'string'), 'a ragdoll has parts missing');
  insist(
    bodies.every(({ core }) => core === bodies[0].core),
    'a ragdoll is in two worlds',
  );
  return {
    bodies: Object.freeze(bodies),
    joints: Object.freeze(joints),
    bones: Object.freeze(bones as string[]),
    nodes,
    offsets: asNumbers('offsets', saved.offsets, POSE_LENGTH * bodies.length),
    locals: asNumbers('locals', saved.locals),
    frame: asNumbers('frame', saved.frame, FRAME_LENGTH),
  };
}
