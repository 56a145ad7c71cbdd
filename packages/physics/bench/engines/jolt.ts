import type Jolt from 'jolt-physics';
import { type Box, CRATE_MASS, DT, FRICTION, PLAYER, type Scene, steer } from '../scenes.js';

const STATIC_LAYER = 0;
const MOVING_LAYER = 1;
const heading = new Float64Array(2);

/** Builds a scene in either build of Jolt, at its default quality and on one thread, and returns its step. */
export function joltScene(jolt: typeof Jolt, { statics, crates, canSleep, players }: Scene): () => void {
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
  const world = new jolt.JoltInterface(settings);
  const system = world.GetPhysicsSystem();
  const bodies = system.GetBodyInterface();

  const add = ({ position, rotation, half }: Box, moves: boolean): Jolt.Body => {
    const creation = new jolt.BodyCreationSettings(
      new jolt.BoxShape(new jolt.Vec3(...half)),
      new jolt.RVec3(...position),
      new jolt.Quat(...rotation),
      moves ? jolt.EMotionType_Dynamic : jolt.EMotionType_Static,
      moves ? MOVING_LAYER : STATIC_LAYER,
    );
    creation.mFriction = FRICTION;
    creation.mAllowSleeping = canSleep;
    creation.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
    creation.mMassPropertiesOverride.mMass = CRATE_MASS;
    const body = bodies.CreateBody(creation);
    bodies.AddBody(body.GetID(), moves ? jolt.EActivation_Activate : jolt.EActivation_DontActivate);
    jolt.destroy(creation);
    return body;
  };
  for (const box of statics) add(box, false);
  const moving = crates.map((box) => add(box, true));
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
