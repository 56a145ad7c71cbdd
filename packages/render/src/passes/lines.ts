import { refuseNearMisses } from '@tools/options';
import { checkColor, checkInteger, checkPositive, reject } from '../arguments.js';
import { SRGB_GLSL, WHITE } from '../color.js';
import { DATA_GLSL, type DataBuffer } from '../frame/data-buffer.js';
import { PASS_GLSL } from '../frame/pass-uniforms.js';
import type { Gpu } from '../gl/gpu.js';
import { Program } from '../gl/program.js';
import type { Numbers } from '../vectors.js';
import { OUTPUT_GLSL } from './output-glsl.js';

/** Line segments in the world, such as the physics package's debug lines. */
export interface LineData {
  /** Six numbers a line: x, y, z of each end. */
  positions: Numbers;
  /** Six numbers a line: sRGB r, g, b of each end. */
  colors?: Numbers;
  /** How many lines to draw. Default: all of `positions`. */
  count?: number;
}

/** How `drawLines` draws. */
export interface LineOptions {
  /** In CSS pixels. Default 1.5. */
  width?: number;
  /** False draws them over everything. Default true. */
  depthTest?: boolean;
  /** For lines without `colors`. Default: white. */
  color?: Numbers;
}

/** Each end is a position with the line's width, then a colour with whether it ignores depth. */
const LINE_TEXELS = 4;

/**
 * GL's own lines are one pixel wide, so each is a quad. Its ends come a little toward the eye, to show on the
 * surfaces that they outline, and are cut at the near plane before they are projected.
 */
const VERTEX = `
uniform int uFirstTexel;
out vec3 vColor;
vec4 project(vec3 position) { return uViewProjection * vec4(position + 0.003 * towardEye(position), 1.0); }
void main() {
  int line = uFirstTexel + 4 * gl_InstanceID;
  int end = gl_VertexID & 2;
  vec4 point = dataAt(line + end);
  vec4 color = dataAt(line + end + 1);
  vec4 here = project(point.xyz);
  vec4 there = project(dataAt(line + 2 - end).xyz);
  float hereInside = here.z + here.w;
  float thereInside = there.z + there.w;
  vec4 crossing = mix(here, there, hereInside / (hereInside - thereInside));
  if (hereInside < 0.0) here = crossing;
  if (thereInside < 0.0) there = crossing;
  vec2 along = normalize((there.xy / there.w - here.xy / here.w) * uViewportSize + 1e-9);
  float side = (gl_VertexID == 0 || gl_VertexID == 3) ? point.w : -point.w;
  side *= uCssPixel;
  here.xy += vec2(-along.y, along.x) * side / uViewportSize * here.w;
  if (color.a > 0.0) here.z = -0.99999 * here.w;
  gl_Position = max(hereInside, thereInside) < 0.0 ? vec4(2, 2, 2, 1) : here;
  vColor = color.rgb;
}`;

const FRAGMENT = `
in vec3 vColor;
void main() { writeScenePixel(vec4(srgbToLight(vColor), 1.0), 1.0); }`;

const DATA_NAMES = ['positions', 'colors', 'count'];
const OPTION_NAMES = ['width', 'depthTest', 'color'];

/** The lines of one pass. */
export class Lines {
  readonly #gpu: Gpu;
  readonly #data: DataBuffer;
  readonly #program: Program;
  /** The first texel and the number of lines of each run. */
  readonly #runs: number[] = [];
  #runsLength = 0;

  constructor(gpu: Gpu, data: DataBuffer) {
    this.#gpu = gpu;
    this.#data = data;
    this.#program = new Program(gpu, PASS_GLSL + DATA_GLSL + VERTEX, SRGB_GLSL + OUTPUT_GLSL + FRAGMENT);
  }

  clear(): void {
    this.#runsLength = 0;
  }

  add(lines: LineData, options: LineOptions | undefined): void {
    refuseNearMisses('drawLines', lines, DATA_NAMES);
    refuseNearMisses('drawLines', options, OPTION_NAMES);
    const positions = lines?.positions;
    if (!(lines?.count !== undefined ? positions : positions?.length % 6 === 0))
      reject('drawLines: positions', '6 numbers a line', positions);
    const { colors, count = positions.length / 6 } = lines;
    const width = options?.width ?? 1.5;
    const color = options?.color ?? WHITE;
    checkInteger('drawLines: count', count, 0, Math.floor(positions.length / 6));
    if (colors && !(colors.length >= 6 * count))
      reject('drawLines: colors.length', `${6 * count} or more`, colors.length);
    checkPositive('drawLines: width', width);
    checkColor('drawLines: color', color);
    for (let i = 0; i < 6 * count; i++) {
      if (!Number.isFinite(positions[i]))
        reject(`drawLines: positions[${i}]`, 'a finite number', positions[i]);
    }
    if (!count) return;

    const start = this.#data.append(LINE_TEXELS * count);
    const { floats } = this.#data;
    for (let from = 0, at = start; from < 6 * count; from += 3, at += 8) {
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = positions[from + axis];
        floats[at + 4 + axis] = colors ? colors[from + axis] : color[axis];
      }
      floats[at + 3] = width;
      floats[at + 7] = options?.depthTest === false ? 1 : 0;
    }

    const runs = this.#runs;
    const last = this.#runsLength - 2;
    if (last >= 0 && runs[last] + LINE_TEXELS * runs[last + 1] === start / 4) {
      runs[last + 1] += count;
    } else {
      runs[this.#runsLength++] = start / 4;
      runs[this.#runsLength++] = count;
    }
  }

  draw(): void {
    if (!this.#runsLength) return;
    const gpu = this.#gpu;
    const program = this.#program.use();
    for (let at = 0; at < this.#runsLength; at += 2) {
      gpu.gl.uniform1i(program.uniform('uFirstTexel'), this.#runs[at]);
      gpu.drawStrips(4, this.#runs[at + 1]);
    }
  }
}
