import { checkNotNegative, checkPositive } from '../arguments.js';

interface NaturalSizePin {
  /** Gives the canvas that many pixels, and leaves it the size that it has on the page. */
  resize(width: number, height: number): void;
  undo(): void;
}

/** Keeps a canvas's pixels in step with its size on the page, or with a size that was set. */
export class CanvasSize {
  readonly #canvas: HTMLCanvasElement | OffscreenCanvas;
  readonly #maxPixelRatio: number;
  readonly #maxSide: number;
  #fixed: { width: number; height: number; pixelRatio: number } | undefined;
  #pin: NaturalSizePin | undefined;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, maxPixelRatio: number, maxSide: number) {
    this.#canvas = canvas;
    this.#maxPixelRatio = maxPixelRatio;
    this.#maxSide = maxSide;
  }

  get cssWidth(): number {
    return this.#fixed?.width ?? this.#onPage?.clientWidth ?? this.#canvas.width;
  }

  get cssHeight(): number {
    return this.#fixed?.height ?? this.#onPage?.clientHeight ?? this.#canvas.height;
  }

  get pixelRatio(): number {
    return this.#fixed?.pixelRatio ?? (this.#onPage ? Math.min(devicePixelRatio, this.#maxPixelRatio) : 1);
  }

  get #onPage(): HTMLCanvasElement | undefined {
    const canvas = this.#canvas as HTMLCanvasElement;
    return canvas.isConnected ? canvas : undefined;
  }

  set(width: number, height: number, pixelRatio: number): void {
    checkNotNegative('setSize: width', width);
    checkNotNegative('setSize: height', height);
    checkPositive('setSize: pixelRatio', pixelRatio);
    this.release();
    this.#fixed = { width, height, pixelRatio };
    this.update();
  }

  /** Resizes the canvas if need be, and says whether it has any area to draw in. */
  update(): boolean {
    const canvas = this.#canvas;
    const { cssWidth, cssHeight } = this;
    const ratio = Math.min(this.pixelRatio, this.#maxSide / Math.max(cssWidth, cssHeight));
    const width = Math.round(cssWidth * ratio);
    const height = Math.round(cssHeight * ratio);
    if (!width || !height) return false;
    if (canvas.width !== width || canvas.height !== height) {
      if (!this.#fixed && this.#onPage) {
        this.#pin ??= pinNaturalSize(this.#onPage);
        this.#pin.resize(width, height);
      } else {
        canvas.width = width;
        canvas.height = height;
      }
    }
    return true;
  }

  release(): void {
    this.#pin?.undo();
    this.#pin = undefined;
  }
}

/**
 * Where CSS leaves a side open, a canvas is as large as its pixels, so following it at a pixel ratio of 2
 * would double it every frame. This fixes the size it falls back on, and leaves the page's CSS in charge.
 */
function pinNaturalSize(canvas: HTMLCanvasElement): NaturalSizePin {
  const { width, height, style } = canvas;
  const { contain, containIntrinsicSize, aspectRatio } = style;
  const pinnedSides: Partial<Record<'width' | 'height', string>> = {};
  return {
    // The style is set each time, as the page may since have replaced it.
    resize(pixelWidth, pixelHeight) {
      const { clientWidth, clientHeight } = canvas;
      if (getComputedStyle(canvas).aspectRatio.startsWith('auto')) style.aspectRatio = `${width} / ${height}`;
      style.containIntrinsicSize = `${width}px ${height}px`;
      // Safari 16 has only half of this pair, and that half alone collapses the canvas.
      const canContain = getComputedStyle(canvas).getPropertyValue('contain-intrinsic-size').includes('px');
      if (canContain) style.contain = 'size';
      canvas.width = pixelWidth;
      canvas.height = pixelHeight;
      if (canContain) return;
      // There, a side that followed the pixels is one that CSS left open, and is given its natural length.
      if (canvas.clientWidth !== clientWidth) {
        pinnedSides.width ??= style.width;
        style.width = `${width}px`;
      }
      if (canvas.clientHeight !== clientHeight) {
        pinnedSides.height ??= style.height;
        style.height = `${height}px`;
      }
    },
    undo() {
      Object.assign(style, { contain, containIntrinsicSize, aspectRatio }, pinnedSides);
      Object.assign(canvas, { width, height });
    },
  };
}
