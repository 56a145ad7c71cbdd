import type { GLTF } from '@gltf-transform/core';
import type { ModelImage, ModelMaterial } from '../data/material.js';
import type { MaterialVariant } from '../data/mesh.js';
import { listVariantMappings, listVariants } from '../json/tidy-gltf.js';
import { listUvSets, readMaterial } from './materials.js';

/** A primitive's materials, and the TEXCOORD sets that become its `uvs`, `uvs1` and so on. */
export interface Surface {
  material: ModelMaterial;
  variants?: readonly MaterialVariant[];
  uvSets: readonly number[];
}

const MAX_UV_SETS = 4;

/** Gives each primitive its materials. */
export class Surfaces {
  /** The file's, and last the default one, once a primitive has needed it. */
  readonly materials: ModelMaterial[];
  readonly variantNames: readonly string[];
  private readonly uvSets: (readonly number[])[];
  private readonly defaultIndex: number;

  constructor(
    private readonly json: GLTF.IGLTF,
    private readonly imageOf: (index: number) => ModelImage,
  ) {
    const { materials = [] } = json;
    this.defaultIndex = materials.length;
    this.variantNames = listVariants(json).map(({ name }, i) => String(name || `variant_${i}`));
    const used = [...materials, {}].map(listUvSets);
    this.uvSets = used.map((sets, i) =>
      chooseUvSets(sets, 2, `the material "${materials[i]?.name ?? i}" uses`),
    );

    // Materials that take turns on one primitive must agree on which of its arrays is which set.
    const swapped = new Set(
      json.meshes
        ?.flatMap((mesh) => mesh.primitives ?? [])
        .filter((primitive) => listVariantMappings(primitive).length > 0)
        .flatMap((primitive) => [primitive, ...listVariantMappings(primitive)])
        .map(({ material = this.defaultIndex }) => material),
    );
    const shared = chooseUvSets(
      [...swapped].flatMap((index) => used[index]),
      MAX_UV_SETS,
      'the materials of its variants use',
    );
    for (const index of swapped) this.uvSets[index] = shared;
    this.materials = materials.map((material, i) => readMaterial(material, this.uvSets[i], json, imageOf));
  }

  of(primitive: GLTF.IMeshPrimitive): Surface {
    const { material: index = this.defaultIndex } = primitive;
    this.materials[index] ??= readMaterial({}, [], this.json, this.imageOf);
    const variants = listVariantMappings(primitive).flatMap(({ material, variants }) =>
      variants.map((variant) => ({ name: this.variantNames[variant], material: this.materials[material] })),
    );
    return {
      material: this.materials[index],
      variants: variants.length > 0 ? variants : undefined,
      uvSets: this.uvSets[index],
    };
  }
}

/** The first `kept` sets keep their places, unless a later one is used: then only those in use are kept. */
function chooseUvSets(used: readonly number[], kept: number, user: string): readonly number[] {
  const sets = [...new Set(used)];
  if (sets.length > MAX_UV_SETS)
    throw new Error(`${user} ${sets.length} UV sets, and the limit is ${MAX_UV_SETS}`);
  return sets.every((set) => set < kept) ? [...Array(kept).keys()] : sets;
}
