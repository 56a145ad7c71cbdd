import { checkBrightColor, checkRange, reject, withDefaults } from '../arguments.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import type { DecalProperties } from '../scene/decal-properties.js';
import type { Numbers } from '../vectors.js';
import { DecalPainter } from './decal-painter.js';

/** From `createDecal`. Each draw uses the values that its fields have then. */
export interface Decal extends DecalProperties {
  /** @internal */
  gatherDecal(pass: MeshPass, matrix: Numbers, tint: Numbers | undefined): void;
}

function checkDecal(decal: DecalProperties): void {
  if (decal.texture && !decal.texture.isTexture) reject('decal.texture', 'a Texture', decal.texture);
  checkBrightColor('decal.color', decal.color);
  checkRange('decal.roughness', decal.roughness, 0, 1);
  checkRange('decal.metallic', decal.metallic, 0, 1);
  checkRange('decal.steepest', decal.steepest, 0, 3.15);
}

function gatherDecal(this: Decal, pass: MeshPass, matrix: Numbers, tint: Numbers | undefined): void {
  checkDecal(this);
  pass.layer(DecalPainter).add(this, matrix, tint);
}

/** Describes a decal, for `renderer.drawDecal`. */
export function createDecal(options?: Partial<DecalProperties>): Decal {
  const decal = withDefaults<DecalProperties>(
    'createDecal',
    { texture: null, color: [1, 1, 1], roughness: 0.7, metallic: 0, unlit: false, steepest: 1.2 },
    options,
  );
  checkDecal(decal);
  return Object.defineProperty(decal, 'gatherDecal', { value: gatherDecal }) as Decal;
}
