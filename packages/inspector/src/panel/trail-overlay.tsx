import type { Point } from '@drift/sim';
import type { VNode } from 'preact';
import type { Trails } from '../history/try-edit.js';
import type { PanelHost } from './panel-props.js';

/** The whole round would be a tangle; scrubbing brings any part of it into sight. */
const SECONDS_BEHIND = 4;
const SECONDS_AHEAD = 1.5;

type Project = (point: Point) => ArrayLike<number> | null;

/** The paths before and after an edit: over the game if its view can project, or else on a small map. */
export function TrailOverlay({
  host,
  element,
  trails,
}: {
  host: PanelHost;
  element: Element;
  trails: Trails;
}): VNode {
  const { workbench, canvas } = host;
  const { view } = workbench.transport;
  const { tick, session } = workbench.history;
  const now = tick - trails.from;
  const first = Math.max(0, now - Math.round(SECONDS_BEHIND * session.tickRate));
  const last = Math.max(0, now + Math.round(SECONDS_AHEAD * session.tickRate));
  const [before, after] = [trails.before, trails.after].map((points) => points.slice(first, last + 1));

  const outer = element.getBoundingClientRect();
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const box = view.project && { left: left - outer.left, top: top - outer.top, width, height };
  const project = view.project?.bind(view) ?? fitToMap([...before, ...after]);
  const style = box && Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, `${pixels}px`]));

  const trail = (name: string, points: readonly (Point | null)[]) => {
    const line = pathThrough(points, project);
    const here = pathThrough([points[now - first]], project);
    return (
      <g class={name}>
        <path class="halo" d={line} />
        <path class="path" d={line} />
        <path class="here" d={here && `${here}h.0001`} />
      </g>
    );
  };
  return (
    <svg
      class={box ? 'trails' : 'trails map'}
      style={style}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      role="img"
      aria-label="The path before and after the edit"
    >
      {trail('before', before)}
      {trail('after', after)}
    </svg>
  );
}

function pathThrough(points: readonly (Point | null | undefined)[], project: Project): string {
  let isJoined = false;
  const parts = points.map((point) => {
    const at = point && project(point);
    const part =
      at && Number.isFinite(at[0] + at[1])
        ? `${isJoined ? 'L' : 'M'}${at[0].toFixed(4)} ${at[1].toFixed(4)}`
        : '';
    isJoined = part !== '';
    return part;
  });
  return parts.join('');
}

/** An oblique view, in which height shows as well as place, scaled to hold all the points. */
function fitToMap(points: readonly (Point | null)[]): Project {
  const flatten = ([x, y, z]: Point) => [x - 0.4 * z, 0.5 * z - y];
  const flat = points.flatMap((point) => (point ? [flatten(point)] : []));
  const ranges = [0, 1].map((axis) => {
    const values = flat.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const size = 1.2 * Math.max(1, ...ranges.map(([min, max]) => max - min));
  return (point) =>
    flatten(point).map((value, axis) => 0.5 + (value - (ranges[axis][0] + ranges[axis][1]) / 2) / size);
}
