import { DATA_WIDTH, ROW_FLOATS } from '../frame/data-buffer.js';
import { createTable } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import type { Deformation } from '../gl/gpu-mesh.js';
import type { Program } from '../gl/program.js';
import type { Resource } from '../gl/resource.js';
import { bindTexture } from '../gl/sampling.js';
import { MORPHED_VARIANT, SKINNED_VARIANT } from '../gl/surface-extension.js';
import { MORPH_UNIT } from '../gl/texture-units.js';
import type { Numbers } from '../vectors.js';
import type { PrimitiveSource } from './model-source.js';

// The texel before a deformed draw's record: where its joints and its active morphs are in the data texture.
export const FIRST_JOINT = 0;
export const FIRST_MORPH = 1;
export const MORPH_COUNT = 2;

/** An active morph is one texel: its target and its weight. `uMorphs` has a position and a normal for each target of each vertex. */
const VERTEX = `
#define DEFORMED
layout(location = 6) in vec4 aJoints;
layout(location = 7) in vec4 aWeights;
uniform sampler2D uMorphs;
uniform int uMorphStride;
void deform(inout Vertex v, int record) {
  ivec3 pose = ivec3(dataAt(record - 1));
#ifdef MORPHED
  for (int i = 0; i < pose.z; i++) {
    vec2 morph = dataAt(pose.y + i).xy;
    int at = gl_VertexID * uMorphStride + 2 * int(morph.x);
    v.position += morph.y * texelAt(uMorphs, at).xyz;
    v.normal += morph.y * texelAt(uMorphs, at + 1).xyz;
  }
#endif
#ifdef SKINNED
  ivec4 joints = pose.x + 3 * ivec4(aJoints);
  mat4 skin = aWeights.x * matrixAt(joints.x);
  if (aWeights.y > 0.0) skin += aWeights.y * matrixAt(joints.y);
  if (aWeights.z > 0.0) skin += aWeights.z * matrixAt(joints.z);
  if (aWeights.w > 0.0) skin += aWeights.w * matrixAt(joints.w);
  skin[3][3] = 1.0;
  v.model *= skin;
#endif
}
`;

/** Skins and morphs one primitive in the vertex shader, for the picture and its shadows alike. */
export class PrimitiveDeformation implements Deformation {
  readonly joints: Numbers | undefined;
  readonly weights: Numbers | undefined;
  /** For each morph target, the furthest it moves a vertex along any axis. */
  readonly reaches: Float32Array;
  readonly #morphs: Resource<WebGLTexture> | undefined;

  constructor(gpu: Gpu, { positions, targets, joints, weights }: PrimitiveSource, isSkinned: boolean) {
    this.joints = isSkinned ? joints : undefined;
    this.weights = isSkinned ? weights : undefined;
    this.reaches = Float32Array.from(targets, ({ positions: offsets = [] }) => {
      let reach = 0;
      for (let i = 0; i < offsets.length; i++) reach = Math.max(reach, Math.abs(offsets[i]));
      return reach;
    });
    if (!targets.length) return;

    const vertexCount = positions.length / 3;
    const rows = Math.ceil((2 * targets.length * vertexCount) / DATA_WIDTH) || 1;
    if (rows > gpu.abilities.largestSide) {
      throw new RangeError(
        `createModel: ${targets.length} morph targets of ${vertexCount} vertices are too many for this GPU`,
      );
    }
    this.#morphs = createTable(gpu, () => {
      const floats = new Float32Array(rows * ROW_FLOATS);
      targets.forEach((target, index) => {
        for (let i = 0; i < positions.length; i++) {
          const at = 8 * (Math.floor(i / 3) * targets.length + index) + (i % 3);
          floats[at] = target.positions?.[i] ?? 0;
          floats[at + 4] = target.normals?.[i] ?? 0;
        }
      });
      return floats;
    });
  }

  variant(): number {
    return (this.joints ? SKINNED_VARIANT : 0) | (this.#morphs ? MORPHED_VARIANT : 0);
  }

  vertex(): string {
    return VERTEX;
  }

  fragment(): string {
    return '';
  }

  bind({ gl }: Gpu, program: Program): void {
    if (!this.#morphs) return;
    bindTexture(gl, MORPH_UNIT, this.#morphs.get());
    gl.uniform1i(program.uniform('uMorphStride'), 2 * this.reaches.length);
  }

  release(): void {
    this.#morphs?.release();
  }
}
