import { checkColor, checkRange, withDefaults } from '../arguments.js';
import type { Numbers } from '../vectors.js';
import { asEffect, type Effect } from './effect.js';
import { type ScreenEffect, ScreenEffects } from './screen-effects.js';

/** Fades the picture's edges to a colour. */
export interface Vignette extends Effect {
  /** How far the corners fade, 0..1. Default 0.5. */
  strength: number;
  /** Where the fade starts, from 0 at the centre to 1 at the corners. Default 0.4. */
  radius: number;
  /** Default: black. */
  color: Numbers;
}

type Fields = Omit<Vignette, keyof Effect>;

const GLSL = `
uniform vec4 uVignette[2];
vec4 effect(vec2 uv) {
  float fade = uVignette[0].w * smoothstep(uVignette[1].x, 1.001, 1.4142 * length(uv - 0.5));
  vec4 color = sceneColor(uv);
  float dither = (fract(dot(gl_FragCoord.xy, vec2(0.56984, 0.75488))) - 0.5) * min(50.0 * fade, 0.9) / 255.0;
  return vec4(mix(color.rgb, uVignette[0].rgb * color.a, fade) + dither, color.a);
}`;

function check({ strength, radius, color }: Fields): void {
  checkRange('vignette.strength', strength, 0, 1);
  checkRange('vignette.radius', radius, 0, 1);
  checkColor('vignette.color', color);
}

/** For `renderer.drawEffect`. In red, it says that the player is hurt. */
export function createVignette(options?: Partial<Vignette>): Vignette {
  const fields = withDefaults<Fields>(
    'createVignette',
    { strength: 0.5, radius: 0.4, color: [0, 0, 0] },
    options,
  );
  check(fields);
  const values = new Float32Array(8);
  const onScreen: ScreenEffect = {
    isOnLight: false,
    readsDepth: false,
    use(effects) {
      values.set(fields.color);
      values[3] = fields.strength;
      values[4] = fields.radius;
      effects.gpu.gl.uniform4fv(effects.programFor(GLSL).use().uniform('uVignette'), values);
    },
  };
  return asEffect(fields, (pass) => {
    check(fields);
    if (fields.strength || pass.gpu.rehearsed) pass.layer(ScreenEffects).add(onScreen);
  });
}
