import { ActionMap } from '@drift/input';
import { render } from 'preact';
import type { Devices } from '../page/devices.js';
import type { Stage } from '../page/stage.js';
import type { Player } from '../player.js';
import { Interface } from './interface.js';
import type { InterfaceOptions } from './props.js';
import { PAGE_STYLES, STYLES } from './styles.js';

export interface MountedInterface {
  /** Lets a gamepad work the open card. Call it once a frame. */
  update(): void;
}

/** Shows the default interface, in a shadow root that the page's styles reach only by variables. */
export function mountInterface(
  player: Player,
  options: InterfaceOptions,
  { stage, devices }: { stage: Stage; devices: Devices },
): MountedInterface {
  const host = stage.screen.appendChild(document.createElement('drift-interface'));
  const root = host.attachShadow({ mode: 'open' });
  const [sheet, pageSheet] = [STYLES, PAGE_STYLES].map((text) => {
    const made = new CSSStyleSheet();
    made.replaceSync(text);
    return made;
  });
  root.adoptedStyleSheets = [sheet];
  const page = stage.root.getRootNode() as Document | ShadowRoot;
  page.adoptedStyleSheets?.push(pageSheet);

  let card: Element | null = null;
  player.subscribe((state) => {
    const hadFocus = root.activeElement !== null;
    render(<Interface player={player} state={state} options={options} bindings={devices.bindings} />, root);
    card = root.querySelector('.backdrop');
    stage.root.toggleAttribute('data-card', card !== null);
    // Focus would fall to the page, and an embedded game would stop hearing keys.
    if (hadFocus && !root.activeElement) stage.root.focus({ preventScroll: true });
  });

  const pad = new ActionMap(devices.source, {
    accept: { buttons: ['south'] },
    next: { buttons: ['dpadDown', 'dpadRight'] },
    previous: { buttons: ['dpadUp', 'dpadLeft'] },
  });
  const moveFocus = (by: number): void => {
    const buttons = [...(card?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    const at = buttons.indexOf(root.activeElement as HTMLElement);
    buttons.at(at < 0 ? 0 : (at + by) % buttons.length)?.focus({ focusVisible: true } as FocusOptions);
  };
  root.addEventListener('keydown', (event) => {
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[(event as KeyboardEvent).key];
    if (!by || !(event.target instanceof HTMLButtonElement) || !card) return;
    event.preventDefault();
    moveFocus(by);
  });

  player.signal.addEventListener('abort', () => {
    render(null, root);
    page.adoptedStyleSheets &&= page.adoptedStyleSheets.filter((other) => other !== pageSheet);
  });
  let wasOpen = false;
  return {
    update() {
      if (card && !wasOpen) pad.flush();
      wasOpen = card !== null;
      if (!card) return;
      if (pad.consumePress('next')) moveFocus(1);
      if (pad.consumePress('previous')) moveFocus(-1);
      if (!pad.consumePress('accept')) return;
      (
        card.querySelector<HTMLElement>('button:focus') ?? card.querySelector<HTMLElement>('.primary')
      )?.click();
    },
  };
}
