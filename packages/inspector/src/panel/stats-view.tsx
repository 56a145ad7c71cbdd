import type { VNode } from 'preact';
import { type Series, STATS_LENGTH } from '../frame-stats.js';
import type { Workbench } from '../workbench.js';
import { millisecondsText } from './format.js';
import { COLUMNS, linePath } from './lane-paths.js';
import { Chart } from './lane-views.js';

const countText = (value: number): string => (Number.isNaN(value) ? '–' : String(Math.round(value)));

function Gauge({ name, series, text }: { name: string; series: Series; text(value: number): string }): VNode {
  const points = series.values.map((value, index): [number, number] => [index / (STATS_LENGTH - 1), value]);
  const stalls = points.filter(([, value]) => Number.isNaN(value)).map(([x]) => `M${x * COLUMNS} 0v1`);
  return (
    <section class="gauge" aria-label={name}>
      <span>{name}</span>
      <small>{series.values.length > 0 && `max ${text(series.max)}`}</small>
      <b>{text(series.mean)}</b>
      <Chart>
        <path class="line" d={linePath(points, 0, 1.2 * series.max)} />
        <path class="line stall" d={stalls.join('')} />
      </Chart>
    </section>
  );
}

export function StatsView({ workbench: { transport, history } }: { workbench: Workbench }): VNode {
  const { stepTimes, frameTimes, drawTimes, drawCalls, stalls, lastStall } = transport.stats;
  return (
    <div class="sheet">
      <Gauge name="Step time" series={stepTimes} text={millisecondsText} />
      <Gauge name="Frame time" series={frameTimes} text={millisecondsText} />
      <Gauge name="Draw time" series={drawTimes} text={millisecondsText} />
      <Gauge name="Draw calls" series={drawCalls} text={countText} />
      <dl>
        <dt title="Gaps between frames too long for the loop to make up, such as a hidden tab. They are left out of the frame time.">
          Stalls
        </dt>
        <dd class={stalls > 0 ? 'stall' : ''}>
          {stalls > 0 ? `${stalls}, the last ${millisecondsText(lastStall)}` : 'none'}
        </dd>
        <dt>Timeline memory</dt>
        <dd>{(history.timeline.byteLength / 1e6).toFixed(1)} MB</dd>
      </dl>
    </div>
  );
}
