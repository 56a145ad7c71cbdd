import TinySDF from '@mapbox/tiny-sdf';
import { reject } from '../arguments.js';
import type { Gpu } from '../gl/gpu.js';
import type { MeshPass, PassLayer } from '../passes/mesh-pass.js';
import { FIELD_REACH, GlyphPage, PAGE_SIZE } from './glyph-page.js';
import { piecesInOrder } from './text-order.js';

/** Texels in an em. */
export const EM_TEXELS = 64;
/** The widest piece, in ems: a long word of a script whose letters join. */
const WIDEST_PIECE = 10;
/** Past these, all is forgotten and made again as it is needed. */
const MOST_PAGES = 32;
const MOST_LAYOUTS = 4096;
/** Of 255. A browser that guards against fingerprinting adds a little noise to a canvas's black. */
const LEAST_COLOR = 16;

/** A piece's box in ems, from its start on the middle of the line with y down, and its corners in its page. */
export interface Glyph {
  page: GlyphPage | null;
  advance: number;
  box: number[];
  region: number[];
}

/** A line's glyphs, where each starts, and its width, in ems. */
export interface Line {
  glyphs: Glyph[];
  starts: number[];
  width: number;
}

interface Face {
  css: string;
  glyphs: Map<string, Glyph>;
  layouts: Map<string | number, Line[]>;
}

/** Lays out text in any font that the page has, and draws each glyph into a page when it is first used. */
export class Typesetter implements PassLayer {
  readonly #gpu: Gpu;
  readonly #fields = new TinySDF({
    fontSize: WIDEST_PIECE * EM_TEXELS,
    buffer: FIELD_REACH,
    radius: 1.5 * FIELD_REACH,
    cutoff: 1 / 3,
  });
  readonly #context = (this.#fields as unknown as { ctx: OffscreenCanvasRenderingContext2D }).ctx;
  readonly #graphemes = new Intl.Segmenter();
  /** By family, then by weight, negated for italics. */
  readonly #faces = new Map<string, Map<number, Face>>();
  readonly #pages: GlyphPage[] = [];
  #fontsState = 0;

  constructor({ gpu }: MeshPass) {
    this.#gpu = gpu;
  }

  /** Text that was drawn while its font was still loading is drawn again. */
  begin(): void {
    if (this.#pages.length <= MOST_PAGES && fontsState() === this.#fontsState) return;
    for (const page of this.#pages.splice(0)) page.release();
    this.#faces.clear();
  }

  layOut(family: string, weight: number, isItalic: boolean, text: string | number): Line[] {
    const key = isItalic ? -weight : weight;
    const face = this.#faces.get(family)?.get(key) ?? this.#addFace(family, key);
    let lines = face.layouts.get(text);
    if (!lines) {
      if (face.layouts.size >= MOST_LAYOUTS) face.layouts.clear();
      this.#context.font = face.css;
      lines = String(text)
        .split(/\r?\n/)
        .map((line) => this.#layOutLine(face, line));
      face.layouts.set(text, lines);
      this.#fontsState = fontsState();
    }
    return lines;
  }

  #addFace(family: string, key: number): Face {
    const css = `${key < 0 ? 'italic ' : ''}${Math.abs(key)} ${EM_TEXELS}px ${family}`;
    // A canvas ignores a font that it cannot parse.
    this.#context.font = '1px serif';
    this.#context.font = css;
    if (this.#context.font === '1px serif')
      reject('text.font', `a CSS font family, such as '"Press Start 2P", monospace'`, family);
    const face: Face = { css, glyphs: new Map(), layouts: new Map() };
    this.#faces.set(family, (this.#faces.get(family) ?? new Map()).set(key, face));
    return face;
  }

  #layOutLine(face: Face, text: string): Line {
    const line: Line = { glyphs: [], starts: [], width: 0 };
    const pieces = piecesInOrder(text, this.#graphemes);
    pieces.forEach((piece, index) => {
      const glyph = face.glyphs.get(piece) ?? this.#addGlyph(face, piece);
      const next = pieces[index + 1];
      line.glyphs.push(glyph);
      line.starts.push(line.width);
      // A pair's width less its second's is the first's advance with kerning. The non-joiner keeps them two glyphs.
      const isKerned = piece.length === 1 && next?.length === 1;
      const measure = (letters: string) => this.#context.measureText(letters).width / EM_TEXELS;
      line.width += isKerned ? measure(`${piece}\u200c${next}`) - measure(next) : glyph.advance;
    });
    return line;
  }

  #addGlyph(face: Face, piece: string): Glyph {
    const { data, width, height, glyphWidth, glyphHeight, glyphLeft, glyphTop, glyphAdvance } =
      this.#fields.draw(piece);
    // Half a capital's height, so that a number looks centred on its place.
    const baseline = this.#context.measureText('H').actualBoundingBoxAscent / 2;
    const box = [glyphLeft - FIELD_REACH, baseline - glyphTop - FIELD_REACH, width, height];
    const glyph: Glyph = {
      page: null,
      advance: glyphAdvance / EM_TEXELS,
      box: box.map((texels) => texels / EM_TEXELS),
      region: [],
    };
    face.glyphs.set(piece, glyph);
    if (!glyphWidth || !glyphHeight) return glyph;
    const colors = this.#readColors(glyphWidth, glyphHeight);
    glyph.page = this.#pages.filter((page) => page.hasColors === !!colors).at(-1) ?? null;
    let corner = glyph.page?.add(data, colors, width, height);
    while (!corner) {
      glyph.page = new GlyphPage(this.#gpu, !!colors);
      this.#pages.push(glyph.page);
      corner = glyph.page.add(data, colors, width, height);
    }
    glyph.region = [...corner, corner[0] + width, corner[1] + height].map((texels) => texels / PAGE_SIZE);
    return glyph;
  }

  /** The glyph just drawn, multiplied by its coverage. Null if it is all the canvas's black, as a letter is. */
  #readColors(width: number, height: number): Uint8ClampedArray | null {
    const { data } = this.#context.getImageData(FIELD_REACH, FIELD_REACH, width, height);
    let brightest = 0;
    for (let at = 0; at < data.length; at++) {
      if ((at & 3) === 3) continue;
      data[at] = (data[at] * data[at | 3]) / 255;
      brightest = Math.max(brightest, data[at]);
    }
    return brightest > LEAST_COLOR ? data : null;
  }
}

/** Changes when the page or worker gains a font, or finishes loading one. */
function fontsState(): number {
  const { fonts } = (globalThis.document ?? globalThis) as { fonts?: FontFaceSet };
  return fonts ? 2 * fonts.size + (fonts.status === 'loading' ? 1 : 0) : 0;
}
