import { render } from 'preact';
import { Panel } from './panel.js';
import type { PanelHost } from './panel-props.js';
import { panelStyles } from './styles.js';

const DOCK_HEIGHT = '--drift-inspector-height';

export interface MountedPanel {
  update(): void;
  focus(): void;
  remove(): void;
}

/** Puts the panel in a shadow root over `container`, or over the window, and routes focus and drops. */
export function mountPanel(container: HTMLElement | undefined, host: PanelHost): MountedPanel {
  const { transport, tasks } = host.workbench;
  const element = document.createElement('drift-inspector');
  element.toggleAttribute('contained', container !== undefined);
  const root = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(panelStyles());
  root.adoptedStyleSheets = [sheet];
  (container ?? document.body).append(element);

  const focus = () => root.querySelector<HTMLElement>('[role=slider]')?.focus({ preventScroll: true });
  const focusGame = () => {
    (root.activeElement as HTMLElement | null)?.blur();
    host.canvas.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  };

  const listening = new AbortController();
  const { signal } = listening;
  const target: GlobalEventHandlers = container ?? window;
  const onKeyDown = (event: KeyboardEvent) => {
    // With nothing in focus, a key goes to the body and so passes the container by.
    const isOurs = !container || event.target === document.body || event.composedPath().includes(container);
    if (event.code !== 'F8' || !isOurs || event.repeat) return;
    event.preventDefault();
    if (tasks.current) return;
    if (transport.mode === 'paused') transport.play();
    else transport.pause();
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop' && event.dataTransfer.files[0]) host.open(event.dataTransfer.files[0]);
  };
  // After the mouse has been used, Space and Enter must mean what they did before it.
  const handKeysBack = () => (transport.mode === 'live' ? focusGame() : focus());
  const onClick = (event: MouseEvent) => {
    const path = event.composedPath() as Element[];
    const isOnPicture = path.includes(container ?? host.canvas) && !path.includes(element);
    const keepsFocus = path.some((part) =>
      part.matches?.('input, select, textarea, label, [role=tree], pre, p'),
    );
    if (event.detail > 0 && (isOnPicture || path.includes(element)) && !keepsFocus) handKeysBack();
  };
  root.addEventListener('change', ({ target }) => (target as Element).matches('.bar *') && handKeysBack());
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  target.addEventListener('dragover', onDrag, { signal });
  target.addEventListener('drop', onDrag, { signal });
  target.addEventListener('click', onClick, { signal });

  // The keyboard belongs to the game while it is live, and to the panel otherwise.
  let wasLive: boolean | undefined;
  const update = () => {
    render(<Panel host={host} element={element} />, root);
    const isLive = transport.mode === 'live';
    if (isLive && wasLive === false) focusGame();
    if (!isLive && wasLive !== false && !root.activeElement) focus();
    wasLive = isLive;
  };
  update();

  // The page decides whether to make room for the dock.
  const { style } = container ?? document.documentElement;
  const dock = root.querySelector('.dock') as HTMLElement;
  const dockSize = new ResizeObserver(() => style.setProperty(DOCK_HEIGHT, `${dock.offsetHeight}px`));
  dockSize.observe(dock);

  return {
    update: () => !signal.aborted && update(),
    focus,
    remove() {
      if (root.activeElement) focusGame();
      listening.abort();
      dockSize.disconnect();
      style.removeProperty(DOCK_HEIGHT);
      render(null, root);
      element.remove();
    },
  };
}
