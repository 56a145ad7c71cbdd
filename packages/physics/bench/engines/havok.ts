import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import loadModule, { type HavokPhysicsWithBindings } from '@babylonjs/havok';
import { type Box, CRATE_MASS, DT, FRICTION, type Scene } from '../scenes.js';

export function loadHavok(): Promise<HavokPhysicsWithBindings> {
  const file = createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
  return loadModule({ wasmBinary: new Uint8Array(readFileSync(file)).buffer });
}

/** Builds a scene in Havok, and returns its step. This package has no character controller. */
export function havokScene(
  havok: HavokPhysicsWithBindings,
  { statics, crates, canSleep }: Scene,
): () => void {
  const { MotionType, MaterialCombine, ActivationControl } = havok;
  const [, world] = havok.HP_World_Create();
  havok.HP_World_SetGravity(world, [0, -9.81, 0]);
  const add = ({ position, rotation, half: [x, y, z] }: Box, moves: boolean): void => {
    const [, shape] = havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], [2 * x, 2 * y, 2 * z]);
    havok.HP_Shape_SetMaterial(shape, [
      FRICTION,
      FRICTION,
      0,
      MaterialCombine.GEOMETRIC_MEAN,
      MaterialCombine.MAXIMUM,
    ]);
    const [, body] = havok.HP_Body_Create();
    havok.HP_Body_SetShape(body, shape);
    havok.HP_Body_SetMotionType(body, moves ? MotionType.DYNAMIC : MotionType.STATIC);
    havok.HP_Body_SetQTransform(body, [position, rotation]);
    const [, [centre, , inertia, axes]] = havok.HP_Shape_BuildMassProperties(shape);
    if (moves) havok.HP_Body_SetMassProperties(body, [centre, CRATE_MASS, inertia, axes]);
    havok.HP_World_AddBody(world, body, false);
    if (moves && !canSleep) havok.HP_Body_SetActivationControl(body, ActivationControl.ALWAYS_ACTIVE);
  };
  for (const box of statics) add(box, false);
  for (const box of crates) add(box, true);
  return () => havok.HP_World_Step(world, DT);
}
