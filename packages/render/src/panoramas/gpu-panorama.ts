import type { Gpu } from '../gl/gpu.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { type Create, type Gl, Resource } from '../gl/resource.js';
import { bindTexture, setClampedSampling } from '../gl/sampling.js';
import { PANORAMA_IMAGE_UNIT, PANORAMA_UNIT } from '../gl/texture-units.js';
import type { SkyLight } from '../passes/sky.js';
import type { Panorama } from '../scene/environment.js';
import type { PackedLevel } from './mipmaps.js';

/** The cube's levels run from a mirror, at this many texels a side, to roughness 1, at 8. */
const CUBE_SIZE = 256;
const LAST_LEVEL = 5;

/** The image's middle is toward +X and its right toward +Z, as in Blender's glTF exports and three.js. */
const IMAGE_GLSL = `
uniform sampler2D uPanoramaImage;
vec3 panoramaImage(vec3 direction, float level) {
  vec2 uv = vec2(0.5 + atan(direction.z, direction.x + 1e-9) / 6.283185, acos(clamp(direction.y, -1.0, 1.0)) / 3.141593);
  return textureLod(uPanoramaImage, uv, level).rgb;
}
`;

/**
 * Convolves with GGX, looking along the normal (Karis), at points of a golden-angle spiral. Each reads the mipmap
 * whose texel is as large as its share of the lobe (Křivánek and Colbert). At roughness 1 the lobe is the cosine,
 * so the last level is also the irradiance.
 */
const PREFILTER = `
uniform ivec2 uFaceAndSamples;
uniform vec2 uAlphaAndTexel;
in vec2 vScreen;
out vec4 pixel;
void main() {
  vec2 at = 2.0 * vScreen - 1.0;
  int face = uFaceAndSamples.x;
  float side = float(1 - 2 * (face & 1));
  vec3 normal = normalize(face < 2 ? vec3(side, -at.y, -side * at.x) : face < 4 ? vec3(at.x, side, side * at.y) : vec3(side * at.x, -at.y, side));
  vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  mat3 frame = mat3(tangent, cross(normal, tangent), normal);
  float count = float(uFaceAndSamples.y);
  float alphaSquared = uAlphaAndTexel.x * uAlphaAndTexel.x;
  float imageTexel = 6.283185 / float(textureSize(uPanoramaImage, 0).x);
  vec4 sum = vec4(0);
  for (float i = 0.0; i < count; i++) {
    float share = (i + 0.5) / count;
    float cosineSquared = (1.0 - share) / (1.0 + (alphaSquared - 1.0) * share);
    float nl = 2.0 * cosineSquared - 1.0;
    if (nl <= 0.0) break;
    float angle = 6.283185 * fract(0.618034 * i);
    vec3 light = frame * vec3(sqrt(max(1.0 - nl * nl, 0.0)) * vec2(cos(angle), sin(angle)), nl);
    float spacing = alphaSquared > 0.0 ? (cosineSquared * (alphaSquared - 1.0) + 1.0) * sqrt(12.566 / (alphaSquared * count)) : 0.0;
    sum += nl * vec4(panoramaImage(light, log2(max(1.3 * spacing, uAlphaAndTexel.y) / imageTexel)), 1.0);
  }
  pixel = vec4(sum.rgb / sum.a, 1.0);
}`;

/** A level is 5 r (2 − r) for roughness r, which keeps each texel a little finer than its lobe. */
const skyGlsl = (): string => `
uniform samplerCube uPanoramaCube;
vec3 turnToPanorama(vec3 direction) {
  return vec3(dot(uPanoramaTurn, direction.xz * vec2(1, -1)), direction.y, dot(uPanoramaTurn, direction.zx));
}
vec3 skyReflection(vec3 direction, float roughness) {
  return textureLod(uPanoramaCube, turnToPanorama(direction), 5.0 * roughness * (2.0 - roughness)).rgb;
}
vec3 skyIrradiance(vec3 normal) { return skyReflection(normal, 1.0); }
vec4 skyFog(vec3 direction) { return vec4(skyReflection(direction, max(uPanoramaBlur, 0.3)) * uSkyIntensity * uExposure, 0.0); }
#ifdef BACKGROUND
${IMAGE_GLSL}
vec4 skyBackground(vec3 direction) {
  float level = log2(length(dFdy(direction)) * float(textureSize(uPanoramaImage, 0).x) / 6.283185 + 1e-6);
  vec3 sharp = panoramaImage(turnToPanorama(direction), level);
  return vec4(mix(sharp, skyReflection(direction, uPanoramaBlur), min(10.0 * uPanoramaBlur, 1.0)) * uSkyIntensity * uExposure, 0.0);
}
#endif
`;

/** A panorama as it was given, for the background, and as a cube of ever rougher reflections. */
export class GpuPanorama implements Panorama, SkyLight {
  readonly isPanorama = true;
  readonly glsl = skyGlsl();
  readonly #textures: Resource<{ image: WebGLTexture; cube: WebGLTexture }>;
  #gpu: Gpu | null;

  constructor(gpu: Gpu, levels: PackedLevel[]) {
    this.#gpu = gpu;
    this.#textures = new Resource(gpu, (gl, create) => ({
      image: upload(gl, create, levels),
      cube: prefilter(gpu, create),
    }));
    this.#textures.prepare();
  }

  dispose(): void {
    this.#gpu = null;
    this.#textures.release();
  }

  bind(gpu: Gpu): void {
    if (gpu !== this.#gpu) throw new Error('environment.panorama is disposed, or of another renderer');
    const { gl } = gpu;
    const { image, cube } = this.#textures.get();
    bindTexture(gl, PANORAMA_IMAGE_UNIT, image);
    bindTexture(gl, PANORAMA_UNIT, cube, gl.TEXTURE_CUBE_MAP);
  }
}

function upload(gl: Gl, create: Create, levels: PackedLevel[]): WebGLTexture {
  const image = create('Texture');
  bindTexture(gl, PANORAMA_IMAGE_UNIT, image);
  levels.forEach(({ width, height, texels }, level) => {
    gl.texImage2D(
      gl.TEXTURE_2D,
      level,
      gl.RGB9_E5,
      width,
      height,
      0,
      gl.RGB,
      gl.UNSIGNED_INT_5_9_9_9_REV,
      texels,
    );
  });
  setClampedSampling(gl, gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR_MIPMAP_LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT);
  return image;
}

function prefilter(gpu: Gpu, create: Create): WebGLTexture {
  const { gl, rehearsed, stats } = gpu;
  const { drawCalls } = stats;
  const cube = create('Texture');
  bindTexture(gl, PANORAMA_UNIT, cube, gl.TEXTURE_CUBE_MAP);
  gl.texStorage2D(gl.TEXTURE_CUBE_MAP, LAST_LEVEL + 1, gpu.abilities.lightFormat, CUBE_SIZE, CUBE_SIZE);
  setClampedSampling(gl, gl.TEXTURE_CUBE_MAP, gl.LINEAR, gl.LINEAR_MIPMAP_LINEAR);
  gl.bindFramebuffer(gl.FRAMEBUFFER, create('Framebuffer'));
  gl.disable(gl.BLEND);
  // The cube is kept, so this is never only a rehearsal.
  gpu.rehearsed = null;
  const program = new Program(gpu, SCREEN_VERTEX, IMAGE_GLSL + PREFILTER).use();
  for (let level = 0; level <= LAST_LEVEL; level++) {
    const size = CUBE_SIZE >> level;
    const roughness = 1 - Math.sqrt(1 - level / LAST_LEVEL);
    gl.viewport(0, 0, size, size);
    gl.uniform2f(program.uniform('uAlphaAndTexel'), roughness ** 2, (level < LAST_LEVEL ? 1.6 : 0.4) / size);
    for (let face = 0; face < 6; face++) {
      gl.framebufferTexture2D(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.TEXTURE_CUBE_MAP_POSITIVE_X + face,
        cube,
        level,
      );
      gl.uniform2i(program.uniform('uFaceAndSamples'), face, level ? 4 << (2 * level) : 1);
      gpu.drawStrips(3, 1);
    }
  }
  program.release();
  gpu.rehearsed = rehearsed;
  stats.drawCalls = drawCalls;
  return cube;
}
