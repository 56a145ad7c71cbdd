import type { ComponentChildren, VNode } from 'preact';
import { countUpTo, type InputLane, type Lanes } from '../history/lanes.js';
import type { Plot } from '../history/plots.js';
import { clockText, numberText } from './format.js';
import { IconButton } from './icon.js';
import { COLUMNS, dotsPath, inputPath, linePath } from './lane-paths.js';
import type { TimeWindow } from './time-window.js';

const RULER_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 86400];
const RULER_MARKS = 8;
/** Closer than this share of the track, rounds are too narrow to name. */
const NAMED_ROUND = 0.06;
const MAX_ROUND_MARKS = 300;

/** Hues a golden angle apart stay distinct however many there are. */
export const laneColor = (index: number): string => `hsl(${(42 + 137.5 * index) % 360} 85% 68%)`;

export function Chart({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="chart" viewBox={`0 0 ${COLUMNS} 1`} preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Ruler({ window, tickRate }: { window: TimeWindow; tickRate: number }): VNode {
  const seconds = window.span / tickRate;
  const step = RULER_SECONDS.find((size) => seconds / size <= RULER_MARKS) ?? seconds;
  const first = Math.ceil(window.from / tickRate / step);
  const times = Array.from({ length: RULER_MARKS + 1 }, (_, index) => (first + index) * step);
  return (
    <div class="track ruler">
      {times
        .filter((time) => window.fractionOf(time * tickRate) < 0.96)
        .map((time) => (
          <span key={time} style={{ left: window.left(time * tickRate) }}>
            {clockText(time, step < 1 ? 1 : 0)}
          </span>
        ))}
    </div>
  );
}

export function RoundLane({
  restarts,
  window,
  played,
}: {
  restarts: readonly number[];
  window: TimeWindow;
  played: number;
}): VNode {
  const first = countUpTo(restarts, window.from);
  const count = countUpTo(restarts, window.to) - first + 1;
  const stride = Math.ceil(count / MAX_ROUND_MARKS);
  const rounds = Array.from({ length: Math.ceil(count / stride) }, (_, index) => first + index * stride);
  return (
    <div class="lane lane-rounds">
      <span class="label">Restarts</span>
      <div class="track">
        {rounds.map((round) => {
          const start = Math.max(restarts[round - 1] ?? 0, window.from);
          const width = (Math.min(restarts[round + stride - 1] ?? played, window.to) - start) / window.span;
          return (
            <span key={round} class="round" style={{ left: window.left(start), width: `${100 * width}%` }}>
              {width > NAMED_ROUND && (round === 0 ? 'start' : `restart ${round}`)}
            </span>
          );
        })}
      </div>
    </div>
  );
}

export function EventLane({
  lanes,
  window,
  hover,
}: {
  lanes: Lanes;
  window: TimeWindow;
  hover: number | undefined;
}): VNode {
  const kinds = [...lanes.events.values()];
  const reach = window.span / 200;
  const isHovered = (ticks: readonly number[]) =>
    hover !== undefined && countUpTo(ticks, hover + reach) > countUpTo(ticks, hover - reach);
  const names = kinds.filter(({ ticks }) => isHovered(ticks)).map(({ name }) => name);
  return (
    <div class="lane lane-events">
      <span class="label">Events</span>
      <div class="track" title={names.join(', ')}>
        <Chart>
          {kinds.map(({ name, ticks }, index) => (
            <path key={name} class="dots" stroke={laneColor(index)} d={dotsPath(ticks, window)} />
          ))}
        </Chart>
      </div>
    </div>
  );
}

export function InputLaneView({
  lane,
  window,
  played,
  tick,
}: {
  lane: InputLane;
  window: TimeWindow;
  played: number;
  tick: number;
}): VNode {
  const isHeld = Boolean(lane.levels[countUpTo(lane.ticks, tick - 1) - 1]);
  return (
    <div class={`lane lane-${lane.isAxis ? 'axis' : 'key'}`}>
      <span class={isHeld ? 'label held' : 'label'} title={lane.name}>
        {lane.name}
      </span>
      <div class="track">
        <Chart>
          <path d={inputPath(lane, window, played)} />
        </Chart>
      </div>
    </div>
  );
}

interface PlotLaneProps {
  plot: Plot;
  ticks: readonly number[];
  window: TimeWindow;
  value: number;
  unpin(): void;
}

export function PlotLane({ plot, ticks, window, value, unpin }: PlotLaneProps): VNode {
  const points = ticks.map((tick): [number, number] => [
    window.fractionOf(tick),
    plot.samples.get(tick) ?? Number.NaN,
  ]);
  const values = points.map(([, sample]) => sample).filter(Number.isFinite);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return (
    <div class="lane lane-plot">
      <span class="label" title={plot.name}>
        <span class="plot-name">
          <bdi>{plot.name}</bdi>
        </span>
        <b>{numberText(value, 4)}</b>
        <IconButton icon="close" label={`Unpin ${plot.name}`} onClick={unpin} />
      </span>
      <div class="track">
        <Chart>
          <path class="line" d={linePath(points, min, max)} />
        </Chart>
        {values.length > 0 && <span class="bound top">{numberText(max, 3)}</span>}
        {max > min && <span class="bound bottom">{numberText(min, 3)}</span>}
      </div>
    </div>
  );
}
