/** Beyond this a phone pays for pixels that nobody can see. */
const MOST_PIXEL_RATIO = 2;

/** A canvas that fills a box, and whose pixels follow the box's size until a view sets them itself. */
export class FittedCanvas {
  readonly element: HTMLCanvasElement;
  readonly #sizes: ResizeObserver;
  #width: number;
  #height: number;
  #isStale = true;

  constructor(box: HTMLElement, label: string) {
    const element = Object.assign(document.createElement('canvas'), { role: 'img', ariaLabel: label });
    element.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
    box.prepend(element);
    this.element = element;
    this.#width = element.width;
    this.#height = element.height;
    this.#sizes = new ResizeObserver(() => {
      this.#isStale = true;
    });
    this.#sizes.observe(box);
    this.fit();
  }

  /** Call it just before drawing, since a change of size clears the picture. */
  fit(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const { element } = this;
    if (element.width !== this.#width || element.height !== this.#height) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.#width = Math.round(element.clientWidth * ratio) || this.#width;
    this.#height = Math.round(element.clientHeight * ratio) || this.#height;
    if (element.width !== this.#width) element.width = this.#width;
    if (element.height !== this.#height) element.height = this.#height;
  }

  remove(): void {
    this.#sizes.disconnect();
    this.element.remove();
  }
}
