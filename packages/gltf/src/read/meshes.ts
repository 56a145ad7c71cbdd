import type { Mesh, Primitive, PrimitiveTarget } from '@gltf-transform/core';
import {
  boundsOf,
  type ModelLinesOrPoints,
  type ModelMesh,
  type ModelPrimitive,
  type MorphTarget,
} from '../data/mesh.js';
import { damaged } from '../json/check-gltf.js';
import { POINTS, TRIANGLE_FAN, TRIANGLES } from '../json/primitive-modes.js';
import { constantMesh, constantPrimitive } from '../state.js';
import { type InfluenceSet, mergeInfluences } from './influences.js';
import { computeNormals, mendNormals } from './normals.js';
import type { Surface } from './surfaces.js';
import { compact, readIndexList, type Topology, unweld } from './topology.js';
import { checkFinite, readExtras, readFloats, toSrgb } from './values.js';

/** `surfaceOf` gives the material of the primitive at an index. */
export function readMesh(mesh: Mesh, index: number, surfaceOf: (primitive: number) => Surface): ModelMesh {
  const label = `the mesh "${mesh.getName() || index}"`;
  const sources = mesh.listPrimitives();
  const longest = sources.reduce<PrimitiveTarget[]>(
    (targets, source) => (source.listTargets().length > targets.length ? source.listTargets() : targets),
    [],
  );
  const parts = sources
    .flatMap((source, i) =>
      source.getMode() >= POINTS && source.getMode() <= TRIANGLE_FAN && source.getAttribute('POSITION')
        ? readPrimitive(source, surfaceOf(i), longest.length, label)
        : [],
    )
    .filter((part) => part.indices.length > 0);
  return constantMesh({
    name: mesh.getName(),
    extras: readExtras(mesh.getExtras()),
    primitives: parts.filter((part): part is ModelPrimitive => !('mode' in part)),
    linesAndPoints: parts.filter((part) => 'mode' in part),
    targetNames: longest.map((target) => target.getName()),
  });
}

function readPrimitive(
  source: Primitive,
  surface: Surface,
  targetCount: number,
  label: string,
): ModelPrimitive | ModelLinesOrPoints {
  const vertexCount = source.getAttribute('POSITION')?.getCount() ?? 0;
  const hasFaces = source.getMode() >= TRIANGLES;
  const isFlat = hasFaces && !source.getAttribute('NORMAL');
  const list = readIndexList(source, vertexCount, label);
  const topology: Topology = isFlat
    ? unweld(list)
    : list.length < vertexCount
      ? compact(list)
      : { indices: list };
  const { indices, sources } = topology;

  const attribute = (
    name: string,
    size: number,
    owner: Primitive | PrimitiveTarget = source,
  ): Float32Array | undefined => {
    const accessor = owner.getAttribute(name);
    if (!accessor) return undefined;
    if (accessor.getElementSize() !== size || accessor.getCount() !== vertexCount) {
      const found = `${accessor.getCount()} of ${accessor.getType()}`;
      damaged(`${name} of ${label} must be ${vertexCount} of ${size} numbers, and is ${found}`);
    }
    const values = readFloats(accessor);
    if (!sources) return values;
    return new Float32Array(sources.length * size).map(
      (_, i) => values[sources[Math.floor(i / size)] * size + (i % size)],
    );
  };

  const positions = checkFinite(attribute('POSITION', 3) as Float32Array, `the positions of ${label}`);
  const storedNormals = attribute('NORMAL', 3);
  const faces = hasFaces ? indices : new Uint32Array();
  const normals = storedNormals
    ? mendNormals(storedNormals, positions, faces)
    : isFlat
      ? computeNormals(positions, faces)
      : undefined;

  const storedTargets = source.listTargets();
  const targets = Array.from({ length: targetCount }, (_, index): MorphTarget => {
    const target = storedTargets[index];
    if (!target) return {};
    const deltas = attribute('POSITION', 3, target);
    if (deltas) checkFinite(deltas, `the morph targets of ${label}`);
    if (!isFlat || !deltas || !normals)
      return { positions: deltas, normals: zeroNaNs(attribute('NORMAL', 3, target)) };
    const moved = positions.map((value, i) => value + deltas[i]);
    return {
      positions: deltas,
      normals: computeNormals(moved, indices).map((value, i) => value - normals[i]),
    };
  });

  const influences: InfluenceSet[] = [];
  for (let set = 0; ; set++) {
    const joints = attribute(`JOINTS_${set}`, 4);
    const weights = attribute(`WEIGHTS_${set}`, 4);
    if (!joints || !weights) break;
    influences.push({ joints, weights });
  }

  const colorSize = source.getAttribute('COLOR_0')?.getElementSize() === 4 ? 4 : 3;
  const [uvs, uvs1, uvs2, uvs3] = surface.uvSets.map((set) => zeroNaNs(attribute(`TEXCOORD_${set}`, 2)));
  const tangents = isFlat ? undefined : attribute('TANGENT', 4);
  const part = constantPrimitive({
    positions,
    normals,
    indices,
    ...splitColors(zeroNaNs(attribute('COLOR_0', colorSize)), colorSize),
    uvs,
    uvs1,
    uvs2,
    uvs3,
    tangents: tangents?.every(Number.isFinite) ? tangents : undefined,
    ...(influences.length > 0 && mergeInfluences(influences)),
    targets,
    bounds: boundsOf(positions, indices),
    material: surface.material,
    variants: surface.variants,
  });
  return hasFaces
    ? (part as ModelPrimitive)
    : Object.assign(part, { mode: source.getMode() === POINTS ? 'points' : 'lines' } as const);
}

/** A NaN in a UV or a colour is a blemish that real files have, not a reason to refuse them. */
function zeroNaNs(values: Float32Array | undefined): Float32Array | undefined {
  return values?.every(Number.isFinite)
    ? values
    : values?.map((value) => (Number.isFinite(value) ? value : 0));
}

function splitColors(
  linear: Float32Array | undefined,
  size: number,
): Pick<ModelPrimitive, 'colors' | 'alphas'> {
  if (!linear) return {};
  const count = linear.length / size;
  const colors = new Float32Array(count * 3).map((_, i) =>
    toSrgb(linear[Math.floor(i / 3) * size + (i % 3)]),
  );
  const alphas = size === 4 ? new Float32Array(count).map((_, vertex) => linear[vertex * 4 + 3]) : undefined;
  return alphas?.some((alpha) => alpha < 1) ? { colors, alphas } : { colors };
}
