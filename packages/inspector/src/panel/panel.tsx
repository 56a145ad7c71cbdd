import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { plotTicks } from '../history/plots.js';
import type { StateSample } from '../transport.js';
import { Notices } from './notices.js';
import type { Act, PanelHost } from './panel-props.js';
import { Scrubber } from './scrubber.js';
import { shortcutFor } from './shortcuts.js';
import { SidePanel, type Tab } from './side-panel.js';
import { StateTree } from './state-tree.js';
import { StatsView } from './stats-view.js';
import { TimeWindow } from './time-window.js';
import { TrailOverlay } from './trail-overlay.js';
import { TransportBar } from './transport-bar.js';
import { type Clip, VideoForm } from './video-form.js';

/** In less room than this the side panel would hide the game, so it starts closed. */
const ROOM_FOR_SIDE = 760;

export function Panel({ host, element }: { host: PanelHost; element: HTMLElement }): VNode {
  const { workbench } = host;
  const { transport, history, tasks, trails } = workbench;
  const [window] = useState(() => new TimeWindow());
  const [isSideOpen, setSideOpen] = useState(() => element.clientWidth >= ROOM_FOR_SIDE);
  const [tab, setTab] = useState<Tab>('State');
  const [chosenClip, setChosenClip] = useState<Partial<Clip>>({});
  const lastSample = useRef<StateSample>();
  const shownTab = isSideOpen ? tab : undefined;
  const lastTick = history.timeline.played;
  const clip = {
    fromTick: chosenClip.fromTick ?? history.start,
    toTick: Math.min(chosenClip.toTick ?? lastTick, lastTick),
  };

  window.follow(history.tick, history.end, history.session.tickRate, history.start);
  const hasPlots = history.plots.pinned.size > 0;
  const plotted = hasPlots ? plotTicks(window.from, Math.min(window.to, lastTick), window.span) : [];
  workbench.plotFiller.want(plotted);
  if (!tasks.current && (shownTab === 'State' || hasPlots)) {
    lastSample.current = transport.sample() ?? lastSample.current;
  }
  const sample = lastSample.current;

  const act: Act = (action) => {
    if (tasks.current) return;
    if (transport.notice?.tone === 'success') transport.notice = undefined;
    action();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && (tasks.current || transport.notice || workbench.exporting)) {
      event.preventDefault();
      transport.notice = undefined;
      tasks.cancel();
      workbench.exporting?.cancel();
    }
    const shortcut = shortcutFor(event, workbench, (factor) => window.zoom(factor, history.tick));
    if (!shortcut) return;
    event.preventDefault();
    act(shortcut);
  };

  const part = { workbench, act };
  return (
    <section
      class="panel"
      aria-label="Drift inspector"
      aria-busy={tasks.current !== undefined}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {trails?.before.some(Boolean) && !tasks.current && (
        <TrailOverlay host={host} element={element} trails={trails} />
      )}
      <div class="card dock">
        <TransportBar
          {...part}
          host={host}
          isSideOpen={isSideOpen}
          toggleSide={() => setSideOpen(!isSideOpen)}
        />
        <Scrubber
          {...part}
          window={window}
          plotted={plotted}
          sample={sample}
          clip={shownTab === 'Video' ? clip : undefined}
        />
      </div>
      <SidePanel
        isOpen={isSideOpen}
        tab={tab}
        setTab={setTab}
        pages={{
          State: <StateTree {...part} sample={sample} />,
          Stats: shownTab === 'Stats' && <StatsView workbench={workbench} />,
          Video: (
            <VideoForm
              host={host}
              clip={clip}
              setClip={(change) => setChosenClip((old) => ({ ...old, ...change }))}
            />
          ),
        }}
      />
      <Notices workbench={workbench} />
    </section>
  );
}
