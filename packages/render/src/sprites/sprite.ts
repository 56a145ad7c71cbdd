import { checkBrightColor, checkNotNegative, checkNumbers, reject, withDefaults } from '../arguments.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import type { Texture } from '../scene/texture.js';
import type { BindableTexture } from '../textures/texture-maps.js';
import type { Numbers } from '../vectors.js';
import { type BillboardProperties, billboardDefaults, billboardLabels, checkBillboard } from './billboard.js';
import { BACK_COLOR, FRONT_COLOR, type QuadLook, QuadPainter, REGION, SHAPE } from './quad-painter.js';

/** A flat rectangle in the world: an image, or a bar. */
export interface SpriteProperties extends BillboardProperties {
  /** In `units`. Default 1. */
  width: number;
  /** In `units`. Default 1. */
  height: number;
  /** Multiplies its colours. Default `null`. */
  texture: Texture | null;
  /** The part of the texture to show: x, y, width and height in 0..1 from the top left. Default: all. */
  region: Numbers;
  /** The share of it, from the left, that has `color`, as in a health bar. It is held to 0..1. Default 1. */
  fill: number;
  /** The colour of the rest. Default: half-transparent black. */
  background: Numbers;
  /** Rounds its corners, in `units`. Default 0. */
  cornerRadius: number;
}

/** From `createSprite`. Each draw uses the values that its fields have then, so one serves every health bar. */
export interface Sprite extends SpriteProperties {
  /** @internal */
  gatherSprite(pass: MeshPass, place: Numbers, tint: Numbers | undefined): void;
}

/** `vShape` is the width and height over the corners' radius, and the fill. Edges are worked out for each pixel. */
const SPRITE_GLSL = `
vec4 spriteColor() {
  float filled = vShape.z >= 1.0 ? 1.0 : vShape.z <= 0.0 ? 0.0 : clamp((vShape.z - vUv.x) / max(fwidth(vUv.x), 1e-6) + 0.5, 0.0, 1.0);
  vec2 beyond = abs(vUv - 0.5) * vShape.xy - 0.5 * vShape.xy + 1.0;
  float outside = length(max(beyond, 0.0)) - 1.0;
  float rounded = clamp(0.5 - outside / max(length(fwidth(vUv * vShape.xy)) * 0.7, 1e-6), 0.0, 1.0);
  return mix(vBack, vFront, filled) * (vShape.x > 0.0 && min(beyond.x, beyond.y) > 0.0 ? rounded : 1.0);
}
`;

const PLAIN_GLSL = /* @__PURE__ */ SPRITE_GLSL.concat('vec4 quadColor() { return spriteColor(); }');

const TEXTURED_GLSL = /* @__PURE__ */ SPRITE_GLSL.concat(`
uniform sampler2D uColorMap;
vec4 quadColor() {
  vec4 texel = texture(uColorMap, vImageUv);
  return spriteColor() * vec4(texel.rgb, 1.0) * texel.a;
}`);

const PLAIN: QuadLook = { glsl: PLAIN_GLSL, bind() {} };
const LABELS = /* @__PURE__ */ billboardLabels('sprite');
const looks = /* @__PURE__ */ new WeakMap<Texture, QuadLook>();

function addLook(texture: Texture): QuadLook {
  const look: QuadLook = {
    glsl: TEXTURED_GLSL,
    bind: (gpu) => (texture as BindableTexture).bind(gpu, FIRST_MAP_UNIT, true, 'sprite.texture'),
  };
  looks.set(texture, look);
  return look;
}

function checkSprite(sprite: SpriteProperties): void {
  checkBillboard(LABELS, sprite);
  checkNotNegative('sprite.width', sprite.width);
  checkNotNegative('sprite.height', sprite.height);
  checkNotNegative('sprite.cornerRadius', sprite.cornerRadius);
  if (typeof sprite.fill !== 'number' || Number.isNaN(sprite.fill))
    reject('sprite.fill', 'a number', sprite.fill);
  checkBrightColor('sprite.background', sprite.background);
  checkNumbers('sprite.region', sprite.region, 4);
  if (sprite.texture && !sprite.texture.isTexture) reject('sprite.texture', 'a Texture', sprite.texture);
}

function gatherSprite(this: Sprite, pass: MeshPass, place: Numbers, tint: Numbers | undefined): void {
  checkSprite(this);
  const quads = pass.layer(QuadPainter);
  if (!quads.aim('drawSprite: place', this, place)) return;
  const { width, height, anchor, region, texture } = this;
  const radius = Math.min(this.cornerRadius, width / 2, height / 2);
  quads.rectangle[0] = -anchor[0] * width;
  quads.rectangle[1] = -anchor[1] * height;
  quads.rectangle[2] = width;
  quads.rectangle[3] = height;
  const at = quads.add(texture ? (looks.get(texture) ?? addLook(texture)) : PLAIN);
  const { floats } = pass.data;
  floats[at + SHAPE] = radius && width / radius;
  floats[at + SHAPE + 1] = radius && height / radius;
  floats[at + SHAPE + 2] = Math.min(Math.max(this.fill, 0), 1);
  for (let axis = 0; axis < 2; axis++) {
    floats[at + REGION + axis] = region[axis];
    floats[at + REGION + 2 + axis] = region[axis] + region[2 + axis];
  }
  quads.writeColor(this.color, tint, at + FRONT_COLOR);
  quads.writeColor(this.background, tint, at + BACK_COLOR);
}

/** Describes an image or a bar that faces the camera, for `renderer.drawSprite`. */
export function createSprite(options?: Partial<SpriteProperties>): Sprite {
  const sprite = withDefaults<SpriteProperties>(
    'createSprite',
    {
      ...billboardDefaults(),
      width: 1,
      height: 1,
      texture: null,
      region: [0, 0, 1, 1],
      fill: 1,
      background: [0, 0, 0, 0.5],
      cornerRadius: 0,
    },
    options,
  );
  checkSprite(sprite);
  return Object.defineProperty(sprite, 'gatherSprite', { value: gatherSprite }) as Sprite;
}
