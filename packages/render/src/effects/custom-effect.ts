import { checkOneOf, reject, withDefaults } from '../arguments.js';
import { gpuOf, type Renderer } from '../renderer.js';
import type { UniformValue } from '../scene/material.js';
import { compileNow, numbered } from '../shaders/compile-now.js';
import { bindCustomUniforms } from '../shaders/custom-uniforms.js';
import { asEffect, type Effect } from './effect.js';
import { effectProgram, type ScreenEffect, ScreenEffects } from './screen-effects.js';

/** A pass of your own over the whole picture. */
export interface EffectOptions {
  /**
   * GLSL ES 3.00 that defines `vec4 effect(vec2 uv)`, where `uv` runs 0..1 from the top left. It may call
   * `sceneColor(uv)`, `sceneDepth(uv)` in metres, `scenePosition(uv)` in the world, and `sceneSize()` in pixels.
   * Return the alpha that `sceneColor` gave.
   */
  glsl: string;
  /** `light` sees linear light, before bloom and tone mapping. `picture` sees sRGB, after them. Default `picture`. */
  stage?: 'light' | 'picture';
  /** The first values of its uniforms. */
  uniforms?: Record<string, UniformValue>;
}

/** From `createEffect`. */
export interface CustomEffect extends Effect {
  /** The values of its uniforms, by name, as a material's. */
  uniforms: Record<string, UniformValue>;
  /** Frees its compiled program. Doing so twice is harmless. */
  dispose(): void;
}

/** Compiles your own pass, for `renderer.drawEffect`. If it has a fault, the error gives the line's number and its text. */
export function createEffect(renderer: Renderer, options: EffectOptions): CustomEffect {
  const gpu = gpuOf('createEffect', renderer);
  const { glsl, stage, uniforms } = withDefaults<Required<EffectOptions>>(
    'createEffect',
    { glsl: '', stage: 'picture', uniforms: {} },
    options,
  );
  if (!glsl || typeof glsl !== 'string') reject('createEffect: glsl', 'a string of GLSL', options?.glsl);
  checkOneOf('createEffect: stage', stage, ['light', 'picture']);
  const program = effectProgram(gpu, numbered(glsl, 1));
  compileNow('createEffect', gpu, program, [['effect', glsl]]);

  let isDisposed = false;
  const fields = {
    uniforms,
    dispose(): void {
      isDisposed = true;
      program.release();
    },
  };
  const onScreen: ScreenEffect = {
    isOnLight: stage === 'light',
    readsDepth: /\bscene(Depth|Position)\b/.test(glsl),
    use: () => bindCustomUniforms(gpu, program.use(), fields.uniforms, 'effect'),
  };
  return asEffect(fields, (pass) => {
    if (isDisposed || pass.gpu !== gpu)
      throw new Error('drawEffect: the effect is disposed, or of another renderer');
    pass.layer(ScreenEffects).add(onScreen);
  });
}
