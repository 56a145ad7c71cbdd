import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import {
  type Box,
  CRATE_MASS,
  DT,
  type Form,
  FRICTION,
  inFrameOf,
  PLAYER,
  type Scene,
  steer,
  type Vec3,
} from '../scenes.js';

const heading = new Float64Array(2);

const xyz = ([x, y, z]: Vec3): Rapier.Vector => ({ x, y, z });

function collidersOf(rapier: typeof Rapier, form: Form): Rapier.ColliderDesc[] {
  const { ColliderDesc } = rapier;
  if (form.kind === 'box') return [ColliderDesc.cuboid(...form.half)];
  if (form.kind === 'sphere') return [ColliderDesc.ball(form.radius)];
  if (form.kind === 'capsule') return [ColliderDesc.capsule(form.halfHeight, form.radius)];
  if (form.kind === 'hull')
    return [ColliderDesc.convexHull(Float32Array.from(form.points)) as Rapier.ColliderDesc];
  if (form.kind === 'mesh') return [ColliderDesc.trimesh(form.positions, form.indices)];
  return form.parts.map(({ form, position }) => collidersOf(rapier, form)[0].setTranslation(...position));
}

/** A scene in either build of Rapier, at its default quality. */
export class RapierScene {
  private world: Rapier.World;
  private controller: Rapier.KinematicCharacterController;
  private readonly crates: number[];
  private readonly players: number[];
  private tick = 0;

  constructor(
    private readonly rapier: typeof Rapier,
    { statics, crates, links = [], canSleep, players }: Scene,
  ) {
    const { World, RigidBodyDesc, ColliderDesc } = rapier;
    const world = new World({ x: 0, y: -9.81, z: 0 });
    world.timestep = DT;
    const add = (
      body: Rapier.RigidBodyDesc,
      { position, rotation: [x, y, z, w], half, form, mass = CRATE_MASS }: Box,
    ): number => {
      const added = world.createRigidBody(body.setTranslation(...position).setRotation({ x, y, z, w }));
      const colliders = collidersOf(rapier, form ?? { kind: 'box', half });
      for (const collider of colliders)
        world.createCollider(collider.setMass(mass / colliders.length).setFriction(FRICTION), added);
      return added.handle;
    };
    for (const box of statics) add(RigidBodyDesc.fixed(), box);
    this.crates = crates.map((box) => add(RigidBodyDesc.dynamic().setCanSleep(canSleep), box));
    // Its JavaScript interface has no limit for the swing of a ball joint.
    for (const { a, b, anchor, axis = [0, 1, 0] as Vec3, limits } of links) {
      const [onB, onA] = [b, a].map((index) => xyz(inFrameOf(crates[index], anchor)));
      const { JointData } = rapier;
      const data = limits
        ? JointData.revolute(onB, onA, xyz(inFrameOf(crates[a], axis, true)))
        : JointData.spherical(onB, onA);
      const parent =
        b < 0 ? world.createRigidBody(RigidBodyDesc.fixed()) : world.getRigidBody(this.crates[b]);
      const joint = world.createImpulseJoint(data, parent, world.getRigidBody(this.crates[a]), true);
      joint.setContactsEnabled(false);
      if (limits) (joint as Rapier.RevoluteImpulseJoint).setLimits(...limits);
    }
    this.players = players.map((position) => {
      const body = world.createRigidBody(RigidBodyDesc.kinematicPositionBased().setTranslation(...position));
      world.createCollider(ColliderDesc.capsule(PLAYER.halfHeight, PLAYER.radius), body);
      return body.handle;
    });
    this.world = world;
    this.controller = this.makeController();
  }

  /** Calls the pipeline directly, because `World.step` also scans every body. */
  update(): void {
    const { world, controller } = this;
    this.players.forEach((handle, i) => {
      const body = world.getRigidBody(handle);
      const { x, y, z } = body.translation();
      heading[0] = x;
      heading[1] = z;
      steer(this.tick, i, heading);
      controller.computeColliderMovement(body.collider(0), {
        x: heading[0] * DT,
        y: -0.4 * DT,
        z: heading[1] * DT,
      });
      const moved = controller.computedMovement();
      body.setNextKinematicTranslation({ x: x + moved.x, y: y + moved.y, z: z + moved.z });
    });
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
    );
    for (let i = 0; this.players.length > 0 && i < this.crates.length; i++) {
      const crate = world.getRigidBody(this.crates[i]);
      crate.translation();
      crate.rotation();
    }
    this.tick++;
  }

  save(): { bytes: Uint8Array; tick: number } {
    return { bytes: this.world.takeSnapshot(), tick: this.tick };
  }

  restore({ bytes, tick }: ReturnType<RapierScene['save']>): void {
    this.world.free();
    this.world = this.rapier.World.restoreSnapshot(bytes);
    this.tick = tick;
    if (this.players.length > 0) this.controller = this.makeController();
  }

  private makeController(): Rapier.KinematicCharacterController {
    const controller = this.world.createCharacterController(0.01);
    controller.enableAutostep(0.35, 0.2, false);
    controller.enableSnapToGround(0.35);
    controller.setApplyImpulsesToDynamicBodies(true);
    controller.setCharacterMass(PLAYER.mass);
    return controller;
  }
}
