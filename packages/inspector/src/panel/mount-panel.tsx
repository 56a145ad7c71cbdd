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
    if (event.code !== 'F8' || event.repeat || tasks.current) return;
    event.preventDefault();
    if (transport.mode === 'paused') transport.play();
    else transport.pause();
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop' && event.dataTransfer.files[0]) host.open(event.dataTransfer.files[0]);
  };
  // A click must not leave Space and the arrows with the panel in the middle of play.
  const onClick = (event: MouseEvent) => {
    const isField = (event.composedPath()[0] as Element).matches('input, select, option');
    if (transport.mode === 'live' && event.detail > 0 && !isField) focusGame();
  };
  target.addEventListener('keydown', onKeyDown, { signal });
  target.addEventListener('dragover', onDrag, { signal });
  target.addEventListener('drop', onDrag, { signal });
  element.addEventListener('click', onClick, { signal });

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
