import { atan2 } from '@drift/math';
import { quat, type Vec3, vec3 } from '@drift/math/vectors';
import { type Agent, createAgent } from '@drift/navigation';
import { boxShape, type PhysicsWorld, Vehicle, type VehicleInput } from '@drift/physics';
import type { Arena } from './arena.js';
import { type Fighter, shortest, toward } from './fighter.js';
import { MOVING } from './layers.js';
import type { Stage } from './stage.js';

/** Where each rider's middle is, in the cart's frame. The first drives. */
const BERTHS: Vec3[] = [
  [0.3, 0.65, 0.5],
  [-0.3, 0.65, -0.5],
  [-0.35, 0.65, 0.45],
  [0.35, 0.65, -0.55],
];
const EAST = quat.fromAxisAngle([0, 1, 0], Math.PI / 2);
/** In m/s. Any slower, it only shoves. */
const RAMMING_SPEED = 3;

/** A mine cart with room for four, which mows down whatever is in its way. */
export class Cart {
  readonly vehicle: Vehicle;
  /** Skeletons walk round it. */
  readonly agent: Agent;
  riders: Fighter[] = [];
  controls: VehicleInput = {};
  /** Steps for which it has pushed without moving, or if negative, for which it will still back away. */
  stall = 0;

  constructor(
    physics: PhysicsWorld,
    readonly depot: Vec3,
  ) {
    const options = { shape: boxShape(0.8, 0.4, 1.15), mass: 500, layer: MOVING, friction: 0.1 };
    const body = physics.addBody({ type: 'dynamic', ...options, centreOfMass: [0, -0.3, 0] });
    const wheels = [-0.75, 0.75].flatMap((x) =>
      [-0.7, 0.7].map((z) => ({ position: [x, -0.35, z], radius: 0.35 })),
    );
    const tuning = { maxSpeed: 13, maxReverseSpeed: 6, acceleration: 12, coasting: 4, maxSteerDeg: 40 };
    this.vehicle = new Vehicle(body, { wheels, ...tuning });
    this.returnToDepot();
    this.agent = createAgent(body, { speed: 0, radius: 1 });
  }

  get place(): Vec3 {
    return this.vehicle.body.getPosition();
  }

  get facing(): Vec3 {
    return this.turned([0, 0, 1]);
  }

  berthOf(fighter: Fighter): Vec3 | undefined {
    return BERTHS[this.riders.indexOf(fighter)];
  }

  board(rider: Fighter): void {
    this.riders.push(rider);
    rider.pace = 0;
    rider.walker.remove();
  }

  /** Puts a rider down beside it, on the side that `stick` points to if that has room, or else on top. */
  alight(world: Stage, rider: Fighter, stick: Vec3 = [0, 0, 0]): void {
    const { place } = this;
    const first = vec3.dot(stick, this.turned([1, 0, 0])) < 0 ? -1.5 : 1.5;
    const sides = [first, -first].map((x) => vec3.add(place, this.turned([x, 0.3, 0])));
    const side = sides.find((side) => world.isOpenBetween(place, vec3.lerp(place, side, 1.3)));
    rider.walker.teleport(side ?? vec3.add(place, [0, 1.3, 0]));
    this.riders = this.riders.filter((other) => other !== rider);
  }

  // #region cart
  /** It goes where the driver's stick points on the screen, and backs up if that is behind it or it is stuck. */
  steer(rider: Fighter, stick: Vec3, handbrake: boolean): void {
    if (rider !== this.riders[0]) return;
    const [x, , z] = this.facing;
    const push = vec3.length(stick);
    const toLeft = push && shortest(atan2(stick[0], stick[2]) - atan2(x, z));
    const isStuck = push > 0.5 && Math.abs(this.vehicle.speed) < 1;
    this.stall = this.stall >= 25 ? -40 : this.stall < 0 || isStuck ? this.stall + 1 : 0;
    const gear = Math.abs(toLeft) > 2.2 !== this.stall < 0 ? -1 : 1;
    this.controls = {
      throttle: gear * push,
      steer: -gear * Math.max(-1, Math.min(1, 2 * toLeft)),
      handbrake,
    };
  }

  drive(world: Arena, dt: number): void {
    this.vehicle.drive(dt, this.controls);
    this.controls = {};
    const { speed } = this.vehicle;
    if (Math.abs(speed) < RAMMING_SPEED) return;
    const bumper = vec3.addScaled(this.place, this.facing, Math.sign(speed));
    for (const foe of world.foes) {
      if (vec3.distance(foe.place, bumper) > 1.1 + foe.walker.radius || world.time < foe.hurtAt + 0.4)
        continue;
      const push = vec3.addScaled(vec3.scale(this.facing, 0.8 * speed), toward(this.place, foe.place), 3);
      foe.hurt(world, Math.round(9 * Math.abs(speed)), push);
    }
  }
  // #endregion cart

  /** Follows a step: its riders go with it, and are thrown out if it overturns or falls. */
  carry(world: Arena): void {
    this.riders.forEach((rider, berth) => {
      rider.walker.teleport(vec3.add(this.place, this.turned(BERTHS[berth])));
      if (!rider.action) rider.turn(this.facing, 1 / 60);
    });
    if (this.vehicle.body.y > -3 && this.turned([0, 1, 0])[1] > 0.2) return;
    for (const rider of this.riders) this.alight(world, rider);
    this.returnToDepot();
  }

  private turned(vector: Vec3): Vec3 {
    return vec3.transformQuat(vector, this.vehicle.body.getRotation());
  }

  private returnToDepot(): void {
    this.vehicle.body.teleport(vec3.add(this.depot, [0, 0.7, 0]));
    this.vehicle.body.setRotation(EAST);
  }
}
