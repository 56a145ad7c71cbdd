import type { Batch, RetainedRecords } from '../frame/batch-table.js';
import { BLENDED, CHUNK_SHIFT, MIRRORED } from '../frame/routes.js';
import type { DataTexture } from '../gl/data-texture.js';
import type { Gpu } from '../gl/gpu.js';
import type { GpuMesh } from '../gl/gpu-mesh.js';
import type { Program } from '../gl/program.js';
import type { Resource } from '../gl/resource.js';
import { bindTexture } from '../gl/sampling.js';
import {
  CUTOUT_VARIANT,
  LAYERED_VARIANT,
  POINTS_VARIANT,
  SHADOW_VARIANT,
  type SurfaceExtension,
  TRANSMISSIVE_VARIANT,
} from '../gl/surface-extension.js';
import { RECORDS_UNIT } from '../gl/texture-units.js';
import { MAP_NAMES, type Material, type Shader } from '../scene/material.js';
import type { Texture } from '../scene/texture.js';
import type { Lighting } from './lighting.js';
import * as M from './material-uniforms.js';
import { OVER_EXACT, OVER_LIT, setBlending } from './output-glsl.js';
import { SurfacePrograms } from './surface-programs.js';

/** What every `Texture` also has. */
export interface ExtendingTexture extends Texture {
  readonly extension: SurfaceExtension;
}

/** What every `Shader` also has. */
export interface ExtendingShader extends Shader {
  readonly extension: SurfaceExtension;
  /** The textures that its fragment shader reads. */
  readonly textureUnits: number;
  programsFor(gpu: Gpu): SurfacePrograms;
}

/** What all retained records also have. */
export interface RecordTable extends RetainedRecords {
  /** Null once disposed. */
  readonly table: Resource<WebGLTexture> | null;
}

function mapsOf(material: Material): SurfaceExtension | undefined {
  for (let slot = 0; slot < MAP_NAMES.length; slot++) {
    const map = material[MAP_NAMES[slot]];
    if (map) return (map as ExtendingTexture).extension;
  }
  return undefined;
}

/** Issues the instanced draw of a batch, changing only the GL state that differs from the last one's. */
export class BatchPainter {
  /** Whether anything drawn since this was last cleared may give off light. */
  hasEmitted = false;
  /** From the world to the clip space of a depth target. */
  readonly casterMatrix = new Float32Array(16);
  /** For a lamp's map: twice its near distance, and the share that depth is pushed back for each metre. Otherwise 0. */
  readonly casterSlack = new Float32Array(2);
  readonly #gpu: Gpu;
  readonly #lighting: Lighting;
  readonly #data: DataTexture;
  readonly #programs: SurfacePrograms;
  readonly #values = new Float32Array(M.MATERIAL_FLOATS);
  #isShadow = false;
  #textureUnits = 0;
  #program: Program | null = null;
  #material: Material | null = null;
  #materialUse = 0;
  #records: WebGLTexture | null = null;
  #faces = -1;

  constructor(gpu: Gpu, lighting: Lighting, data: DataTexture) {
    this.#gpu = gpu;
    this.#lighting = lighting;
    this.#data = data;
    this.#programs = new SurfacePrograms(gpu);
  }

  /** Call before the first draw into a target, after setting `casterMatrix`, and after any other code has drawn. */
  begin(isShadow: boolean): void {
    this.#isShadow = isShadow;
    this.#textureUnits = this.#gpu.abilities.textureUnits - this.#lighting.textureUnits;
    this.#program = this.#records = null;
    this.#faces = -1;
  }

  /** Draws `count` entries, which start at float `first` of the data texture. */
  draw({ mesh: anyMesh, material, flags, records: anyRecords }: Batch, first: number, count: number): void {
    const mesh = anyMesh as GpuMesh;
    const records = anyRecords ? (anyRecords as RecordTable).table?.get() : this.#data.texture;
    if (!mesh.gpu || !records) return;
    const gpu = this.#gpu;
    const { gl } = gpu;
    const { deformation } = mesh;
    const shader = material.shader as ExtendingShader | null;
    const isShadow = this.#isShadow;
    const isBlended = (flags & BLENDED) !== 0;
    const isCutout = material.alphaMode === 'mask' || (isShadow && isBlended);
    const hasSurface = !isShadow || isCutout;
    const isLayered = isBlended && material.doubleSided && !isShadow && mesh.hasArea;
    const isUnlit = material.unlit || !mesh.hasNormals;
    const maps = hasSurface ? mapsOf(material) : undefined;

    let variant =
      (isShadow ? SHADOW_VARIANT : this.#lighting.variant | (isUnlit ? 0 : M.layersVariant(material))) |
      (isCutout ? CUTOUT_VARIANT : 0) |
      (isLayered ? LAYERED_VARIANT : 0) |
      (mesh.drawMode === gl.POINTS ? POINTS_VARIANT : 0) |
      (deformation ? deformation.variant(material, 0, 0) : 0);
    if (maps) {
      const taken = (shader ? shader.textureUnits : 0) + (variant & TRANSMISSIVE_VARIANT ? 1 : 0);
      variant += maps.variant(material, variant, this.#textureUnits - taken);
    }
    const program = (shader ? shader.programsFor(gpu) : this.#programs).get(
      variant,
      this.#lighting,
      deformation,
      maps,
    );
    if (program !== this.#program) {
      this.#program = program.use();
      this.#material = null;
      if (isShadow) gl.uniformMatrix4fv(program.uniform('uCasterMatrix'), false, this.casterMatrix);
      if (isShadow) gl.uniform2fv(program.uniform('uCasterSlack'), this.casterSlack);
    }
    const materialUse = (isBlended ? 1 : 0) | (isUnlit ? 2 : 0);
    if (material !== this.#material || materialUse !== this.#materialUse) {
      this.#material = material;
      this.#materialUse = materialUse;
      if (hasSurface) this.#bindMaterial(program, material, isBlended, isUnlit);
      maps?.bind(gpu, program, material, variant);
      shader?.extension.bind(gpu, program, material, variant);
    }
    deformation?.bind(gpu, program, material, variant);
    if (records !== this.#records) bindTexture(gl, RECORDS_UNIT, records);
    this.#records = records;

    // An open mesh, such as a roof of one sheet, blocks light from either side.
    this.#setFaces((flags & MIRRORED) !== 0, !material.doubleSided && (!isShadow || mesh.isClosed));
    gl.bindVertexArray(mesh.objects.get().vertexArray);
    if (gpu.rehearsed) return;
    const chunkBits = (flags >> CHUNK_SHIFT) & 7;
    const offset = hasSurface || deformation || shader ? 0 : mesh.weldedOffset;
    gl.uniform2i(program.uniform('uEntryList'), first, chunkBits);
    gl.drawElementsInstanced(
      mesh.drawMode,
      mesh.indexCount,
      mesh.indexType,
      offset,
      count << (chunkBits + (isLayered ? 1 : 0)),
    );
    gpu.stats.drawCalls++;
    if (isShadow) gpu.stats.shadowDrawCalls++;
    else gpu.stats.triangles += mesh.triangleCount * (count << chunkBits);
  }

  #setFaces(isMirrored: boolean, isCulled: boolean): void {
    const { gl } = this.#gpu;
    const faces = (isMirrored ? 1 : 0) | (isCulled ? 2 : 0);
    if (faces === this.#faces) return;
    this.#faces = faces;
    gl.frontFace(isMirrored ? gl.CW : gl.CCW);
    if (isCulled) gl.enable(gl.CULL_FACE);
    else gl.disable(gl.CULL_FACE);
  }

  #bindMaterial(program: Program, material: Material, isBlended: boolean, isUnlit: boolean): void {
    const { gl } = this.#gpu;
    const values = this.#values;
    M.writeMaterial(material, values);
    values[M.UNLIT] = isUnlit ? 1 : 0;
    values[M.IS_BLENDED] = isBlended ? 1 : 0;
    // The picture loses only what is not there at all, and a shadow whatever is faint.
    values[M.HOLE_BELOW] = this.#isShadow ? material.alphaCutoff : 0.001;
    gl.uniform4fv(program.uniform('uMaterial'), values);
    if (this.#isShadow) return;
    if (values[M.EMISSIVE] + values[M.EMISSIVE + 1] + values[M.EMISSIVE + 2] > 0 || material.shader)
      this.hasEmitted = true;
    if (!isBlended) return;
    setBlending(gl, isUnlit ? OVER_EXACT : OVER_LIT);
    // Glass replaces what is behind it, so its own far parts must not be drawn over its near ones.
    gl.depthMask(material.transmission > 0 && material.alphaMode !== 'blend');
  }
}
