// The KHR_materials extensions that Drift reads, and what each of their properties is called in a ModelMaterial.

/** `unit` is clamped to 0..1, `size` is 0 or more, and a `tint` is a colour that may pass 1. */
export type PropertyKind = 'unit' | 'size' | 'distance' | 'ior' | 'color' | 'tint' | 'texture';

export type LayerProperty = readonly [field: string, kind: PropertyKind, byDefault?: number];

export const MATERIAL_LAYERS = {
  KHR_materials_ior: { ior: ['ior', 'ior', 1.5] },
  KHR_materials_specular: {
    specularFactor: ['specular', 'unit', 1],
    specularColorFactor: ['specularColor', 'tint', 1],
    specularTexture: ['specularTexture', 'texture'],
    specularColorTexture: ['specularColorTexture', 'texture'],
  },
  KHR_materials_clearcoat: {
    clearcoatFactor: ['clearcoat', 'unit', 0],
    clearcoatRoughnessFactor: ['clearcoatRoughness', 'unit', 0],
    clearcoatTexture: ['clearcoatTexture', 'texture'],
    clearcoatRoughnessTexture: ['clearcoatRoughnessTexture', 'texture'],
    clearcoatNormalTexture: ['clearcoatNormalTexture', 'texture'],
  },
  KHR_materials_sheen: {
    sheenColorFactor: ['sheenColor', 'color', 0],
    sheenRoughnessFactor: ['sheenRoughness', 'unit', 0],
    sheenColorTexture: ['sheenColorTexture', 'texture'],
    sheenRoughnessTexture: ['sheenRoughnessTexture', 'texture'],
  },
  KHR_materials_transmission: {
    transmissionFactor: ['transmission', 'unit', 0],
    transmissionTexture: ['transmissionTexture', 'texture'],
  },
  KHR_materials_volume: {
    thicknessFactor: ['thickness', 'size', 0],
    attenuationDistance: ['attenuationDistance', 'distance', Infinity],
    attenuationColor: ['attenuationColor', 'color', 1],
    thicknessTexture: ['thicknessTexture', 'texture'],
  },
} as const satisfies Record<string, Record<string, LayerProperty>>;

export interface StoredProperty {
  /** Where it is in the material. */
  path: string;
  property: LayerProperty;
  /** Undefined where the file leaves it at its default. */
  value: unknown;
}

/** Every property of each layer that a material has. */
export function listLayerProperties({
  extensions,
}: {
  extensions?: Record<string, unknown>;
}): StoredProperty[] {
  return Object.entries(MATERIAL_LAYERS).flatMap(([name, properties]) => {
    const layer = extensions?.[name] as Record<string, unknown> | undefined;
    if (!layer) return [];
    return Object.entries<LayerProperty>(properties).map(([key, property]) => ({
      path: `${name}.${key}`,
      property,
      // JSON has no Infinity, so exporters write null for it.
      value: layer[key] ?? undefined,
    }));
  });
}
