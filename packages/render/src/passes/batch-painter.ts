import { writeLinear } from '../color.js';
import type { Gpu } from '../gl/gpu.js';
import type { Program } from '../gl/program.js';
import type { Material } from '../materials/material.js';
import type { Batch } from './batch-table.js';
import { BLENDED, MIRRORED, PICTURE } from './routes.js';
import type { FrameStats } from './stats.js';
import {
  BLENDED_VARIANT,
  CUTOUT_VARIANT,
  LAYERED_VARIANT,
  SHADOW_VARIANT,
  SurfacePrograms,
} from './surface-programs.js';

// `uMaterial`, in floats.
const COLOR = 0;
const OPACITY = 3;
const EMISSIVE = 4;
const UNLIT = 7;
const METALLIC = 8;
const ROUGHNESS = 9;
const ALPHA_CUTOFF = 10;
const RECEIVE_SHADOW = 11;
const BLENDS = 12;
const HOLE_BELOW = 13;

/** Issues the instanced draw of a batch, changing only the GL state that differs from the last one's. */
export class BatchPainter {
  /** Whether anything drawn since this was last cleared may glow. */
  hasEmitted = false;
  readonly #gpu: Gpu;
  readonly #stats: FrameStats;
  readonly #programs: SurfacePrograms;
  readonly #values = new Float32Array(16);
  #target = PICTURE;
  #canGlow = false;
  #program: Program | null = null;
  #material: Material | null = null;
  #faces = -1;

  constructor(gpu: Gpu, stats: FrameStats) {
    this.#gpu = gpu;
    this.#stats = stats;
    this.#programs = new SurfacePrograms(gpu);
  }

  /** Call before the first draw into a target, and after any other code has drawn. */
  begin(target: number, canGlow: boolean): void {
    this.#target = target;
    this.#canGlow = canGlow;
    this.#program = null;
    this.#faces = -1;
  }

  /** Draws `count` instances, whose entries start at float `first` of the data texture. */
  draw({ mesh, material, flags }: Batch, first: number, count: number): void {
    if (!mesh.gpu) return;
    const gpu = this.#gpu;
    const { gl } = gpu;
    const { deformation, triangleCount, indexBytes } = mesh;
    const { shader, doubleSided } = material;
    const isShadow = this.#target !== PICTURE;
    const isBlended = (flags & BLENDED) !== 0;
    const isCutout = material.alphaMode === 'mask' || (isShadow && isBlended);
    const hasSurface = !isShadow || isCutout;
    const isLayered = isBlended && doubleSided && !isShadow;
    const maps = hasSurface
      ? (
          material.colorMap ??
          material.metallicRoughnessMap ??
          material.normalMap ??
          material.occlusionMap ??
          material.emissiveMap
        )?.extension
      : undefined;

    const variant =
      (isShadow ? SHADOW_VARIANT : isBlended ? BLENDED_VARIANT : 0) |
      (isCutout ? CUTOUT_VARIANT : 0) |
      (isLayered ? LAYERED_VARIANT : 0) |
      (deformation ? deformation.variant(material) : 0) |
      (maps ? maps.variant(material) : 0);
    const program = (shader ? shader.programsFor(gpu) : this.#programs).get(variant, deformation, maps);
    if (program !== this.#program) {
      this.#program = program;
      this.#material = null;
      gl.useProgram(program.handle);
      if (isShadow) gl.uniform1i(program.uniform('uCascade'), this.#target);
    }
    if (material !== this.#material) {
      this.#material = material;
      if (hasSurface) this.#bindMaterial(program, material, isBlended);
      maps?.bind(gpu, program, material);
      shader?.extension.bind(gpu, program, material);
    }
    deformation?.bind(gpu, program, material);

    // An open mesh, such as a roof of one sheet, blocks the sun from either side.
    const isCulled = !doubleSided && (!isShadow || mesh.isClosed);
    const faces = (flags & MIRRORED) | (isCulled ? 2 : 0);
    if (faces !== this.#faces) {
      this.#faces = faces;
      gl.frontFace(flags & MIRRORED ? gl.CW : gl.CCW);
      if (isCulled) gl.enable(gl.CULL_FACE);
      else gl.disable(gl.CULL_FACE);
    }

    const isWelded = !hasSurface && !deformation && !shader;
    const indexCount = 3 * triangleCount;
    const indexType = indexBytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    gl.bindVertexArray(mesh.vertexArray.get());
    gl.uniform1i(program.uniform('uFirstEntry'), first);
    gl.drawElementsInstanced(
      gl.TRIANGLES,
      indexCount,
      indexType,
      isWelded ? indexCount * indexBytes : 0,
      isLayered ? 2 * count : count,
    );
    this.#stats.drawCalls++;
    if (isShadow) this.#stats.shadowDrawCalls++;
    else this.#stats.triangles += triangleCount * count;
  }

  #bindMaterial(program: Program, material: Material, isBlended: boolean): void {
    const { gl } = this.#gpu;
    const values = this.#values;
    writeLinear(material.color, values, COLOR);
    writeLinear(material.emissive, values, EMISSIVE);
    for (let channel = 0; channel < 3; channel++) values[EMISSIVE + channel] *= material.emissiveIntensity;
    values[OPACITY] = material.opacity;
    values[UNLIT] = material.unlit ? 1 : 0;
    values[METALLIC] = material.metallic;
    values[ROUGHNESS] = material.roughness;
    values[ALPHA_CUTOFF] = material.alphaMode === 'opaque' ? 0 : material.alphaCutoff;
    values[BLENDS] = material.alphaMode === 'blend' ? 1 : 0;
    // The picture loses only what is not there at all, and a shadow whatever is faint.
    values[HOLE_BELOW] = this.#target === PICTURE ? 0.001 : material.alphaCutoff;
    values[RECEIVE_SHADOW] = material.receiveShadow ? 1 : 0;
    gl.uniform4fv(program.uniform('uMaterial'), values);

    const emission = this.#canGlow
      ? Math.max(values[EMISSIVE], values[EMISSIVE + 1], values[EMISSIVE + 2])
      : 0;
    if (emission > 0 || (this.#canGlow && material.shader)) this.hasEmitted = true;
    // A blended pixel's alpha is taken by its opacity, so its glow comes in through the blend constant.
    if (isBlended) gl.blendColor(0, 0, 0, material.emissiveMap ? 1 : 1 / (1 + emission));
  }
}
