import { addForce, pointVelocity } from '../dynamics/loads.js';
import type { WorldCore } from '../dynamics/world-core.js';
import {
  DYNAMIC,
  MASS,
  MOTION_STRIDE,
  PROPERTY_STRIDE,
  ROTATION,
  SPECIAL_SURFACE,
  STATIC,
  SURFACE_VELOCITY,
} from '../storage/body-layout.js';
import { rotate } from '../storage/rotation.js';
import type { Body } from '../world/bodies/body.js';
import type { PhysicsWorld } from '../world/physics-world.js';
import { CastHit } from '../world/queries/cast-hit.js';
import type { QueryFilter } from '../world/queries/query-filter.js';
import { type Chassis, FORWARD, LEFT, ORIGIN, UP } from './chassis.js';
import type { Tyre } from './tyre.js';
import type { VehicleState } from './vehicle-state.js';

/** A wheel cannot run on a surface whose normal is farther from its own up than this cosine. */
const STEEPEST = 0.3;
/** In radii: a wheel that would drop farther in one step looks again, this far ahead and aside, in case it is over a crack. */
const CRACK_DEPTH = 0.05;
const CRACK_WIDTH = 0.2;
/** The motion of a body lighter than this share of the vehicle does not carry it. */
const DEBRIS = 0.05;
/** A body bears at most this many times its own mass, or it would be shot out from under the wheel. */
const MAX_MASS_RATIO = 10;

/** Finds what is under each wheel, and pushes back on it. */
export class Ground {
  /** After `find`. */
  hit = new CastHit();
  compression = 0.5;
  readonly velocity = new Float64Array(3);
  private other = new CastHit();
  private readonly origin = new Float64Array(3);
  private readonly down = new Float64Array(3);
  private readonly numbers = new Float64Array(3);
  private readonly filter: QueryFilter = { ignore: null, mask: -1 };

  constructor(private readonly chassis: Chassis) {}

  /** Casts a ray from the top of a wheel's travel. Returns the body that it stands on. */
  find({ body, settings, wheels }: VehicleState, index: number): Body | null {
    const { origin, down } = this;
    const { matrix } = this.chassis;
    const { position, radius } = settings.wheels[index];
    const half = settings.suspensionTravel / 2;
    for (let i = 0; i < 3; i++) {
      down[i] = -matrix[UP + i];
      origin[i] =
        matrix[ORIGIN + i] +
        position[0] * matrix[LEFT + i] +
        (position[1] + half) * matrix[UP + i] +
        position[2] * matrix[FORWARD + i];
    }
    const reach = 2 * half + radius;
    this.cast(body, reach, this.hit);
    if (half + radius - this.hit.distance < wheels[index].compression - CRACK_DEPTH * radius) {
      for (let i = 0; i < 3; i++)
        origin[i] += CRACK_WIDTH * radius * (matrix[FORWARD + i] + 0.6 * matrix[LEFT + i]);
      this.cast(body, reach, this.other);
      // A slope that falls away is no crack.
      if (this.other.distance < this.hit.distance - CRACK_DEPTH * radius)
        [this.hit, this.other] = [this.other, this.hit];
    }
    this.compression = half + radius - this.hit.distance;
    const found = this.hit.body;
    this.hit.body = this.other.body = null;
    if (found) this.readVelocity(body.core, found.slot);
    return found;
  }

  /** Gives a dynamic ground the opposite of a tyre's forces. */
  pushBack(core: WorldCore, slot: number, { normal, forward, side, point }: Tyre, wakes: boolean): void {
    if (core.bodies.type(slot) !== DYNAMIC) return;
    const { numbers, chassis } = this;
    const ratio = core.bodies.properties.data[slot * PROPERTY_STRIDE + MASS] / chassis.mass;
    const borne = Math.min(1, MAX_MASS_RATIO * ratio) * normal.impulse;
    const dragged = Math.min(1, ratio);
    for (let i = 0; i < 3; i++) {
      const along = forward.impulse * forward.jacobian[i] + side.impulse * side.jacobian[i];
      numbers[i] = -(borne * normal.jacobian[i] + dragged * along) / chassis.dt;
    }
    addForce(core, slot, numbers, point, wakes);
  }

  /** A miss leaves the distance at `reach`. */
  private cast(body: Body, reach: number, hit: CastHit): void {
    const { down, filter } = this;
    filter.ignore = body;
    filter.mask = body.mask;
    const meets = (body.core.owner as PhysicsWorld).castRay(this.origin, down, reach, hit, filter);
    filter.ignore = null;
    // A ray that starts inside something belongs to a wheel that sticks out into a wall.
    const { normal } = hit;
    if (
      meets &&
      hit.distance > 0 &&
      -(normal[0] * down[0] + normal[1] * down[1] + normal[2] * down[2]) > STEEPEST
    )
      return;
    hit.body = null;
    hit.distance = reach;
  }

  private readVelocity(core: WorldCore, slot: number): void {
    const { bodies } = core;
    const { velocity, numbers } = this;
    const row = slot * PROPERTY_STRIDE;
    const type = bodies.type(slot);
    const isStill =
      type === STATIC ||
      (type === DYNAMIC && bodies.properties.data[row + MASS] < DEBRIS * this.chassis.mass);
    for (let i = 0; i < 3; i++) {
      velocity[i] = 0;
      numbers[i] = this.hit.point[i];
    }
    if (!isStill) pointVelocity(core, slot, numbers, velocity);
    if (!(bodies.flags(slot) & SPECIAL_SURFACE)) return;
    rotate(
      numbers,
      0,
      bodies.motion.data,
      slot * MOTION_STRIDE + ROTATION,
      bodies.properties.data,
      row + SURFACE_VELOCITY,
    );
    for (let i = 0; i < 3; i++) velocity[i] += numbers[i];
  }
}
