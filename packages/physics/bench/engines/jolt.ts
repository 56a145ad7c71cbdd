import type Jolt from 'jolt-physics';
import { triples } from '../../test/geometry/figures.js';
import {
  type Box,
  CRATE_MASS,
  DT,
  type Form,
  FRICTION,
  type Link,
  PLAYER,
  type Scene,
  sharing,
  steer,
} from '../scenes.js';

export const STATIC_LAYER = 0;
export const MOVING_LAYER = 1;
const heading = new Float64Array(2);

/** A world in either build of Jolt, at its default quality and on one thread. */
export function emptyJolt(jolt: typeof Jolt): Jolt.JoltInterface {
  const pairs = new jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC_LAYER, MOVING_LAYER);
  pairs.EnableCollision(MOVING_LAYER, MOVING_LAYER);
  const trees = new jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [STATIC_LAYER, MOVING_LAYER])
    trees.MapObjectToBroadPhaseLayer(layer, new jolt.BroadPhaseLayer(layer));
  const settings = new jolt.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2);
  return new jolt.JoltInterface(settings);
}

function settingsOf(jolt: typeof Jolt, form: Form): Jolt.ShapeSettings {
  if (form.kind === 'box') return new jolt.BoxShapeSettings(new jolt.Vec3(...form.half));
  if (form.kind === 'sphere') return new jolt.SphereShapeSettings(form.radius);
  if (form.kind === 'capsule') return new jolt.CapsuleShapeSettings(form.halfHeight, form.radius);
  if (form.kind === 'hull') {
    const hull = new jolt.ConvexHullShapeSettings();
    for (const [x, y, z] of triples(form.points)) hull.mPoints.push_back(new jolt.Vec3(x, y, z));
    return hull;
  }
  if (form.kind === 'compound') {
    const compound = new jolt.StaticCompoundShapeSettings();
    for (const part of form.parts)
      compound.AddShape(
        new jolt.Vec3(...part.position),
        new jolt.Quat(0, 0, 0, 1),
        settingsOf(jolt, part.form),
        0,
      );
    return compound;
  }
  const [vertices, triangles] = [new jolt.VertexList(), new jolt.IndexedTriangleList()];
  for (const [x, y, z] of triples(form.positions)) vertices.push_back(new jolt.Float3(x, y, z));
  for (const [a, b, c] of triples(form.indices)) triangles.push_back(new jolt.IndexedTriangle(a, b, c, 0));
  return new jolt.MeshShapeSettings(vertices, triangles, new jolt.PhysicsMaterialList());
}

function constraintOf(
  jolt: typeof Jolt,
  { anchor, axis = [0, 1, 0], limits, swing }: Link,
): Jolt.TwoBodyConstraintSettings {
  const point = new jolt.RVec3(...anchor);
  const along = new jolt.Vec3(...axis);
  const length = Math.hypot(axis[0], axis[1]);
  const across = new jolt.Vec3(-axis[1] / length, axis[0] / length, 0);
  if (limits) {
    const frames = { mHingeAxis1: along, mHingeAxis2: along, mNormalAxis1: across, mNormalAxis2: across };
    return Object.assign(new jolt.HingeConstraintSettings(), frames, {
      mPoint1: point,
      mPoint2: point,
      mLimitsMin: limits[0],
      mLimitsMax: limits[1],
    });
  }
  if (!swing) return Object.assign(new jolt.PointConstraintSettings(), { mPoint1: point, mPoint2: point });
  return Object.assign(new jolt.ConeConstraintSettings(), {
    mPoint1: point,
    mPoint2: point,
    mTwistAxis1: along,
    mTwistAxis2: along,
    mHalfConeAngle: swing,
  });
}

/** Builds a scene in a world of Jolt's, and returns its step. */
export function joltScene(
  jolt: typeof Jolt,
  { statics, crates, links = [], canSleep, players }: Scene,
  world = emptyJolt(jolt),
): () => void {
  const system = world.GetPhysicsSystem();
  const bodies = system.GetBodyInterface();

  const shared = sharing((form) => settingsOf(jolt, form).Create().Get());
  const add = (box: Box, moves: boolean): Jolt.Body => {
    const { position, rotation, mass = CRATE_MASS } = box;
    const creation = new jolt.BodyCreationSettings(
      shared(box),
      new jolt.RVec3(...position),
      new jolt.Quat(...rotation),
      moves ? jolt.EMotionType_Dynamic : jolt.EMotionType_Static,
      moves ? MOVING_LAYER : STATIC_LAYER,
    );
    creation.mFriction = FRICTION;
    creation.mAllowSleeping = canSleep;
    creation.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
    creation.mMassPropertiesOverride.mMass = mass;
    const body = bodies.CreateBody(creation);
    bodies.AddBody(body.GetID(), moves ? jolt.EActivation_Activate : jolt.EActivation_DontActivate);
    jolt.destroy(creation);
    return body;
  };
  for (const box of statics) add(box, false);
  const moving = crates.map((box) => add(box, true));
  const apart = new jolt.GroupFilterTable(links.length > 0 ? moving.length : 0);
  for (const link of links) {
    const { a, b } = link;
    system.AddConstraint(
      constraintOf(jolt, link).Create(
        moving[b] ?? jolt.JoltInterface.prototype.sGetFixedToWorldBody(),
        moving[a],
      ),
    );
    if (b >= 0) apart.DisableCollision(a, b);
    for (const index of b < 0 ? [a] : [a, b])
      bodies.SetCollisionGroup(moving[index].GetID(), new jolt.CollisionGroup(apart, 0, index));
  }
  system.OptimizeBroadPhase();

  const characters = players.map((position) => {
    const character = new jolt.CharacterVirtualSettings();
    character.mShape = new jolt.CapsuleShape(PLAYER.halfHeight, PLAYER.radius);
    character.mMass = PLAYER.mass;
    character.mMaxStrength = 2 * 9.81 * PLAYER.mass;
    return new jolt.CharacterVirtual(
      character,
      new jolt.RVec3(...position),
      new jolt.Quat(0, 0, 0, 1),
      system,
    );
  });
  const velocity = new jolt.Vec3();
  const gravity = new jolt.Vec3(0, -9.81, 0);
  const updateArguments = [
    new jolt.ExtendedUpdateSettings(),
    new jolt.DefaultBroadPhaseLayerFilter(world.GetObjectVsBroadPhaseLayerFilter(), MOVING_LAYER),
    new jolt.DefaultObjectLayerFilter(world.GetObjectLayerPairFilter(), MOVING_LAYER),
    new jolt.BodyFilter(),
    new jolt.ShapeFilter(),
    world.GetTempAllocator(),
  ] as const;

  let tick = 0;
  return () => {
    characters.forEach((character, i) => {
      const position = character.GetPosition();
      heading[0] = position.GetX();
      heading[1] = position.GetZ();
      steer(tick, i, heading);
      velocity.Set(heading[0], -0.4, heading[1]);
      character.SetLinearVelocity(velocity);
      character.ExtendedUpdate(DT, gravity, ...updateArguments);
    });
    world.Step(DT, 1);
    for (let i = 0; characters.length > 0 && i < moving.length; i++) {
      const position = moving[i].GetPosition();
      const rotation = moving[i].GetRotation();
      heading[0] = position.GetX() + position.GetY() + position.GetZ();
      heading[1] = rotation.GetX() + rotation.GetY() + rotation.GetZ() + rotation.GetW();
    }
    tick++;
  };
}
