import { LAMP_SHADOWS_VARIANT, LAMPS_VARIANT, PANORAMA_VARIANT } from '../gl/surface-extension.js';
import { LAMPS_GLSL, REFLECT_GLSL, SHADE_GLSL, SURFACE_GLSL } from './lighting-glsl.js';
import { SUN_SHADOW_GLSL } from './shadow-glsl.js';
import { FOG_GLSL, GRADIENT_SKY, type SkyLight } from './sky.js';

/** The shadows of point and spot lights. Each light carries the class under this key, so a game with none ships none. */
export const SHADOWING = /* @__PURE__ */ Symbol();

export interface LampShadowing {
  /** Defines `lampShadow`. */
  readonly glsl: string;
  /** Appends its data, and tells each lamp where that is. */
  prepare(): void;
  draw(): void;
}

/** Which kinds of light a pass has, and so what every lit shader in it is made of. */
export class Lighting {
  sky: SkyLight = GRADIENT_SKY;
  /** Each is kept from the first such light on, so that shaders change only once. */
  hasLamps = false;
  lampShadows: LampShadowing | null = null;

  get variant(): number {
    return (
      (this.hasLamps ? LAMPS_VARIANT : 0) |
      (this.lampShadows ? LAMP_SHADOWS_VARIANT : 0) |
      (this.sky === GRADIENT_SKY ? 0 : PANORAMA_VARIANT)
    );
  }

  /** The data and the sun's shadows, and whatever else it has. */
  get textureUnits(): number {
    return 2 + (this.lampShadows ? 1 : 0) + (this.sky === GRADIENT_SKY ? 0 : 1);
  }

  /** It follows the pass's block and the data texture. */
  glsl(): string {
    const lampShadows = this.lampShadows?.glsl ?? '';
    return (
      SURFACE_GLSL +
      this.sky.glsl +
      FOG_GLSL +
      SUN_SHADOW_GLSL +
      lampShadows +
      REFLECT_GLSL +
      (this.hasLamps ? LAMPS_GLSL : '') +
      SHADE_GLSL
    );
  }
}
