import { SRGB_GLSL, WHITE } from '../color.js';
import { findTargets } from '../frame/culling.js';
import { DATA_GLSL } from '../frame/data-buffer.js';
import { PASS_GLSL } from '../frame/pass-uniforms.js';
import { IN_PICTURE } from '../frame/routes.js';
import { defines, Program } from '../gl/program.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import type { MeshPass, PassLayer } from '../passes/mesh-pass.js';
import { OUTPUT_GLSL, OVER_EXACT, OVER_LIT, SCENE_DEPTH_GLSL, setBlending } from '../passes/output-glsl.js';
import type { DecalProperties } from '../scene/decal-properties.js';
import type { Texture } from '../scene/texture.js';
import type { BindableTexture } from '../textures/texture-maps.js';
import type { Numbers } from '../vectors.js';

// A decal's record, in floats: its matrix, then sRGB colours with their opacity.
const COLOR = 16;
const TINT = 20;
const METALLIC = 24;
const ROUGHNESS = 25;
const LEAST_COSINE = 26;
const DECAL_TEXELS = 7;

const VARIANT_NAMES = ['TEXTURED', 'UNLIT'];
const UNLIT_VARIANT = 2;

/** Six instances a decal, one for each face of its box. Only the far ones are drawn, which cover it even from inside. */
const VERTEX = `
uniform int uFirstDecal;
flat out mat3 vToBox;
flat out vec3 vEyeInBox;
flat out vec4 vColor;
flat out vec3 vFinish;
void main() {
  int at = entryAt(uFirstDecal + gl_InstanceID / 6);
  int axis = (gl_InstanceID % 6) >> 1;
  float side = float(gl_InstanceID & 1) - 0.5;
  mat3 axes = mat3(dataAt(at).xyz, dataAt(at + 1).xyz, dataAt(at + 2).xyz);
  vec3 centre = dataAt(at + 3).xyz;
  vec4 color = dataAt(at + 4);
  vec4 tint = dataAt(at + 5);
  vToBox = inverse(axes);
  vEyeInBox = vToBox * (uEye - centre);
  vColor = vec4(srgbToLight(color.rgb) * srgbToLight(tint.rgb), min(color.a, 1.0) * min(tint.a, 1.0));
  vFinish = dataAt(at + 6).xyz;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
  vec3 position = centre + axes[axis] * side + axes[(axis + 1) % 3] * corner.x + axes[(axis + 2) % 3] * corner.y;
  bool isFar = uIsParallel > 0.0 ? side * (vToBox * uCameraBack)[axis] < 0.0 : side * vEyeInBox[axis] < 0.25;
  gl_Position = isFar ? uViewProjection * vec4(position, 1.0) : vec4(2, 2, 2, 1);
  gl_Position.z = 0.0;
}`;

/** The surface is found again from the depth of the scene, and lit as it would have been with this paint. */
const FRAGMENT = `
uniform sampler2D uColorMap;
flat in mat3 vToBox;
flat in vec3 vEyeInBox;
flat in vec4 vColor;
flat in vec3 vFinish;
void main() {
  float metres = sceneMetresAt(gl_FragCoord.xy);
  vec3 fromEye = fromEyeAt(gl_FragCoord.xy, metres);
  vec3 inBox = vEyeInBox + vToBox * fromEye;
  if (any(greaterThan(abs(inBox), vec3(0.5))) || metres > 0.999 * uViewFar) discard;
  vec3 across = sceneTangentAt(gl_FragCoord.xy, vec2(1, 0), metres);
  vec3 upward = sceneTangentAt(gl_FragCoord.xy, vec2(0, 1), metres);
  vec3 normal = normalize(cross(across, upward));
  vec4 color = vColor;
#ifdef TEXTURED
  color *= textureGrad(uColorMap, inBox.xz + 0.5, (vToBox * across).xz, (vToBox * upward).xz);
#else
  color.a *= 1.0 - smoothstep(0.25, 0.5, length(inBox.xz));
#endif
  vec3 boxUp = normalize(vec3(vToBox[0].y, vToBox[1].y, vToBox[2].y));
  color.a *= smoothstep(-1e-3, min(0.15, 0.5 - 0.5 * vFinish.z), dot(normal, boxUp) - vFinish.z);
  color.a *= 1.0 - smoothstep(0.4, 0.5, abs(inBox.y));
  vec3 view = towardEye(uEye + fromEye);
  float fog = fogAtDistance(length(view));
  view = normalize(view);
#ifndef UNLIT
  vec3 position = uEye + fromEye + 0.001 * metres * normal;
  color.rgb = shadePlain(Surface(position, normal, vec2(0), color.rgb, 1.0, vFinish.x, vFinish.y, vec3(0), 1.0), 1.0, view);
#endif
  color.a *= unfogged(fog);
  writeScenePixel(vec4(mix(color.rgb, fogPixel(-view).rgb, fog), 1.0) * color.a, color.a);
}`;

/** Gathers and draws a pass's decals. Neighbours in the order of the calls that share a texture are one draw. */
export class DecalPainter implements PassLayer {
  readonly #pass: MeshPass;
  readonly #programs = new Map<number, Program>();
  readonly #sphere = new Float64Array(4);
  /** For each of the first `#count` decals. */
  readonly #records: number[] = [];
  readonly #textures: (Texture | null)[] = [];
  readonly #variants: number[] = [];
  #count = 0;
  #firstEntry = 0;

  constructor(pass: MeshPass) {
    this.#pass = pass;
  }

  begin(): void {
    this.#textures.fill(null);
    this.#count = 0;
  }

  add(decal: DecalProperties, matrix: Numbers, tint: Numbers = WHITE): void {
    const pass = this.#pass;
    const sphere = this.#sphere;
    const { color, texture } = decal;
    let squared = 0;
    let volume = 0;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      sphere[axis] = matrix[12 + axis];
      squared += (Math.abs(matrix[axis]) + Math.abs(matrix[4 + axis]) + Math.abs(matrix[8 + axis])) ** 2;
      volume += matrix[axis] * (matrix[4 + u] * matrix[8 + v] - matrix[4 + v] * matrix[8 + u]);
    }
    sphere[3] = Math.sqrt(squared) / 2;
    if (!(volume && findTargets(pass.view, sphere) & IN_PICTURE) && !pass.gpu.rehearsed) return;

    const at = pass.data.append(DECAL_TEXELS);
    const { floats } = pass.data;
    floats.set(matrix, at);
    floats[at + COLOR + 3] = floats[at + TINT + 3] = 1;
    floats.set(color, at + COLOR);
    floats.set(tint, at + TINT);
    floats[at + METALLIC] = decal.metallic;
    floats[at + ROUGHNESS] = decal.roughness;
    floats[at + LEAST_COSINE] = Math.cos(decal.steepest);
    for (let channel = 0; channel < 3; channel++)
      if (color[channel] > 1 || tint[channel] > 1) pass.isBright = true;
    this.#records[this.#count] = at / 4;
    this.#textures[this.#count] = texture;
    this.#variants[this.#count++] = (texture ? 1 : 0) | (decal.unlit ? UNLIT_VARIANT : 0);
  }

  prepare(): void {
    const { data } = this.#pass;
    this.#firstEntry = data.append((this.#count + 3) >> 2);
    for (let index = 0; index < this.#count; index++)
      data.floats[this.#firstEntry + index] = this.#records[index];
  }

  drawDecals(): void {
    if (!this.#count) return;
    const pass = this.#pass;
    const { gpu } = pass;
    const { gl } = gpu;
    const textures = this.#textures;
    const variants = this.#variants;
    pass.bindSceneDepth();
    gl.disable(gl.DEPTH_TEST);
    for (let start = 0, end = 1; end <= this.#count; end++) {
      if (end < this.#count && textures[end] === textures[start] && variants[end] === variants[start])
        continue;
      const program = this.#programFor(variants[start] | pass.lighting.variant).use();
      (textures[start] as BindableTexture | null)?.bind(gpu, FIRST_MAP_UNIT, true, 'decal.texture');
      gl.uniform1i(program.uniform('uFirstDecal'), this.#firstEntry + start);
      setBlending(gl, variants[start] & UNLIT_VARIANT ? OVER_EXACT : OVER_LIT);
      gpu.drawStrips(4, 6 * (end - start));
      start = end;
    }
    gl.enable(gl.DEPTH_TEST);
  }

  #programFor(variant: number): Program {
    let program = this.#programs.get(variant);
    if (!program) {
      const { gpu, lighting } = this.#pass;
      const head = defines(VARIANT_NAMES, variant) + PASS_GLSL + DATA_GLSL + SRGB_GLSL;
      program = new Program(
        gpu,
        head + VERTEX,
        head + OUTPUT_GLSL + SCENE_DEPTH_GLSL + lighting.glsl() + FRAGMENT,
      );
      this.#programs.set(variant, program);
    }
    return program;
  }
}
