import type { VNode } from 'preact';
import { SHORTCUTS } from './shortcuts.js';

const TABS = ['State', 'Stats', 'Video', 'Keys'] as const;

export type Tab = (typeof TABS)[number];

interface SidePanelProps {
  isOpen: boolean;
  tab: Tab;
  setTab(tab: Tab): void;
  pages: Record<Exclude<Tab, 'Keys'>, VNode | false>;
}

/** Hidden pages stay mounted, so that an export runs on and the tree stays as it was opened. */
export function SidePanel({ isOpen, tab, setTab, pages }: SidePanelProps): VNode {
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (TABS.indexOf(tab) + step) % TABS.length;
    setTab(TABS[index]);
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <aside class="card side" hidden={!isOpen}>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {TABS.map((name) => (
        <div key={name} class="page" role="tabpanel" aria-label={name} hidden={name !== tab}>
          {name === 'Keys' ? name === tab && <Keys /> : pages[name]}
        </div>
      ))}
    </aside>
  );
}

function Keys(): VNode {
  return (
    <dl class="sheet keys">
      {SHORTCUTS.flatMap(([keys, meaning]) => [
        <dt key={keys[0]}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </dt>,
        <dd key={meaning}>{meaning}</dd>,
      ])}
    </dl>
  );
}
