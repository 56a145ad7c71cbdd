import { checkBrightColor, checkColor, checkNotNegative, reject, withDefaults } from '../arguments.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import type { Texture } from '../scene/texture.js';
import type { BindableTexture } from '../textures/texture-maps.js';
import type { Numbers } from '../vectors.js';
import { asEffect, type Effect } from './effect.js';
import { type ScreenEffect, ScreenEffects } from './screen-effects.js';

/** Changes the finished picture's colours, in the order of these fields. */
export interface ColorGrade extends Effect {
  /** About middle grey. Default 1. */
  contrast: number;
  /** 0 is grey. Default 1. */
  saturation: number;
  /** What black becomes. Default: black. */
  shadows: Numbers;
  /** What white becomes. It may pass 1. Default: white. */
  highlights: Numbers;
  /** A look-up table as a strip of n squares of side n, such as 256×16: red runs right, green down, and blue by square. */
  lut: Texture | null;
}

type Fields = Omit<ColorGrade, keyof Effect>;

/** The table is filtered here, so that its texture's own options do not matter. */
const GLSL = `
uniform vec4 uGrade[2];
uniform sampler2D uColorMap;
vec4 effect(vec2 uv) {
  vec4 source = sceneColor(uv);
  vec3 color = (source.rgb / max(source.a, 1e-3) - 0.5) * uGrade[0].w + 0.5;
  color = mix(vec3(dot(color, vec3(0.2126, 0.7152, 0.0722))), color, uGrade[1].w);
  color = clamp(mix(uGrade[0].rgb, uGrade[1].rgb, clamp(color, 0.0, 1.0)), 0.0, 1.0);
#ifdef LUT
  int side = textureSize(uColorMap, 0).y;
  vec3 at = color * (float(side) - 1.001);
  color = vec3(0);
  for (int i = 0; i < 8; i++) {
    ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
    ivec3 cell = ivec3(at) + corner;
    vec3 weights = mix(1.0 - fract(at), fract(at), vec3(corner));
    color += weights.x * weights.y * weights.z * texelFetch(uColorMap, ivec2(cell.r + side * cell.b, cell.g), 0).rgb;
  }
#endif
  return vec4(color, 1.0) * source.a;
}`;

const LUT_GLSL = /* @__PURE__ */ '#define LUT'.concat(GLSL);

function check({ contrast, saturation, shadows, highlights, lut }: Fields): void {
  checkNotNegative('colorGrade.contrast', contrast);
  checkNotNegative('colorGrade.saturation', saturation);
  checkColor('colorGrade.shadows', shadows);
  checkBrightColor('colorGrade.highlights', highlights);
  if (!lut) return;
  if (!lut.isTexture) reject('colorGrade.lut', 'a Texture', lut);
  const { size } = lut as BindableTexture;
  if (size[0] !== size[1] ** 2) reject("colorGrade.lut's size", 'n² by n, such as [256, 16]', size);
}

/** For `renderer.drawEffect`. */
export function createColorGrade(options?: Partial<ColorGrade>): ColorGrade {
  const fields = withDefaults<Fields>(
    'createColorGrade',
    { contrast: 1, saturation: 1, shadows: [0, 0, 0], highlights: [1, 1, 1], lut: null },
    options,
  );
  check(fields);
  const values = new Float32Array(8);
  const onScreen: ScreenEffect = {
    isOnLight: false,
    readsDepth: false,
    use(effects) {
      const { gpu } = effects;
      values.set(fields.shadows);
      values.set(fields.highlights, 4);
      values[3] = fields.contrast;
      values[7] = fields.saturation;
      gpu.gl.uniform4fv(
        effects
          .programFor(fields.lut ? LUT_GLSL : GLSL)
          .use()
          .uniform('uGrade'),
        values,
      );
      (fields.lut as BindableTexture | null)?.bind(gpu, FIRST_MAP_UNIT, false, 'colorGrade.lut');
    },
  };
  return asEffect(fields, (pass) => {
    check(fields);
    pass.layer(ScreenEffects).add(onScreen);
  });
}
