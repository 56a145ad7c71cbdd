import { type Quat, quat, type Vec3, vec3 } from '@drift/math/vectors';
import {
  checkBits,
  checkOptions,
  MAX_COORDINATE,
  readNumbers,
  readRotation,
  refuse,
} from '../storage/checks.js';
import { type Range, readRanges } from '../storage/ranges.js';
import type { RagdollPose } from './posed-model.js';

/** What a ragdoll is made with. */
export interface RagdollOptions {
  /** Where the model's origin is in the world. Default: [0, 0, 0]. */
  position?: ArrayLike<number>;
  /** A quaternion: how the model is turned. Default: none. */
  rotation?: ArrayLike<number>;
  /** The size at which the model is drawn. 1 by default. */
  scale?: number;
  /** Of the whole, in m/s, such as the character's. Default: at rest. */
  velocity?: ArrayLike<number>;
  /** The same model's pose `dt` seconds earlier. With it, each limb keeps the swing that the animation gave it. */
  previous?: RagdollPose;
  /** 1/60 by default. */
  dt?: number;
  /** Of the whole, in kg. 70 by default. */
  mass?: number;
  /** 0.7 by default. */
  friction?: number;
  /** The layers that its bodies are on, as bits. 1 by default. */
  layer?: number;
  /** The layers that they meet, as bits. All by default. */
  mask?: number;
  /** The names of the nodes that get a body each. By default it picks up to 16 by their size. */
  bones?: readonly string[];
}

const CALLER = 'Ragdoll';
const RANGES = {
  scale: [1, 1e-4, 1e4],
  dt: [1 / 60, 1e-6, 1],
  mass: [70, 1e-3, 1e9],
  friction: [0.7, 0, 1000],
} satisfies Record<string, Range>;
const KEYS = ['position', 'rotation', 'velocity', 'previous', 'layer', 'mask', 'bones'];
const MAX_SPEED = 1000;

export interface RagdollSettings extends Record<keyof typeof RANGES, number> {
  readonly position: Vec3;
  readonly rotation: Quat;
  readonly velocity: Vec3;
  readonly previous: RagdollPose;
  readonly layer: number;
  readonly mask: number;
  readonly bones: readonly string[] | undefined;
}

export function checkPose(caller: string, name: string, pose: RagdollPose): void {
  if (typeof pose?.setModelRotation !== 'function') refuse(caller, name, 'a Pose', pose);
}

export function readSettings(pose: RagdollPose, options: RagdollOptions): RagdollSettings {
  checkOptions(CALLER, 'options', options, [...KEYS, ...Object.keys(RANGES)]);
  const {
    position = [0, 0, 0],
    rotation = [0, 0, 0, 1],
    velocity = [0, 0, 0],
    previous = pose,
    bones,
  } = options;
  checkPose(CALLER, 'pose', pose);
  checkPose(CALLER, 'previous', previous);
  if (previous.model !== pose.model) refuse(CALLER, 'previous', 'a pose of the same model', previous);
  if (bones !== undefined && !(Array.isArray(bones) && bones.length > 0))
    refuse(CALLER, 'bones', 'a list of names', bones);
  const numbers = new Float64Array(4);
  return {
    ...readRanges(CALLER, options, RANGES),
    position: vec3.copy(readNumbers(CALLER, 'position', position, 3, MAX_COORDINATE / 2, numbers)),
    rotation: quat.copy(readRotation(CALLER, rotation, numbers)),
    velocity: vec3.copy(readNumbers(CALLER, 'velocity', velocity, 3, MAX_SPEED, numbers)),
    previous,
    layer: checkBits(CALLER, 'layer', options.layer ?? 1),
    mask: checkBits(CALLER, 'mask', options.mask ?? -1),
    bones,
  };
}
