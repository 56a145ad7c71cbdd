import { writeLinear } from '../color.js';
import { COATED_VARIANT, SHEEN_VARIANT, TRANSMISSIVE_VARIANT } from '../gl/surface-extension.js';
import type { Material } from '../scene/material.js';

// `uMaterial`, in floats.
const COLOR = 0;
const OPACITY = 3;
export const EMISSIVE = 4;
export const UNLIT = 7;
const METALLIC = 8;
const ROUGHNESS = 9;
const ALPHA_CUTOFF = 10;
const RECEIVE_SHADOW = 11;
const USES_OPACITY = 12;
export const HOLE_BELOW = 13;
export const IS_BLENDED = 14;
const IOR = 15;
const SPECULAR_COLOR = 16;
const SPECULAR = 19;
const CLEARCOAT = 20;
const CLEARCOAT_ROUGHNESS = 21;
const TRANSMISSION = 22;
const THICKNESS = 23;
const SHEEN_COLOR = 24;
const SHEEN_ROUGHNESS = 27;
/** For each metre. */
const ABSORPTION = 28;
export const MATERIAL_FLOATS = 32;

/** The bits of the layers that a lit material has. */
export function layersVariant({ clearcoat, sheenColor, transmission }: Material): number {
  return (
    (clearcoat > 0 ? COATED_VARIANT : 0) |
    (sheenColor[0] > 0 || sheenColor[1] > 0 || sheenColor[2] > 0 ? SHEEN_VARIANT : 0) |
    (transmission > 0 ? TRANSMISSIVE_VARIANT : 0)
  );
}

/** Writes all of `uMaterial` that depends on the material alone. */
export function writeMaterial(material: Material, values: Float32Array): void {
  writeLinear(material.color, values, COLOR);
  writeLinear(material.emissive, values, EMISSIVE);
  writeLinear(material.specularColor, values, SPECULAR_COLOR);
  writeLinear(material.sheenColor, values, SHEEN_COLOR);
  for (let channel = 0; channel < 3; channel++) values[EMISSIVE + channel] *= material.emissiveIntensity;
  values[OPACITY] = material.opacity;
  values[METALLIC] = material.metallic;
  values[ROUGHNESS] = material.roughness;
  values[ALPHA_CUTOFF] = material.alphaMode === 'opaque' ? 0 : material.alphaCutoff;
  values[USES_OPACITY] = material.alphaMode === 'blend' ? 1 : 0;
  values[RECEIVE_SHADOW] = material.receiveShadow ? 1 : 0;
  // glTF writes 0 for an infinite index.
  values[IOR] = material.ior || 1e4;
  values[SPECULAR] = material.specular;
  values[CLEARCOAT] = material.clearcoat;
  values[CLEARCOAT_ROUGHNESS] = material.clearcoatRoughness;
  values[SHEEN_ROUGHNESS] = material.sheenRoughness;
  values[TRANSMISSION] = material.transmission;
  values[THICKNESS] = material.thickness;
  if (!material.transmission) return;
  writeLinear(material.attenuationColor, values, ABSORPTION);
  for (let at = ABSORPTION; at < ABSORPTION + 3; at++)
    values[at] = -Math.log(Math.max(values[at], 1e-6)) / material.attenuationDistance;
}
