import { refuseNearMisses } from '@tools/options';
import type { Clip } from '../data/clip.js';
import type { ModelNode } from '../data/node.js';
import type { Vec3 } from '../data/values.js';
import type { Model } from '../model.js';
import { checkModel } from '../pose/checks.js';
import type { ClipOptions } from '../pose/pose.js';
import { Cursor } from '../rig/interpolate.js';
import { lastKeyReached } from '../rig/sampler.js';
import { constant, constantClip, type StateCodec, Storable } from '../state.js';
import { Angle } from './angle.js';
import { refuseNumber } from './checks.js';
import { PATH_SIZE, splitRoot, YAW } from './root-track.js';

/** What a {@link RootMotion} takes out of a clip, besides its travel over the ground. */
export interface RootMotionOptions {
  /** Its turning about Y. Default false: the turn stays in the pose. */
  turn?: boolean;
  /** Its rise and fall, as for a climb. Default false: they stay in the pose. */
  vertical?: boolean;
}

/** Options of {@link RootMotion.between}. */
export interface MotionOptions extends ClipOptions {
  /** The character's yaw at the first time, in radians, which turns the result into the world's space. Default 0. */
  heading?: number;
}

/** How far a character goes in some part of a clip. */
export interface Motion {
  /** Metres to add to its position. */
  translation: Vec3;
  /** Radians about +Y to add to its heading. */
  yaw: number;
}

const OPTIONS = ['turn', 'vertical'];
const MOTION_OPTIONS = ['loop', 'heading'];

/** x, y, z and yaw, as a key of the path. */
type Stride = Float64Array;

/**
 * The travel of a clip, taken out of it so that the rules can move the character, and walls can stop it.
 * It never changes: make it once, and share it.
 *
 * @example
 * const dodge = new RootMotion(knight, 'Dodge', 'root');
 * const { translation } = dodge.between(time, time + dt, { loop: false, heading });
 * pose.set(dodge.clip, time + dt, { loop: false });
 */
export class RootMotion extends Storable {
  /** The model that it was made for. */
  readonly model: Model;
  /** The clip without its travel: play this one. */
  readonly clip: Clip;
  private readonly times: Float32Array;
  private readonly path: Float64Array;
  private readonly pivot: Vec3;
  private readonly lap: Stride = new Float64Array(PATH_SIZE);
  private readonly cursor = new Cursor();
  /** The two times of a call, which would be boxed as arguments. */
  private readonly span = new Float64Array(2);
  private readonly start: Stride = new Float64Array(PATH_SIZE);
  private readonly end: Stride = new Float64Array(PATH_SIZE);
  private readonly power: Stride = new Float64Array(PATH_SIZE);

  /** `root` is the node that carries the body along, such as `root` or `Hips`. */
  constructor(model: Model, clip: Clip | string, root: ModelNode | string, options: RootMotionOptions = {}) {
    super();
    checkModel('RootMotion', model);
    refuseNearMisses('RootMotion', options, OPTIONS);
    const origin = {
      model,
      clip: model.resolveClip(clip),
      root: model.resolve(root),
      turn: !!options.turn,
      vertical: !!options.vertical,
    };
    const { times, path, pivot, tracks } = splitRoot(
      model,
      origin.clip,
      origin.root,
      origin.turn,
      origin.vertical,
    );
    this.model = model;
    this.times = times;
    this.path = path;
    this.pivot = pivot;
    this.cursor.time = origin.clip.duration;
    this.sample(this.lap);
    this.clip = constantClip({ ...origin.clip, tracks }, { codec: clipCodec });
    model.derivedClips.add(this.clip);
    origins.set(this, origin).set(this.clip, origin);
    constant(this, `root motion of ${this.clip.name}`, () => [origin.clip, this.clip], { codec });
  }

  /**
   * How far the character goes from one time to another, over any number of laps, backwards too.
   * Let time grow past the clip's duration, and do not wrap it yourself.
   */
  between(
    from: number,
    to: number,
    options?: MotionOptions,
    out: Motion = { translation: [0, 0, 0], yaw: 0 },
  ): Motion {
    if (!Number.isFinite(from)) refuseNumber('RootMotion.between', 'from', from);
    if (!Number.isFinite(to)) refuseNumber('RootMotion.between', 'to', to);
    this.span[0] = from;
    this.span[1] = to;
    return this.travel(options, out);
  }

  private travel(options: MotionOptions | undefined, out: Motion): Motion {
    refuseNearMisses('RootMotion.between', options, MOTION_OPTIONS);
    const heading = options?.heading ?? 0;
    if (!Number.isFinite(heading)) refuseNumber('RootMotion.between', 'heading', heading);
    const { start, end, cursor } = this;
    const from = this.span[0];
    const to = this.span[1];
    const { duration } = this.clip;
    const loops = options?.loop !== false && duration > 0;
    const firstLap = loops ? Math.floor(from / duration) : 0;
    const lastLap = loops ? Math.floor(to / duration) : 0;
    if (!Number.isFinite(lastLap - firstLap))
      refuseNumber('RootMotion.between', 'the count of laps', lastLap - firstLap);
    cursor.time = from - firstLap * duration;
    this.sample(start);
    cursor.time = to - lastLap * duration;
    this.sample(end);
    if (lastLap !== firstLap) this.addLaps(lastLap > firstLap ? end : start, Math.abs(lastLap - firstLap));

    for (let k = 0; k < PATH_SIZE; k++) end[k] -= start[k];
    start[YAW] = heading - start[YAW];
    rotate(end, start);
    for (let axis = 0; axis < 3; axis++) out.translation[axis] = end[axis];
    out.yaw = end[YAW];
    return out;
  }

  /** @internal */
  protected get codec(): StateCodec {
    return codec;
  }

  /** Where the model's origin is at the cursor's time: it swings round the pivot as the root turns. */
  private sample(out: Stride): void {
    const { times, path, pivot, cursor } = this;
    const from = lastKeyReached(times, cursor);
    const to = cursor.time > times[from] && from + 1 < times.length ? from + 1 : from;
    const fraction = to === from ? 0 : (cursor.time - times[from]) / (times[to] - times[from]);
    for (let k = 0; k < PATH_SIZE; k++) {
      out[k] =
        path[from * PATH_SIZE + k] + (path[to * PATH_SIZE + k] - path[from * PATH_SIZE + k]) * fraction;
    }
    if (out[YAW] === 0) return;
    const x = out[0] + pivot[0];
    const z = out[2] + pivot[2];
    out[0] = -pivot[0];
    out[2] = -pivot[2];
    rotate(out, out);
    out[0] += x;
    out[2] += z;
  }

  /** Puts whole laps before a stride, by doubling, so that a long way costs no more than its logarithm. */
  private addLaps(stride: Stride, count: number): void {
    const { power } = this;
    power.set(this.lap);
    for (; count > 0; count = Math.floor(count / 2)) {
      if (count % 2 === 1) prepend(stride, power);
      prepend(power, power);
    }
  }
}

const angle = /* @__PURE__ */ new Angle();

/** Turns a stride's travel by another's yaw. */
function rotate(stride: Stride, by: Stride): void {
  if (by[YAW] === 0) return;
  angle.radians = by[YAW];
  const { cosine, sine } = angle.update();
  const x = stride[0];
  stride[0] = cosine * x + sine * stride[2];
  stride[2] = cosine * stride[2] - sine * x;
}

/** Makes `stride` the whole way of `first` and then itself. The two may be one array. */
function prepend(stride: Stride, first: Stride): void {
  const x = first[0];
  const z = first[2];
  rotate(stride, first);
  stride[0] += x;
  stride[1] += first[1];
  stride[2] += z;
  stride[YAW] += first[YAW];
}

interface Origin extends RootMotionOptions {
  model: Model;
  clip: Clip;
  root: ModelNode;
}

const origins = /* @__PURE__ */ new WeakMap<object, Origin>();

function create(origin: unknown): RootMotion {
  const { model, clip, root, turn, vertical } = origin as Origin;
  return new RootMotion(model, clip, root, { turn, vertical });
}

const codec: StateCodec<RootMotion> = {
  name: 'drift.RootMotion',
  family: () => [clipCodec],
  origin: (motion) => origins.get(motion),
  create,
};
const clipCodec: StateCodec<Clip> = {
  name: 'drift.RootMotion.clip',
  origin: (clip) => origins.get(clip),
  create: (origin) => create(origin).clip,
};
