import { writeLinear } from '../color.js';
import type { BlendedPainter } from '../frame/blended-list.js';
import { DATA_GLSL } from '../frame/data-buffer.js';
import {
  CAMERA_BACK,
  CAMERA_RIGHT,
  CAMERA_UP,
  CSS_PIXEL,
  IS_PARALLEL,
  PASS_GLSL,
} from '../frame/pass-uniforms.js';
import { DEPTH, FAR, NEAR } from '../frame/view-layout.js';
import type { Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import { OUTPUT_GLSL, OVER_EXACT, setBlending } from '../passes/output-glsl.js';
import { readPlace } from '../passes/placement.js';
import { FOG_GLSL } from '../passes/sky.js';
import { completeFrame, type Numbers, normalize, type Vec3 } from '../vectors.js';
import type { BillboardProperties } from './billboard.js';

// A quad's record, in floats: its top left corner and its two edges in the world, three numbers for its shader,
// whether it ignores depth, two linear colours, and its corners in its image.
const CORNER = 0;
const ACROSS = 4;
const DOWN = 8;
export const SHAPE = 12;
const IS_IN_FRONT = 15;
export const FRONT_COLOR = 16;
export const BACK_COLOR = 20;
export const REGION = 24;
const QUAD_TEXELS = 7;

/** What a run of quads shares. */
export interface QuadLook {
  /** Defines `vec4 quadColor()`, multiplied by its opacity, from `vUv` (0..1), `vImageUv`, `vShape`, `vFront` and `vBack`. */
  readonly glsl: string;
  bind(gpu: Gpu): void;
}

const varyings = (way: string): string => `
${way} vec2 vUv;
${way} vec2 vImageUv;
${way} vec4 vFog;
flat ${way} vec3 vShape;
flat ${way} vec4 vFront;
flat ${way} vec4 vBack;
`;

const VERTEX = `
uniform int uFirstQuad;
void main() {
  int at = entryAt(uFirstQuad + gl_InstanceID);
  vec4 shape = dataAt(at + 3);
  vec4 region = dataAt(at + 6);
  vUv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vImageUv = mix(region.xy, region.zw, vUv);
  vShape = shape.xyz;
  vFront = dataAt(at + 4);
  vBack = dataAt(at + 5);
  vec3 position = dataAt(at).xyz + vUv.x * dataAt(at + 1).xyz + vUv.y * dataAt(at + 2).xyz;
  vec3 view = towardEye(position);
  vFog = vec4(fogPixel(-normalize(view)).rgb, shape.w > 0.0 ? 0.0 : fogAtDistance(length(view)));
  // A little toward the eye, to show on a wall that it lies in.
  gl_Position = uViewProjection * vec4(position + 0.001 * view, 1.0);
  if (shape.w > 0.0) gl_Position.z = -0.99999 * gl_Position.w;
}`;

const FRAGMENT = `
void main() {
  vec4 color = quadColor();
  color.rgb = mix(color.rgb, vFog.rgb * color.a, vFog.a);
  color *= 1.0 - vFog.a * vFog.a * vFog.a * vFog.a;
  writeScenePixel(color, color.a);
}`;

const WORLD_UP: Vec3 = [0, 1, 0];

/** Gathers and draws the flat, unlit rectangles that sprites and text are made of. */
export class QuadPainter implements BlendedPainter<QuadLook> {
  /** For `add`: left, top, width and height, in the billboard's units, with y running down from its place. */
  readonly rectangle = new Float64Array(4);
  readonly #pass: MeshPass;
  /** By the look's GLSL, and then the sky's. */
  readonly #programs = new Map<string, Map<string, Program>>();
  readonly #place = new Float64Array(3);
  /** The billboard's origin, and one of its units to the right and up. */
  readonly #origin = new Float64Array(3);
  readonly #right: Vec3 = [0, 0, 0];
  readonly #up: Vec3 = [0, 0, 0];
  readonly #back: Vec3 = [0, 0, 0];
  readonly #tint = new Float32Array(3);
  #isInFront = false;

  constructor(pass: MeshPass) {
    this.#pass = pass;
  }

  /** Sets where the quads that follow lie. False if that is behind the camera, or too far to be seen. */
  aim(argument: string, billboard: BillboardProperties, place: Numbers): boolean {
    const { uniforms, culling, viewport } = this.#pass.view;
    const at = this.#place;
    const right = this.#right;
    const up = this.#up;
    const back = this.#back;
    const isMatrix = readPlace(argument, place, at);
    let depth = culling[DEPTH + 3];
    let halfHeight = 0;
    let scaleX = isMatrix ? 0 : 1;
    let scaleY = scaleX;
    for (let axis = 0; axis < 3; axis++) {
      depth += culling[DEPTH + axis] * at[axis];
      halfHeight += uniforms[CAMERA_UP + axis] ** 2;
      right[axis] = uniforms[CAMERA_RIGHT + axis];
      up[axis] = uniforms[CAMERA_UP + axis];
      back[axis] = axis === 1 ? 0 : uniforms[CAMERA_BACK + axis];
      if (isMatrix) scaleX += place[axis] ** 2;
      if (isMatrix) scaleY += place[4 + axis] ** 2;
    }
    const isFlat = billboard.facing === 'camera' || billboard.units === 'pixels';
    if (isFlat && (depth <= culling[NEAR] || depth > culling[FAR]) && !this.#pass.gpu.rehearsed) return false;

    if (billboard.facing === 'upright' && normalize(back)) completeFrame(back, WORLD_UP, right, up);
    for (let axis = 0; axis < 3 && billboard.facing === 'fixed'; axis++) {
      right[axis] = isMatrix ? place[axis] : axis === 0 ? 1 : 0;
      up[axis] = isMatrix ? place[4 + axis] : axis === 1 ? 1 : 0;
    }
    normalize(right);
    normalize(up);
    const metresAPixel =
      (2 * Math.sqrt(halfHeight) * (uniforms[IS_PARALLEL] || depth) * uniforms[CSS_PIXEL]) /
      (viewport[3] || 1);
    const unit = billboard.units === 'pixels' ? metresAPixel : 1;
    const cos = Math.cos(billboard.rotation);
    const sin = Math.sin(billboard.rotation);
    for (let axis = 0; axis < 3; axis++) {
      const x = right[axis] * unit;
      const y = up[axis] * unit;
      this.#origin[axis] = at[axis] + x * billboard.offset[0] + y * billboard.offset[1];
      right[axis] = (cos * x + sin * y) * Math.sqrt(scaleX);
      up[axis] = (cos * y - sin * x) * Math.sqrt(scaleY);
    }
    this.#isInFront = !billboard.depthTest;
    return true;
  }

  /** Adds `rectangle`, and returns its record for the caller to finish. Quads of one place are drawn in order. */
  add(look: QuadLook): number {
    const { data, blended } = this.#pass;
    const { rectangle } = this;
    const at = data.append(QUAD_TEXELS);
    const { floats } = data;
    for (let axis = 0; axis < 3; axis++) {
      floats[at + CORNER + axis] =
        this.#origin[axis] + rectangle[0] * this.#right[axis] - rectangle[1] * this.#up[axis];
      floats[at + ACROSS + axis] = rectangle[2] * this.#right[axis];
      floats[at + DOWN + axis] = -rectangle[3] * this.#up[axis];
    }
    floats[at + IS_IN_FRONT] = this.#isInFront ? 1 : 0;
    blended.add(this, look, at / 4, this.#place, this.#isInFront);
    return at;
  }

  /** Writes a colour times a tint, multiplied by their opacity. */
  writeColor(color: Numbers, tint: Numbers | undefined, at: number): void {
    const pass = this.#pass;
    const { floats } = pass.data;
    const opacity =
      Math.min(color.length > 3 ? color[3] : 1, 1) * Math.min(tint && tint.length > 3 ? tint[3] : 1, 1);
    writeLinear(color, floats, at);
    if (tint) writeLinear(tint, this.#tint, 0);
    for (let channel = 0; channel < 3; channel++) {
      floats[at + channel] *= opacity * (tint ? this.#tint[channel] : 1);
      if (floats[at + channel] > 1) pass.isBright = true;
    }
    floats[at + 3] = opacity;
  }

  paint(look: QuadLook, first: number, count: number): void {
    const { gpu, painter } = this.#pass;
    const { gl } = gpu;
    gl.uniform1i(this.#programFor(look.glsl).use().uniform('uFirstQuad'), first);
    look.bind(gpu);
    setBlending(gl, OVER_EXACT);
    gl.depthMask(false);
    gpu.drawStrips(4, count);
    painter.begin(false);
  }

  #programFor(glsl: string): Program {
    const { gpu, lighting } = this.#pass;
    const sky = lighting.sky.glsl;
    const bySky = this.#programs.get(glsl) ?? new Map<string, Program>();
    let program = bySky.get(sky);
    if (!program) {
      const vertex = PASS_GLSL + DATA_GLSL + sky + FOG_GLSL + varyings('out') + VERTEX;
      program = new Program(gpu, vertex, OUTPUT_GLSL + varyings('in') + glsl + FRAGMENT);
      this.#programs.set(glsl, bySky.set(sky, program));
    }
    return program;
  }
}
