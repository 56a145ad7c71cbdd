import { createMaterial, createShader, type Material, type Renderer } from '@drift/render';

/** What seethes at the bottom of a chasm. Tint it, and set its `time`. */
export function createDepths(renderer: Renderer): Material {
  const shader = createShader(renderer, {
    surface: `
      uniform float time;
      void surface(inout Surface s) {
        vec2 p = s.position.xz;
        for (float i = 1.0; i < 4.0; i++) p += sin(p.yx * (0.6 + 0.5 * i) + 0.4 * time * i + i) * 0.7 / i;
        float vein = 1.0 - abs(sin(p.x) + sin(1.3 * p.y)) / 2.0;
        s.color *= 0.04 + 0.3 * vein * vein + 1.6 * pow(vein, 14.0);
      }`,
  });
  return createMaterial({ shader, uniforms: { time: 0 }, unlit: true, castShadow: false });
}
