import type { ActionMap } from '@drift/input';
import { TouchControls, type TouchControlsOptions } from '@drift/input/touch';
import type { Stage } from './stage.js';

/** Adds the on-screen controls, and tells the page's styles how much room they take. */
export function addTouchControls(
  actions: ActionMap,
  { root, screen }: Stage,
  options: TouchControlsOptions,
  signal: AbortSignal,
): void {
  const touch = new TouchControls(actions, screen, { ...options, alwaysVisible: true });
  const stick = touch.element.querySelector<HTMLElement>('.drift-touch-stick');
  const buttons = touch.element.querySelector('.drift-touch-buttons') as HTMLElement;
  root.toggleAttribute('data-touch', true);

  // By offsets, which leave out the stick's following a thumb.
  const heightOf = (part: HTMLElement | null): number =>
    part?.offsetHeight ? (part.offsetParent?.clientHeight ?? 0) - part.offsetTop : 0;
  const sizes = new ResizeObserver(() => {
    const room = {
      height: Math.max(heightOf(stick), heightOf(buttons)),
      left: stick ? stick.offsetLeft + stick.offsetWidth : 0,
      right: screen.clientWidth - buttons.offsetLeft,
    };
    for (const [name, pixels] of Object.entries(room))
      root.style.setProperty(`--drift-touch-${name}`, `${pixels}px`);
  });
  sizes.observe(screen);
  sizes.observe(buttons);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    touch.dispose();
  });
}
