import type Rapier from '@dimforge/rapier3d-deterministic-compat';
import { type Box, CRATE_MASS, DT, FRICTION, PLAYER, type Scene, steer } from '../scenes.js';

const heading = new Float64Array(2);

/** A scene in either build of Rapier, at its default quality. */
export class RapierScene {
  private world: Rapier.World;
  private controller: Rapier.KinematicCharacterController;
  private readonly crates: number[];
  private readonly players: number[];
  private tick = 0;

  constructor(
    private readonly rapier: typeof Rapier,
    { statics, crates, canSleep, players }: Scene,
  ) {
    const { World, RigidBodyDesc, ColliderDesc } = rapier;
    const world = new World({ x: 0, y: -9.81, z: 0 });
    world.timestep = DT;
    const add = (body: Rapier.RigidBodyDesc, { position, rotation: [x, y, z, w], half }: Box): number => {
      const added = world.createRigidBody(body.setTranslation(...position).setRotation({ x, y, z, w }));
      world.createCollider(
        ColliderDesc.cuboid(...half)
          .setMass(CRATE_MASS)
          .setFriction(FRICTION),
        added,
      );
      return added.handle;
    };
    for (const box of statics) add(RigidBodyDesc.fixed(), box);
    this.crates = crates.map((box) => add(RigidBodyDesc.dynamic().setCanSleep(canSleep), box));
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
