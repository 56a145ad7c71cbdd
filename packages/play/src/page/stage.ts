const FILL = 'position:absolute;inset:0;';

function box(className: string, style: string): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.style.cssText = style;
  return element;
}

/** The boxes that a game is shown in. */
export class Stage {
  /** Holds everything, the inspector's panel included. */
  readonly root: HTMLElement;
  /** What the inspector's scrubber leaves of the root. */
  readonly screen = box(
    'drift-screen',
    `${FILL}bottom:var(--drift-inspector-height,0px);container-type:size`,
  );
  /** Holds the canvas, and hears the pointer in its stead, so that a canvas can be replaced. */
  readonly surface = box('drift-surface', FILL);
  /** False while the game is scrolled out of sight. */
  isOnScreen = true;

  constructor(parent: HTMLElement, signal: AbortSignal) {
    const isWindow = parent === document.body;
    this.root = box(
      'drift-play',
      `${isWindow ? 'position:fixed;inset:0' : 'position:relative;width:100%;height:100%'};overflow:hidden;isolation:isolate;outline:none;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent`,
    );
    // A box that is sized by `aspect-ratio` or `min-height` gives a percentage nothing to go by.
    if (!isWindow && /relative|absolute|fixed|sticky/.test(getComputedStyle(parent).position)) {
      this.root.style.cssText += `;${FILL}`;
    }
    this.screen.append(this.surface);
    this.root.append(this.screen);
    parent.append(this.root);
    if (this.root.offsetWidth > 0 && this.root.offsetHeight === 0) {
      Object.assign(this.root.style, { position: 'relative', height: 'auto', aspectRatio: '16 / 9' });
    }

    const sight = new IntersectionObserver((changes) => {
      for (const change of changes) this.isOnScreen = change.isIntersecting;
    });
    sight.observe(this.root);
    signal.addEventListener('abort', () => {
      sight.disconnect();
      this.root.remove();
    });
  }

  /** For when the interface that would show a message is what failed. */
  showPlainly(message: string): void {
    const note = box('drift-message', `${FILL}z-index:2;padding:24px;background:Canvas;color:CanvasText`);
    note.setAttribute('role', 'alert');
    note.textContent = message;
    this.screen.append(note);
  }

  addHud(): HTMLElement {
    const hud = box('drift-hud', `${FILL}z-index:1;pointer-events:none`);
    this.surface.after(hud);
    return hud;
  }
}
