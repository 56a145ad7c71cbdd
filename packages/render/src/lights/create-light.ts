import { withDefaults } from '../arguments.js';
import { SHADOWING } from '../passes/lighting.js';
import { checkLight, type Light } from '../scene/light.js';
import { LampShadows } from './lamp-shadows.js';

/** A light to hand to `renderer.drawLight` in each frame that it shines. */
export function createLight(options?: Partial<Light>): Light {
  const light = withDefaults<Light>(
    'createLight',
    {
      type: 'point',
      position: [0, 0, 0],
      direction: [0, -1, 0],
      color: [1, 1, 1],
      intensity: 10,
      range: Infinity,
      innerAngle: 0,
      outerAngle: Math.PI / 4,
      castShadow: false,
    },
    options,
  );
  checkLight(light);
  // A symbol, so that a spread copy has it and a list of the light's fields does not.
  return Object.assign(light, { [SHADOWING]: LampShadows });
}
