import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import loadModule, { type HavokPhysicsWithBindings, type HP_BodyId, type HP_ShapeId } from '@babylonjs/havok';
import {
  type Box,
  CRATE_MASS,
  DT,
  type Form,
  FRICTION,
  inFrameOf,
  type Link,
  type Scene,
  sharing,
  type Vec3,
} from '../scenes.js';

export function loadHavok(): Promise<HavokPhysicsWithBindings> {
  const file = createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
  return loadModule({ wasmBinary: new Uint8Array(readFileSync(file)).buffer });
}

function shapeOf(havok: HavokPhysicsWithBindings, form: Form): HP_ShapeId {
  const copy = (cells: Float32Array | Uint32Array): number => {
    const address = havok._malloc(cells.byteLength);
    havok.HEAPU8.set(new Uint8Array(cells.buffer), address);
    return address;
  };
  const make = (): [unknown, HP_ShapeId] => {
    if (form.kind === 'box')
      return havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], form.half.map((half) => 2 * half) as Vec3);
    if (form.kind === 'sphere') return havok.HP_Shape_CreateSphere([0, 0, 0], form.radius);
    if (form.kind === 'capsule')
      return havok.HP_Shape_CreateCapsule([0, -form.halfHeight, 0], [0, form.halfHeight, 0], form.radius);
    if (form.kind === 'hull')
      return havok.HP_Shape_CreateConvexHull(copy(Float32Array.from(form.points)), form.points.length / 3);
    if (form.kind === 'compound') return havok.HP_Shape_CreateContainer();
    return havok.HP_Shape_CreateMesh(
      copy(form.positions),
      form.positions.length / 3,
      copy(form.indices),
      form.indices.length / 3,
    );
  };
  const [, shape] = make();
  const { GEOMETRIC_MEAN, MAXIMUM } = havok.MaterialCombine;
  havok.HP_Shape_SetMaterial(shape, [FRICTION, FRICTION, 0, GEOMETRIC_MEAN, MAXIMUM]);
  for (const part of form.kind === 'compound' ? form.parts : []) {
    havok.HP_Shape_AddChild(shape, shapeOf(havok, part.form), [part.position, [0, 0, 0, 1], [1, 1, 1]]);
  }
  return shape;
}

function join(
  havok: HavokPhysicsWithBindings,
  link: Link,
  crates: Box[],
  child: HP_BodyId,
  parent: HP_BodyId,
): void {
  const { ConstraintAxis: axes, ConstraintAxisLimitMode: modes } = havok;
  const { a, b, anchor, axis = [0, 1, 0], limits, swing } = link;
  const [, joint] = havok.HP_Constraint_Create();
  const length = Math.hypot(axis[0], axis[1]);
  const across: Vec3 = [-axis[1] / length, axis[0] / length, 0];
  const frame = (crate: Box): [Vec3, Vec3, Vec3] => [
    inFrameOf(crate, anchor),
    inFrameOf(crate, axis, true),
    inFrameOf(crate, across, true),
  ];
  havok.HP_Constraint_SetParentBody(joint, parent);
  havok.HP_Constraint_SetChildBody(joint, child);
  havok.HP_Constraint_SetAnchorInParent(joint, ...frame(crates[b]));
  havok.HP_Constraint_SetAnchorInChild(joint, ...frame(crates[a]));
  const tilts = [axes.ANGULAR_Y, axes.ANGULAR_Z];
  for (const locked of [axes.LINEAR_X, axes.LINEAR_Y, axes.LINEAR_Z, ...(limits ? tilts : [])]) {
    havok.HP_Constraint_SetAxisMode(joint, locked, modes.LOCKED);
  }
  for (const limited of limits ? [axes.ANGULAR_X] : swing ? tilts : []) {
    havok.HP_Constraint_SetAxisMode(joint, limited, modes.LIMITED);
    havok.HP_Constraint_SetAxisMinLimit(joint, limited, limits?.[0] ?? -(swing as number));
    havok.HP_Constraint_SetAxisMaxLimit(joint, limited, limits?.[1] ?? (swing as number));
  }
  havok.HP_Constraint_SetCollisionsEnabled(joint, 0);
  havok.HP_Constraint_SetEnabled(joint, 1);
}

/** Builds a scene in Havok, and returns its step. This package has no character controller. */
export function havokScene(
  havok: HavokPhysicsWithBindings,
  { statics, crates, links = [], canSleep }: Scene,
): () => void {
  const { MotionType, ActivationControl } = havok;
  const [, world] = havok.HP_World_Create();
  havok.HP_World_SetGravity(world, [0, -9.81, 0]);
  const shared = sharing((form) => shapeOf(havok, form));
  const add = (box: Box, moves: boolean): HP_BodyId => {
    const [, body] = havok.HP_Body_Create();
    havok.HP_Body_SetShape(body, shared(box));
    havok.HP_Body_SetMotionType(body, moves ? MotionType.DYNAMIC : MotionType.STATIC);
    havok.HP_Body_SetQTransform(body, [box.position, box.rotation]);
    if (moves) {
      const [, [centre, , inertia, axes]] = havok.HP_Shape_BuildMassProperties(shared(box));
      havok.HP_Body_SetMassProperties(body, [centre, box.mass ?? CRATE_MASS, inertia, axes]);
    }
    havok.HP_World_AddBody(world, body, false);
    if (moves && !canSleep) havok.HP_Body_SetActivationControl(body, ActivationControl.ALWAYS_ACTIVE);
    return body;
  };
  for (const box of statics) add(box, false);
  const bodies = crates.map((box) => add(box, true));
  const [, fixed] = havok.HP_Body_Create();
  havok.HP_Body_SetMotionType(fixed, MotionType.STATIC);
  if (links.length > 0) havok.HP_World_AddBody(world, fixed, false);
  for (const link of links) join(havok, link, crates, bodies[link.a], bodies[link.b] ?? fixed);
  return () => havok.HP_World_Step(world, DT);
}
