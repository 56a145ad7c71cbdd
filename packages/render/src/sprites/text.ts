import {
  checkBrightColor,
  checkInteger,
  checkNotNegative,
  checkOneOf,
  checkRange,
  reject,
  withDefaults,
} from '../arguments.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import type { Numbers } from '../vectors.js';
import { type BillboardProperties, billboardDefaults, billboardLabels, checkBillboard } from './billboard.js';
import { BACK_COLOR, FRONT_COLOR, QuadPainter, REGION, SHAPE } from './quad-painter.js';
import { EM_TEXELS, type Line, Typesetter } from './typesetter.js';

/** How text in the world looks. */
export interface TextProperties extends BillboardProperties {
  /** A CSS font family: any that the page has, web fonts included. Default `sans-serif`. */
  font: string;
  /** 400 is normal, and 700 bold. Default 700. */
  weight: number;
  /** Default false. */
  italic: boolean;
  /** The font size, in `units`. Default 0.3 metres, or 16 pixels. */
  size: number;
  /** From one line to the next, as a share of `size`. Default 1.2. */
  lineHeight: number;
  /** How shorter lines lie beside the longest. Default `center`. */
  align: 'left' | 'center' | 'right';
  /** The width of an outline, as a share of `size`, up to 0.15. Default 0. */
  outline: number;
  /** Default: black. */
  outlineColor: Numbers;
}

/** From `createTextStyle`. Each draw uses the values that its fields have then. */
export interface TextStyle extends TextProperties {
  /** @internal */
  gatherText(pass: MeshPass, text: string | number, place: Numbers, tint: Numbers | undefined): void;
}

const ALIGNS = ['left', 'center', 'right'];
const LONGEST_TEXT = 10_000;
const LABELS = /* @__PURE__ */ billboardLabels('text');

const emojiColor = [1, 1, 1, 0.5];

function checkStyle(style: TextProperties): void {
  checkBillboard(LABELS, style);
  if (typeof style.font !== 'string') reject('text.font', 'a CSS font family', style.font);
  checkInteger('text.weight', style.weight, 1, 1000);
  checkNotNegative('text.size', style.size);
  checkNotNegative('text.lineHeight', style.lineHeight);
  checkOneOf('text.align', style.align, ALIGNS);
  checkRange('text.outline', style.outline, 0, 0.15);
  checkBrightColor('text.outlineColor', style.outlineColor);
}

function gatherText(
  this: TextStyle,
  pass: MeshPass,
  text: string | number,
  place: Numbers,
  tint: Numbers | undefined,
): void {
  checkStyle(this);
  if (typeof text === 'string' ? text.length > LONGEST_TEXT : typeof text !== 'number')
    reject('drawText: text', `a number, or a string of at most ${LONGEST_TEXT} characters`, text);
  const quads = pass.layer(QuadPainter);
  if (!quads.aim('drawText: place', this, place)) return;
  const lines = pass.layer(Typesetter).layOut(this.font, this.weight, this.italic, text);
  // Every outline before any glyph, or each would cover some of the glyph before it.
  if (this.outline) addGlyphs(pass, quads, this, lines, tint, true);
  addGlyphs(pass, quads, this, lines, tint, false);
}

function addGlyphs(
  { data }: MeshPass,
  quads: QuadPainter,
  style: TextProperties,
  lines: Line[],
  tint: Numbers | undefined,
  isOutline: boolean,
): void {
  const { size, anchor, lineHeight } = style;
  const { rectangle } = quads;
  let widest = 0;
  for (let row = 0; row < lines.length; row++) widest = Math.max(widest, lines[row].width);
  let painted = -1;
  for (let row = 0; row < lines.length; row++) {
    const { glyphs, starts, width } = lines[row];
    const left = ((widest - width) * ALIGNS.indexOf(style.align)) / 2 - anchor[0] * widest;
    const middle = (row + 0.5 - anchor[1] * lines.length) * lineHeight;
    for (let index = 0; index < glyphs.length; index++) {
      const { page, box, region } = glyphs[index];
      if (!page) continue;
      rectangle[0] = size * (left + starts[index] + box[0]);
      rectangle[1] = size * (middle + box[1]);
      rectangle[2] = size * box[2];
      rectangle[3] = size * box[3];
      const at = quads.add(page);
      data.floats[at + SHAPE] = isOutline ? style.outline * EM_TEXELS : 0;
      for (let i = 0; i < 4; i++) data.floats[at + REGION + i] = region[i];
      if (painted < 0) {
        quads.writeColor(isOutline ? style.outlineColor : style.color, tint, at + FRONT_COLOR);
        quads.writeColor(style.color, tint, at + BACK_COLOR);
        painted = at;
      }
      for (let i = FRONT_COLOR; i < REGION; i++) data.floats[at + i] = data.floats[painted + i];
      if (isOutline || !page.hasColors) continue;
      // An emoji keeps its own colours, and takes only the style's opacity.
      emojiColor[3] = style.color.length > 3 ? style.color[3] : 1;
      quads.writeColor(emojiColor, tint, at + FRONT_COLOR);
      if (painted === at) painted = -1;
    }
  }
}

/** Describes text that is crisp at any distance, for `renderer.drawText`. It needs no font file of its own. */
export function createTextStyle(options?: Partial<TextProperties>): TextStyle {
  const style = withDefaults<TextProperties>(
    'createTextStyle',
    {
      ...billboardDefaults(),
      font: 'sans-serif',
      weight: 700,
      italic: false,
      size: options?.units === 'pixels' ? 16 : 0.3,
      lineHeight: 1.2,
      align: 'center',
      outline: 0,
      outlineColor: [0, 0, 0],
    },
    options,
  );
  checkStyle(style);
  return Object.defineProperty(style, 'gatherText', { value: gatherText }) as TextStyle;
}
