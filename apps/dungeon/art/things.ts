// Everything that moves and is not a figure. What a figure carries is in the frame of the bone that holds it.
import { mat4 } from '@drift/math/vectors';
import { MeshBuilder } from '@drift/render';
import { SLAT } from '../src/rules/bridge.js';
import { PLANK } from '../src/rules/door.js';
import { BONE, GOLD, IRON, rgb, STEEL, WOOD } from './colors.js';

const O = [0, 0, 0];
const shape = (): MeshBuilder => new MeshBuilder();

function cask(radius: number, half: number, color: number): MeshBuilder {
  const mesh = shape().addCylinder(O, 0.88 * radius, half, rgb(color, 0.8));
  for (const side of [-1, 1]) mesh.addCylinder([0, 0.65 * side * half, 0], radius, 0.04, rgb(IRON));
  return mesh.addCylinder(O, 0.97 * radius, 0.62 * half, rgb(color));
}

function cart(): MeshBuilder {
  const mesh = shape().addBox([0, -0.25, 0], [0.7, 0.08, 1.1], rgb(WOOD, 0.6));
  for (const side of [-1, 1]) {
    for (const board of [0, 1, 2]) {
      const [y, flare, color] = [0.22 * board - 0.08, 0.03 * board, rgb(WOOD, 0.9 + 0.12 * (board % 2))];
      mesh.addBox([(0.68 + flare) * side, y, 0], [0.04, 0.1, 1.1], color);
      mesh.addBox([0, y, (1.05 + flare) * side], [0.72, 0.1, 0.04], color);
    }
    mesh.addBox([0.75 * side, 0.48, 0], [0.07, 0.04, 1.18], rgb(STEEL, 0.6));
    mesh.addBox([0, 0.48, 1.12 * side], [0.8, 0.04, 0.07], rgb(STEEL, 0.6));
    for (const z of [-1.08, 1.08]) mesh.addBox([0.72 * side, 0.1, z], [0.08, 0.38, 0.08], rgb(IRON));
  }
  const spike = shape().addCone(O, 0.1, 0.2, rgb(STEEL)).build();
  for (const x of [-0.45, 0, 0.45])
    mesh.addMesh(spike, mat4.rotateX(mat4.translation([x, -0.1, 1.3]), Math.PI / 2));
  return mesh;
}

function crown(): MeshBuilder {
  const mesh = shape().addCylinder([0, 0.52, 0], 0.23, 0.05, rgb(GOLD));
  for (let point = 0; point < 7; point++) {
    mesh.addCone([0.18 * Math.sin(0.9 * point), 0.66, 0.18 * Math.cos(0.9 * point)], 0.055, 0.1, rgb(GOLD));
  }
  return mesh;
}

const wheel = (): MeshBuilder =>
  shape().addMesh(
    shape()
      .addCylinder(O, 0.35, 0.06, rgb(IRON))
      .addBox(O, [0.28, 0.08, 0.04], rgb(STEEL))
      .addBox(O, [0.04, 0.08, 0.28], rgb(STEEL))
      .build(),
    mat4.rotationZ(Math.PI / 2),
  );

export const THINGS = {
  pot: () =>
    shape()
      .addSphere([0, -0.04, 0], 0.34, rgb(0xc4703f))
      .addCylinder([0, -0.02, 0], 0.345, 0.04, rgb(BONE))
      .addCylinder([0, 0.3, 0], 0.2, 0.05, rgb(0xc4703f, 1.1))
      .addCylinder([0, 0.31, 0], 0.14, 0.045, rgb(0x24160f)),
  barrel: () => cask(0.42, 0.5, WOOD),
  keg: () => cask(0.38, 0.42, 0xd8352b).addCylinder([0, 0.5, 0], 0.03, 0.1, rgb(BONE)),
  plank: () =>
    shape()
      .addBox(O, [PLANK[0] - 0.03, PLANK[1], PLANK[2]], rgb(WOOD))
      .addBox([0, 0.7, 0], [0.33, 0.08, 0.11], rgb(IRON))
      .addBox([0, -0.7, 0], [0.33, 0.08, 0.11], rgb(IRON)),
  slat: () =>
    shape()
      .addBox(O, SLAT, rgb(WOOD, 1.15))
      .addBox([-0.9, 0.03, 0], [0.03, 0.04, 0.32], rgb(0xd6bd85))
      .addBox([0.9, 0.03, 0], [0.03, 0.04, 0.32], rgb(0xd6bd85)),
  /** From the origin to 1 along Z. */
  rope: () => shape().addBox([0, 0, 0.5], [0.025, 0.025, 0.5], rgb(0xd6bd85)),
  cart,
  wheel,
  crown,
  heart: () =>
    shape()
      .addSphere([-0.11, 0.1, 0], 0.15)
      .addSphere([0.11, 0.1, 0], 0.15)
      .addMesh(shape().addBox(O, [0.15, 0.15, 0.09]).build(), mat4.rotationZ(Math.PI / 4)),
  sword: () =>
    shape()
      .addBox([0, 0, 0], [0.03, 0.03, 0.14], rgb(WOOD, 0.6))
      .addBox([0, 0, 0.14], [0.17, 0.035, 0.03], rgb(GOLD))
      .addBox([0, 0, 0.62], [0.065, 0.018, 0.46], rgb(0xf2f6ff))
      .addMesh(
        shape().addBox(O, [0.046, 0.018, 0.046]).build(),
        mat4.rotateY(mat4.translation([0, 0, 1.08]), Math.PI / 4),
      ),
  axe: () =>
    shape()
      .addBox([0, 0, 0.3], [0.03, 0.03, 0.48], rgb(WOOD, 0.7))
      .addBox([0, -0.08, 0.64], [0.035, 0.14, 0.08], rgb(IRON, 1.4))
      .addBox([0, -0.23, 0.64], [0.02, 0.05, 0.16], rgb(STEEL, 0.8)),
  eyes: () =>
    shape()
      .addBox([-0.1, 0.29, 0.24], [0.035, 0.035, 0.015])
      .addBox([0.1, 0.29, 0.24], [0.035, 0.035, 0.015]),
  // These three are white, to be tinted for each seat.
  plume: () =>
    shape().addSphere([0, 0.58, 0], 0.11).addSphere([0, 0.6, -0.16], 0.13).addSphere([0, 0.48, -0.32], 0.1),
  cape: () =>
    shape()
      .addMesh(
        shape().addBox([0, -0.33, 0], [0.25, 0.33, 0.02]).build(),
        mat4.rotateX(mat4.translation([0, 0.38, -0.2]), 0.25),
      )
      .addBox([0, 0.14, 0.2], [0.13, 0.18, 0.015]),
  shield: () =>
    shape().addMesh(
      shape().addCylinder(O, 0.28, 0.025).addSphere([0, -0.02, 0], 0.08, [0.4, 0.4, 0.4]).build(),
      mat4.rotateZ(mat4.translation([0.12, 0.08, 0]), Math.PI / 2),
    ),
  /** A metre square, facing up. */
  tile: () => shape().addBox(O, [0.5, 0.01, 0.5]),
};
export type Thing = keyof typeof THINGS;
