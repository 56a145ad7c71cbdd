import { LAMP_NEAR } from '../frame/lamp-faces.js';
import { LAMP_SHADOWS_VARIANT, LAMPS_VARIANT, PANORAMA_VARIANT } from '../gl/surface-extension.js';
import { LAMPS_GLSL, REFLECT_GLSL, SHADE_GLSL, SURFACE_GLSL } from './lighting-glsl.js';
import { lampShadowGlsl, SUN_SHADOW_GLSL } from './shadow-glsl.js';
import { FOG_GLSL, GRADIENT_SKY, type SkyLight } from './sky.js';

/** Which kinds of light a pass has, and so what every lit shader in it is made of. */
export class Lighting {
  sky: SkyLight = GRADIENT_SKY;
  hasLamps = false;
  hasLampShadows = false;

  get variant(): number {
    return (
      (this.hasLamps ? LAMPS_VARIANT : 0) |
      (this.hasLampShadows ? LAMP_SHADOWS_VARIANT : 0) |
      (this.sky === GRADIENT_SKY ? 0 : PANORAMA_VARIANT)
    );
  }

  /** The data and the sun's shadows, and whatever else it has. */
  get textureUnits(): number {
    return 2 + (this.hasLampShadows ? 1 : 0) + (this.sky === GRADIENT_SKY ? 0 : 1);
  }

  /** It follows the pass's block and the data texture. */
  glsl(): string {
    const lampShadows = this.hasLampShadows ? lampShadowGlsl(LAMP_NEAR) : '';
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
