import { createMaterial, type Mesh, MeshBuilder, type Numbers, type Renderer } from '@drift/render';
import type { OrbRun, Runner } from '../rules/index.js';
import type { Frame } from './frame.js';
import { CREAM, GOLD, INK, ORB } from './palette.js';
import { Part } from './part.js';

const SHELL = createMaterial({ roughness: 0.4 });
const EYES = createMaterial({ color: ORB, emissive: ORB, emissiveIntensity: 1, castShadow: false });
const BULB = createMaterial({ color: GOLD, emissive: GOLD, emissiveIntensity: 1.2 });

/** From the middle of the capsule down to its foot. */
const HALF_HEIGHT = 0.9;
const STRIDES_A_SECOND = 2.6;

export type RobotMeshes = ReturnType<typeof createRobotMeshes>;

/** It faces +Z. White parts take the seat's colour. */
export function createRobotMeshes(renderer: Renderer) {
  const mesh = (add: (shape: MeshBuilder) => MeshBuilder): Mesh =>
    renderer.createMesh(add(new MeshBuilder()).build());
  return {
    suit: mesh((it) => it.addCapsule([0, 0.66, 0], 0.32, 0.08)),
    pack: mesh((it) =>
      it
        .addRoundedBox([0, 0.72, -0.32], [0.22, 0.22, 0.12], 0.08, CREAM)
        .addRoundedBox([0, 0.66, 0.24], [0.15, 0.13, 0.09], 0.07, CREAM)
        .addCylinder([0, 1, 0], 0.26, 0.05, GOLD),
    ),
    head: mesh((it) =>
      it
        .addRoundedBox([0, 0.33, 0], [0.44, 0.34, 0.37], 0.24, CREAM)
        .addRoundedBox([0, 0.33, 0.26], [0.33, 0.21, 0.135], 0.13, INK),
    ),
    ears: mesh((it) =>
      it
        .addRoundedBox([0, 0.33, 0], [0.52, 0.14, 0.14], 0.1)
        .addRoundedBox([0, 0.5, -0.1], [0.1, 0.19, 0.29], 0.1),
    ),
    eye: mesh((it) => it.addRoundedBox([0, 0, 0], [0.05, 0.085, 0.02], 0.02)),
    stalk: mesh((it) => it.addBox([0, 0.12, 0], [0.018, 0.14, 0.018], INK)),
    bulb: mesh((it) => it.addRoundedBox([0, 0, 0], [0.08, 0.08, 0.08], 0.08)),
    arm: mesh((it) =>
      it
        .addRoundedBox([0, -0.14, 0], [0.06, 0.16, 0.06], 0.06, INK)
        .addRoundedBox([0, -0.33, 0], [0.1, 0.1, 0.1], 0.09, CREAM),
    ),
    leg: mesh((it) =>
      it
        .addBox([0, -0.15, 0], [0.055, 0.15, 0.055], INK)
        .addRoundedBox([0, -0.33, 0.05], [0.12, 0.09, 0.18], 0.08, CREAM),
    ),
  };
}

/** A player's figure. It runs, flails in the air, cheers, sulks, and looks round at an idle player. */
export class Robot {
  /** Above 0 it is stretched, and below, squashed. It springs back by itself. */
  stretch = 0;

  private readonly body = new Part();
  private readonly head: Part;
  private readonly stalk: Part;
  private readonly eyes: Part[] = [];
  private readonly arms: Part[] = [];
  private readonly legs: Part[] = [];
  private shouldSnap = true;
  // How much it is doing of each, from 0 to 1.
  private running = 0;
  private flying = 0;
  private idleSeconds = Number.POSITIVE_INFINITY;

  constructor(
    private readonly renderer: Renderer,
    meshes: RobotMeshes,
    color: Numbers,
  ) {
    const { body } = this;
    const part = (mesh: Mesh, tint?: Numbers) => new Part(mesh, tint, SHELL);
    body.attach(part(meshes.suit, color));
    body.attach(part(meshes.pack));
    body.attach(new Part(meshes.bulb, undefined, EYES), 0, 0.72, -0.4).setScale(1.3);
    this.head = body.attach(part(meshes.head), 0, 1.05);
    this.head.attach(part(meshes.ears, color));
    this.stalk = this.head.attach(part(meshes.stalk), 0, 0.66);
    this.stalk.attach(new Part(meshes.bulb, undefined, BULB), 0, 0.3);
    for (const side of [-1, 1]) {
      this.eyes.push(this.head.attach(new Part(meshes.eye, undefined, EYES), side * 0.14, 0.34, 0.39));
      this.arms.push(body.attach(part(meshes.arm), side * 0.34, 0.9));
      this.legs.push(body.attach(part(meshes.leg), side * 0.16, 0.42));
    }
  }

  draw(world: OrbRun, runner: Runner, frame: Frame, matrix: Float32Array): void {
    this.ease(runner, frame);
    const { body, head, running, flying } = this;
    const { time } = frame;
    const swing = running * Math.sin(2 * Math.PI * STRIDES_A_SECOND * time);
    const isCheering = world.phase === 'won' && world.scores[runner.seat] > 0;
    const isSulking = world.phase !== 'playing' && !isCheering;
    const hop = isCheering ? Math.abs(Math.sin(6 * time)) : 0;

    body.position[1] = 0.08 * Math.abs(swing) + 0.4 * hop - HALF_HEIGHT;
    body.pitch = 0.2 * running;
    body.roll = 0.06 * swing;
    body.scale[1] = 1 + this.stretch + 0.012 * Math.sin(3 * time);
    body.scale[0] = body.scale[2] = 1 - this.stretch / 2;
    head.pitch = isSulking ? 0.35 : -0.25 + 0.15 * running;
    head.roll = 0.09 * (1 - running) * Math.sin(1.3 * time);
    this.stalk.pitch = 2 * this.stretch - 0.5 * running + 0.15 * swing;

    for (let i = 0; i < 2; i++) {
      const side = 2 * i - 1;
      this.legs[i].pitch = side * (0.9 * swing * (1 - flying) + 0.6 * flying);
      this.arms[i].pitch = -side * swing * (1 - flying);
      this.arms[i].roll = side * (isCheering ? 1.8 + 0.6 * hop : 0.3 + 1.5 * flying);
      const isBlinking = time % 3.2 > 3.08;
      this.eyes[i].scale[1] = isBlinking ? 0.15 : isSulking ? 0.4 : 1;
      this.eyes[i].roll = isSulking ? -side * 0.5 : 0;
    }
    body.pose(matrix).draw(this.renderer);
  }

  /** Makes the next frame take its pose at once. */
  reset(): void {
    this.shouldSnap = true;
    this.stretch = this.body.yaw = 0;
    this.idleSeconds = Number.POSITIVE_INFINITY;
  }

  private ease({ wish, character }: Runner, { dt }: Frame): void {
    const share = this.shouldSnap ? 1 : 1 - Math.exp(-14 * dt);
    this.shouldSnap = false;
    const effort = Math.min(Math.sqrt(wish.moveX * wish.moveX + wish.moveZ * wish.moveZ) / 7, 1);
    const isFlying = !character.grounded && character.body !== null;
    this.running += share * (effort - this.running);
    this.flying += share * (+isFlying - this.flying);
    this.stretch -= 0.7 * share * this.stretch;
    this.idleSeconds = effort > 0 ? 0 : this.idleSeconds + dt;

    if (effort === 0 && this.idleSeconds < 0.8) return;
    const turn = (effort > 0 ? Math.atan2(wish.moveX, wish.moveZ) : 0) - this.body.yaw;
    const shortestTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    this.body.yaw += share * shortestTurn * (effort > 0 ? 1 : 0.4);
  }
}
