import { addForce, pointVelocity } from '../dynamics/loads.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  HIT_FRACTION,
  HIT_NORMAL,
  HIT_POINT,
  QUERY_AS_IGNORED,
  QUERY_HIDDEN_FLAGS,
  QUERY_HIT,
  QUERY_IGNORED,
  QUERY_LAYERS,
  QUERY_MOST_TYPE,
  QUERY_MOTION,
  QUERY_POSITION,
} from '../geometry/query-layout.js';
import {
  DYNAMIC,
  MASS,
  MOTION_STRIDE,
  NONE,
  PROPERTY_STRIDE,
  ROTATION,
  SPECIAL_SURFACE,
  STATIC,
  SURFACE_VELOCITY,
} from '../storage/body-layout.js';
import { Call } from '../storage/kernel.generated.js';
import { rotate } from '../storage/rotation.js';
import type { Body } from '../world/bodies/body.js';
import { type Chassis, FORWARD, LEFT, ORIGIN, UP } from './chassis.js';
import type { Tyre } from './tyre.js';
import type { VehicleState } from './vehicle-state.js';

/** A wheel cannot run on a surface whose normal is farther from its own up than this cosine. */
const STEEPEST = 0.3;
/** In radii: a wheel that would drop farther in one step looks again, this far ahead and aside, in case it is over a crack. */
const CRACK_DEPTH = 0.05;
const CRACK_WIDTH = 0.2;
/** A body lighter than this share of the vehicle only lifts a wheel: its motion and its slant do not count. */
const DEBRIS = 0.05;
/** A body bears at most this many times its own mass, or it would be shot out from under the wheel. */
const MAX_MASS_RATIO = 10;

/** Finds what is under each wheel, and pushes back on it. */
export class Ground {
  /** After `find`. */
  readonly point = new Float64Array(3);
  readonly normal = new Float64Array(3);
  readonly velocity = new Float64Array(3);
  compression = 0.5;
  #slot = NONE;
  /** Along the ray: what a new hit must be nearer than, and the last hit or else the wheel's full reach. */
  #limit = 0.5;
  #distance = 0.5;
  private readonly origin = new Float64Array(3);
  private readonly numbers = new Float64Array(3);

  constructor(private readonly chassis: Chassis) {}

  /** Casts a ray from the top of a wheel's travel. Returns the body that it stands on. */
  find({ body, layout, settings, wheels }: VehicleState, index: number): Body | null {
    const { origin } = this;
    const { matrix } = this.chassis;
    const { x, y, z, radius } = layout.hubs[index];
    const half = settings.suspensionTravel / 2;
    for (let i = 0; i < 3; i++) {
      origin[i] =
        matrix[ORIGIN + i] + x * matrix[LEFT + i] + (y + half) * matrix[UP + i] + z * matrix[FORWARD + i];
    }
    this.#slot = NONE;
    this.#limit = this.#distance = 2 * half + radius;
    this.#cast(body);
    if (half + radius - this.#distance < wheels[index].compression - CRACK_DEPTH * radius) {
      for (let i = 0; i < 3; i++)
        origin[i] += CRACK_WIDTH * radius * (matrix[FORWARD + i] + 0.6 * matrix[LEFT + i]);
      // A slope that falls away is no crack.
      this.#limit = Math.max(0, this.#distance - CRACK_DEPTH * radius);
      this.#cast(body);
    }
    this.compression = half + radius - this.#distance;
    if (this.#slot === NONE) return null;
    this.#readSurface(body.core, this.#slot);
    return body.core.bodies.handles[this.#slot] as Body;
  }

  /** Gives a dynamic ground the opposite of a tyre's forces. */
  pushBack(core: WorldCore, slot: number, { normal, forward, side, point }: Tyre, wakes: boolean): void {
    if (core.bodies.type(slot) !== DYNAMIC) return;
    const { numbers, chassis } = this;
    const ratio = core.bodies.properties.doubles[slot * PROPERTY_STRIDE + MASS] / chassis.mass;
    const borne = Math.min(1, MAX_MASS_RATIO * ratio) * normal.impulse;
    const dragged = Math.min(1, ratio);
    for (let i = 0; i < 3; i++) {
      const along = forward.impulse * forward.jacobian[i] + side.impulse * side.jacobian[i];
      numbers[i] = -(borne * normal.jacobian[i] + dragged * along) / chassis.dt;
    }
    addForce(core, slot, numbers, point, wakes);
  }

  /** A wheel meets what its body would. A miss changes nothing. */
  #cast({ core: { broadPhase, home }, slot }: Body): void {
    const { matrix } = this.chassis;
    const { origin, point, normal } = this;
    const world = broadPhase.enter();
    const query = broadPhase.query.doubles;
    for (let i = 0; i < 3; i++) {
      query[QUERY_POSITION + i] = origin[i];
      query[QUERY_MOTION + i] = -matrix[UP + i];
    }
    query[QUERY_LAYERS] = -1;
    query[QUERY_HIDDEN_FLAGS] = 0;
    query[QUERY_IGNORED] = slot;
    query[QUERY_MOST_TYPE] = DYNAMIC;
    query[QUERY_AS_IGNORED] = 1;
    query[QUERY_HIT + HIT_FRACTION] = this.#limit;
    const found = home.kernel.calls[Call.cast](world, broadPhase.query.address, 0, 0);
    const hit = broadPhase.query.doubles;
    let upright = 0;
    for (let i = 0; i < 3; i++) upright += hit[QUERY_HIT + HIT_NORMAL + i] * matrix[UP + i];
    // A ray that starts inside something belongs to a wheel that sticks out into a wall.
    if (found === NONE || hit[QUERY_HIT + HIT_FRACTION] === 0 || upright <= STEEPEST) return;
    this.#slot = found;
    this.#distance = hit[QUERY_HIT + HIT_FRACTION];
    for (let i = 0; i < 3; i++) {
      point[i] = hit[QUERY_HIT + HIT_POINT + i];
      normal[i] = hit[QUERY_HIT + HIT_NORMAL + i];
    }
  }

  #readSurface(core: WorldCore, slot: number): void {
    const { bodies } = core;
    const { velocity, numbers } = this;
    const row = slot * PROPERTY_STRIDE;
    const type = bodies.type(slot);
    const isDebris = type === DYNAMIC && bodies.properties.doubles[row + MASS] < DEBRIS * this.chassis.mass;
    // Taken for a ramp, the side of a pebble would turn the vehicle's speed into a leap.
    if (isDebris) for (let i = 0; i < 3; i++) this.normal[i] = this.chassis.matrix[UP + i];
    if (type === STATIC || isDebris) velocity[0] = velocity[1] = velocity[2] = 0;
    else pointVelocity(core, slot, this.point, velocity);
    if (!(bodies.flags(slot) & SPECIAL_SURFACE)) return;
    rotate(
      numbers,
      0,
      bodies.motion.doubles,
      slot * MOTION_STRIDE + ROTATION,
      bodies.properties.doubles,
      row + SURFACE_VELOCITY,
    );
    for (let i = 0; i < 3; i++) velocity[i] += numbers[i];
  }
}
