// Cars on ray wheels that weave over a rolling mesh, beside Jolt's.
import { boxShape, meshShape, PhysicsWorld, Vehicle } from '@drift/physics';
import { allocatedBytes, interleave, report } from '@tools/bench';
import type Jolt from 'jolt-physics';
import loadJolt from 'jolt-physics';
import loadJoltSimd from 'jolt-physics/wasm-compat-multithread';
import { emptyJolt, MOVING_LAYER, STATIC_LAYER } from './engines/jolt.js';

const DT = 1 / 60;
const HALF = [0.9, 0.3, 2] as const;
const MASS = 1200;
const RADIUS = 0.36;
const HUBS = [1.28, -1.28].flatMap((z) => [0.9, -0.9].map((x) => [x, -0.3, z] as const));
const CELLS = 120;
const CELL = 5;

const heightAt = (x: number, z: number): number => 0.6 * Math.sin(x / 9) * Math.cos(z / 13);
const positions = Array.from({ length: (CELLS + 1) * (CELLS + 1) }, (_, i) => {
  const [x, z] = [i % (CELLS + 1), Math.floor(i / (CELLS + 1))].map((cell) => CELL * (cell - CELLS / 2));
  return [x, heightAt(x, z), z] as const;
});
const triangles = Array.from({ length: CELLS * CELLS }, (_, cell) => cell + Math.floor(cell / CELLS)).flatMap(
  (i) => [
    [i, i + CELLS + 1, i + 1],
    [i + 1, i + CELLS + 1, i + CELLS + 2],
  ],
);

function startOf(car: number): [number, number, number] {
  const [x, z] = [40 * (car % 8) - 140, 40 * Math.floor(car / 8) - 140];
  return [x, heightAt(x, z) + 1, z];
}

/** Each car goes round a wobbling circle at about 10 m/s. */
const steerOf = (car: number, tick: number): number => 0.45 + 0.3 * Math.sin(tick / 40 + car);
const throttleAt = (speed: number): number => Math.max(0.01, Math.min(1, 0.5 * (10 - speed)));

interface Fleet {
  step(): void;
  meanSpeed(): number;
}

function driftFleet(count: number): Fleet {
  const physics = new PhysicsWorld();
  const shape = boxShape(...HALF);
  physics.addBody({ type: 'static', shape: meshShape(positions.flat(), triangles.flat()) });
  const wheels = HUBS.map((position) => ({ position, radius: RADIUS }));
  const cars = Array.from(
    { length: count },
    (_, i) =>
      new Vehicle(physics.addBody({ type: 'dynamic', shape, mass: MASS, position: startOf(i) }), { wheels }),
  );
  const input = { throttle: 0.5, steer: 0.5 };
  let tick = 0;
  return {
    step() {
      for (let i = 0; i < count; i++) {
        input.throttle = throttleAt(cars[i].speed);
        input.steer = steerOf(i, tick);
        cars[i].drive(DT, input);
      }
      physics.step(DT);
      tick++;
    },
    meanSpeed: () => cars.reduce((sum, car) => sum + car.speed, 0) / count,
  };
}

function joltFleet(jolt: typeof Jolt, count: number): Fleet {
  const world = emptyJolt(jolt);
  const system = world.GetPhysicsSystem();
  const add = (shape: Jolt.Shape, position: readonly [number, number, number], moves: boolean): Jolt.Body => {
    const type = moves ? jolt.EMotionType_Dynamic : jolt.EMotionType_Static;
    const layer = moves ? MOVING_LAYER : STATIC_LAYER;
    const creation = new jolt.BodyCreationSettings(
      shape,
      new jolt.RVec3(...position),
      new jolt.Quat(0, 0, 0, 1),
      type,
      layer,
    );
    creation.mFriction = 1;
    creation.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
    creation.mMassPropertiesOverride.mMass = MASS;
    const body = system.GetBodyInterface().CreateBody(creation);
    system.GetBodyInterface().AddBody(body.GetID(), jolt.EActivation_Activate);
    return body;
  };
  const list = new jolt.TriangleList();
  for (const corners of triangles) {
    const [a, b, c] = corners.map((corner) => new jolt.Vec3(...positions[corner]));
    list.push_back(new jolt.Triangle(a, b, c));
  }
  add(new jolt.MeshShapeSettings(list).Create().Get(), [0, 0, 0], false);

  const cars = Array.from({ length: count }, (_, i) => {
    const body = add(new jolt.BoxShape(new jolt.Vec3(...HALF)), startOf(i), true);
    const settings = new jolt.VehicleConstraintSettings();
    for (const [x, y, z] of HUBS) {
      const wheel = new jolt.WheelSettingsWV();
      wheel.mPosition = new jolt.Vec3(x, y + 0.25, z);
      wheel.mRadius = RADIUS;
      wheel.mSuspensionMinLength = 0.05;
      wheel.mSuspensionMaxLength = 0.4;
      wheel.mMaxSteerAngle = z > 0 ? 0.45 : 0;
      settings.mWheels.push_back(wheel);
    }
    const controller = new jolt.WheeledVehicleControllerSettings();
    for (const left of [0, 2]) {
      const differential = new jolt.VehicleDifferentialSettings();
      differential.mLeftWheel = left;
      differential.mRightWheel = left + 1;
      differential.mEngineTorqueRatio = 0.5;
      controller.mDifferentials.push_back(differential);
    }
    settings.mController = controller;
    const constraint = new jolt.VehicleConstraint(body, settings);
    constraint.SetVehicleCollisionTester(new jolt.VehicleCollisionTesterRay(MOVING_LAYER));
    system.AddConstraint(constraint);
    system.AddStepListener(new jolt.VehicleConstraintStepListener(constraint));
    return { body, driver: jolt.castObject(constraint.GetController(), jolt.WheeledVehicleController) };
  });
  system.OptimizeBroadPhase();
  let tick = 0;
  return {
    step() {
      for (let i = 0; i < count; i++) {
        cars[i].driver.SetDriverInput(
          throttleAt(cars[i].body.GetLinearVelocity().Length()),
          steerOf(i, tick),
          0,
          0,
        );
      }
      world.Step(DT, 1);
      tick++;
    },
    meanSpeed: () => cars.reduce((sum, { body }) => sum + body.GetLinearVelocity().Length(), 0) / count,
  };
}

const [jolt, joltSimd] = await Promise.all([loadJolt(), loadJoltSimd()]);
for (const count of [50, 1]) {
  const fleets = {
    Drift: driftFleet(count),
    Jolt: joltFleet(jolt, count),
    'Jolt SIMD': joltFleet(joltSimd, count),
  };
  const { Drift: value, ...peers } = interleave(
    { Drift: fleets.Drift.step, Jolt: fleets.Jolt.step, 'Jolt SIMD': fleets['Jolt SIMD'].step },
    { warmUp: 120, rounds: 480, calls: count === 1 ? 10 : 1 },
  );
  for (const [name, fleet] of Object.entries(fleets)) {
    if (!(fleet.meanSpeed() > 7))
      throw new Error(`${name}'s cars are not under way: ${fleet.meanSpeed()} m/s`);
  }
  for (const [name, time] of Object.entries(peers)) {
    const atMost = count === 50 ? 0.5 : undefined;
    report({
      work: `Vehicles: ${count}, driven and stepped`,
      value,
      unit: 'µs',
      peer: { name, value: time },
      atMost,
    });
  }
  if (count === 1) continue;
  const run = (): void => {
    for (let i = 0; i < 500; i++) fleets.Drift.step();
  };
  run();
  report({
    work: 'Vehicles: garbage',
    value: allocatedBytes(run) / (500 * count),
    unit: 'bytes a car a step',
  });
}
// Jolt's idle threads would keep the process alive.
setTimeout(() => process.exit(), 500);
