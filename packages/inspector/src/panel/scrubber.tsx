import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { numberAt } from '../history/plots.js';
import type { StateSample } from '../transport.js';
import { clockText } from './format.js';
import { IconButton } from './icon.js';
import { EventLane, InputLaneView, PlotLane, RoundLane, Ruler } from './lane-views.js';
import type { PartProps } from './panel-props.js';
import type { TimeWindow } from './time-window.js';
import type { Clip } from './video-form.js';

interface ScrubberProps extends PartProps {
  window: TimeWindow;
  plotted: readonly number[];
  sample: StateSample | undefined;
  clip: Clip | undefined;
}

export function Scrubber({ workbench, act, window, plotted, sample, clip }: ScrubberProps): VNode {
  const { transport, history } = workbench;
  const { tick, end, lanes, plots, failingTick } = history;
  const { played } = history.timeline;
  const { tickRate } = history.session;
  const slider = useRef<HTMLDivElement>(null);
  const [hover, setHover] = useState<number>();

  const tickUnder = ({ clientX }: MouseEvent): number => {
    const { left, width } = (slider.current as HTMLElement).getBoundingClientRect();
    return window.from + (window.span * (clientX - left)) / width;
  };
  const scrubTo = (event: PointerEvent) => act(() => transport.seek(tickUnder(event)));
  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0 || !(event.target as Element).closest('.track')) return;
    event.preventDefault();
    slider.current?.focus({ preventScroll: true });
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    scrubTo(event);
  };
  const onPointerMove = (event: PointerEvent) => {
    const isDragging = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    if (isDragging) scrubTo(event);
    setHover(!isDragging && (event.target as Element).closest('.track') ? tickUnder(event) : undefined);
  };
  const onWheel = (event: WheelEvent) => {
    if (!(event.target as Element).closest('.track')) return;
    event.preventDefault();
    window.zoom(1.25 ** Math.sign(event.deltaY), tick);
  };
  const band = (from: number, to: number) => {
    const [left, right] = [from, to].map((edge) => Math.max(0, Math.min(1, window.fractionOf(edge))));
    return { left: `${100 * left}%`, width: `${100 * Math.max(0, right - left)}%` };
  };
  const isInSight = (at: number | undefined): at is number =>
    at !== undefined && at >= window.from && at <= window.to;
  const inputLanes = [...lanes.inputs].sort(([a], [b]) => (a < b ? -1 : 1));

  return (
    <div
      class="scrubber"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerLeave={() => setHover(undefined)}
      onWheel={onWheel}
    >
      <div class="lane lane-ruler">
        <span class="label">
          <IconButton icon="minus" label="Zoom out" hint="−" onClick={() => window.zoom(2, tick)} />
          <IconButton icon="plus" label="Zoom in" hint="+" onClick={() => window.zoom(0.5, tick)} />
        </span>
        <Ruler window={window} tickRate={tickRate} />
      </div>
      <div class="lanes">
        <RoundLane restarts={lanes.restarts} window={window} played={played} />
        <EventLane lanes={lanes} window={window} hover={hover} />
        {inputLanes.map(([key, lane]) => (
          <InputLaneView key={key} lane={lane} window={window} played={played} tick={tick} />
        ))}
      </div>
      <div class="plots">
        {[...plots.pinned.values()].map((plot) => (
          <PlotLane
            key={plot.name}
            plot={plot}
            ticks={plotted}
            window={window}
            value={numberAt(sample?.now, plot.path)}
            unpin={() => plots.toggle(plot.path)}
          />
        ))}
      </div>
      <div
        ref={slider}
        class="slider"
        role="slider"
        tabIndex={0}
        aria-label="Tick"
        aria-valuemin={history.start}
        aria-valuemax={end}
        aria-valuenow={tick}
        aria-valuetext={`tick ${tick}, ${clockText(tick / tickRate)}`}
      >
        <div class="future" style={band(tick, window.to)} />
        {clip && <div class="clip" style={band(clip.fromTick, clip.toTick)} />}
        {isInSight(failingTick) && <div class="failure" style={{ left: window.left(failingTick) }} />}
        {isInSight(hover) && <div class="hover" style={{ left: window.left(hover) }} />}
        <div class={`playhead mode-${transport.mode}`} style={{ left: window.left(tick) }} />
      </div>
    </div>
  );
}
