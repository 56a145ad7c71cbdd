import { checkBrightColor, checkRange, withDefaults } from '../arguments.js';
import { writeLinear } from '../color.js';
import { DrawSubsets } from '../frame/draw-subsets.js';
import { CSS_PIXEL, PASS_GLSL, VIEW_PROJECTION } from '../frame/pass-uniforms.js';
import { Program, SCREEN_VERTEX } from '../gl/program.js';
import { RenderImage } from '../gl/render-image.js';
import { SCRATCH_UNIT, SOURCE_UNIT } from '../gl/texture-units.js';
import type { MeshPass, PassLayer } from '../passes/mesh-pass.js';
import { OUTPUT_GLSL, OVER_EXACT, SCENE_DEPTH_GLSL, setBlending } from '../passes/output-glsl.js';
import type { Numbers } from '../vectors.js';

/** A line around the silhouette of chosen draws. */
export interface OutlineProperties {
  /** It is shown exactly. Above 1 it glows, and a fourth number is opacity. Default: white. */
  color: Numbers;
  /** In CSS pixels, up to 16. Default 2. */
  width: number;
  /** Whether it also goes around the parts that are hidden. Default false. */
  throughWalls: boolean;
}

/** From `createOutline`. Its fields may change at any time; a pass uses the values that they have when it ends. */
export interface Outline extends OutlineProperties {
  /** @internal */
  readonly painter: typeof OutlinePainter;
}

// `uSourceImage` is the depth of the chosen draws alone. `uOutline` is the colour, then the width and `throughWalls`.
// The distance to the silhouette is found exactly, in two steps: along each row, and then across the rows.
const HEAD = `
uniform sampler2D uSourceImage, uSecondImage;
uniform vec4 uOutline[2];
ivec2 besideHere(float x, float y) {
  return clamp(ivec2(gl_FragCoord.xy + vec2(x, y)), ivec2(0), textureSize(uSourceImage, 0) - 1);
}
`;

const ALONG_ROWS = `
out vec4 pixel;
bool isOutlined(ivec2 texel) {
  float depth = texelFetch(uSourceImage, texel, 0).r;
  if (depth == 1.0) return false;
  float metres = metresAtDepth(depth);
  return uOutline[1].y > 0.0 || metres - 0.01 * abs(metres) - 0.02 < sceneMetresAt(vec2(texel));
}
void main() {
  float nearest = 255.0;
  for (float x = 0.0; x < uOutline[1].x + 1.0 && nearest == 255.0; x++) {
    if (isOutlined(besideHere(x, 0.0)) || isOutlined(besideHere(-x, 0.0))) nearest = x;
  }
  pixel = vec4(nearest / 255.0);
}`;

const ACROSS_ROWS = `
void main() {
  if (texelFetch(uSourceImage, besideHere(0.0, 0.0), 0).r < 1.0) discard;
  float nearest = 255.0;
  for (float y = 0.0; y < uOutline[1].x + 1.0; y++) {
    float aside = min(texelFetch(uSecondImage, besideHere(0.0, y), 0).r, texelFetch(uSecondImage, besideHere(0.0, -y), 0).r);
    nearest = min(nearest, length(vec2(255.0 * aside, y)));
  }
  float opacity = uOutline[0].a * clamp(uOutline[1].x + 1.0 - nearest, 0.0, 1.0);
  if (opacity == 0.0) discard;
  writeScenePixel(vec4(uOutline[0].rgb, 1.0) * opacity, opacity);
}`;

function check({ color, width }: OutlineProperties): void {
  checkBrightColor('outline.color', color);
  checkRange('outline.width', width, 0, 16);
}

/** @internal Remembers which draws each outline goes around, and draws them last in the pass. */
export class OutlinePainter implements PassLayer {
  readonly #pass: MeshPass;
  readonly #silhouette: RenderImage;
  readonly #distances: RenderImage;
  readonly #programs: Program[];
  readonly #values = new Float32Array(8);
  /** For each of the first `#count` calls: the outline, the first draw after it, and for its first call, the subset. */
  readonly #outlines: (OutlineProperties | null)[] = [];
  readonly #firstDraws: number[] = [];
  readonly #subsets: number[] = [];
  #count = 0;

  constructor(pass: MeshPass) {
    this.#pass = pass;
    this.#silhouette = new RenderImage(pass.gpu, 'depth');
    this.#distances = new RenderImage(pass.gpu, 'share');
    this.#programs = [SCENE_DEPTH_GLSL + ALONG_ROWS, OUTPUT_GLSL + ACROSS_ROWS].map(
      (main) => new Program(pass.gpu, SCREEN_VERTEX, PASS_GLSL + HEAD + main),
    );
  }

  begin(): void {
    this.#count = 0;
  }

  choose(outline: OutlineProperties | null): void {
    if (outline) check(outline);
    this.#outlines[this.#count] = outline;
    this.#firstDraws[this.#count++] = this.#pass.draws.lists.drawCount;
  }

  prepare(): void {
    const { draws } = this.#pass;
    const subsets = this.#pass.layer(DrawSubsets);
    const { entries, drawCount } = draws.lists;
    const outlines = this.#outlines;
    this.#firstDraws[this.#count] = drawCount;
    for (let call = 0; call < this.#count; call++) {
      this.#subsets[call] = -1;
      if (!outlines[call] || outlines.indexOf(outlines[call]) < call) continue;
      let members = 0;
      for (let same = call; same < this.#count; same++) {
        if (outlines[same] !== outlines[call]) continue;
        for (let draw = this.#firstDraws[same]; draw < this.#firstDraws[same + 1]; draw++) {
          if (entries[draw] < 0) continue;
          subsets.add(draw);
          members++;
        }
      }
      if (members) this.#subsets[call] = subsets.close();
    }
  }

  drawOver(): void {
    for (let call = 0; call < this.#count; call++) {
      const outline = this.#outlines[call];
      if (outline && this.#subsets[call] >= 0) this.#draw(outline, this.#subsets[call]);
    }
  }

  #draw({ color, width, throughWalls }: OutlineProperties, subset: number): void {
    const pass = this.#pass;
    const { gpu, target, painter } = pass;
    const { viewport, uniforms } = pass.view;
    const { gl } = gpu;
    const values = this.#values;
    writeLinear(color, values, 0);
    values[3] = color.length > 3 ? Math.min(color[3], 1) : 1;
    values[4] = width * uniforms[CSS_PIXEL];
    values[5] = throughWalls ? 1 : 0;
    if (values[0] > 1 || values[1] > 1 || values[2] > 1) pass.isBright = true;
    pass.bindSceneDepth();

    this.#silhouette.target(target.width, target.height);
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    gl.disable(gl.BLEND);
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    for (let i = 0; i < 16; i++) painter.casterMatrix[i] = uniforms[VIEW_PROJECTION + i];
    painter.casterSlack[0] = 0;
    painter.begin(true);
    pass.layer(DrawSubsets).paint(subset, painter);

    gl.disable(gl.DEPTH_TEST);
    this.#distances.target(target.width, target.height);
    this.#silhouette.bind(SOURCE_UNIT);
    gl.uniform4fv(this.#programs[0].use().uniform('uOutline'), values);
    gpu.drawStrips(3, 1);
    target.target(viewport);
    this.#distances.bind(SCRATCH_UNIT);
    setBlending(gl, OVER_EXACT);
    gl.uniform4fv(this.#programs[1].use().uniform('uOutline'), values);
    gpu.drawStrips(3, 1);
    gl.enable(gl.DEPTH_TEST);
  }
}

/** For `renderer.setOutline`. Each outline in use costs two passes over the screen, however many draws it goes around. */
export function createOutline(options?: Partial<OutlineProperties>): Outline {
  const outline = withDefaults<OutlineProperties>(
    'createOutline',
    { color: [1, 1, 1], width: 2, throughWalls: false },
    options,
  );
  check(outline);
  return Object.defineProperty(outline, 'painter', { value: OutlinePainter }) as Outline;
}
