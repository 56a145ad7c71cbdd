import type { JSX } from 'preact';
import { count } from '../figures.js';
import type { Findings } from './findings.js';
import { layOutMap } from './map-layout.js';

const MAP_SIZE = 520;
const MARGIN = 30;
const NAMES_IN_TOOLTIP = 6;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** From dim blue for rarely visited to bright green for often. */
const heat = (share: number): string =>
  `hsl(${Math.round(235 - 85 * share)} 62% ${Math.round(34 + 30 * share)}%)`;

export function CellMap({ search, result }: Findings): JSX.Element {
  const { cells } = search.archive;
  const { tiles, columns, rows, axes, placeOf } = layOutMap(cells);
  const size = MAP_SIZE / Math.max(columns, rows);
  const [width, height] = [columns * size, rows * size];
  const logs = tiles.map(({ visits }) => Math.log(visits));
  const [fewest, most] = [Math.min(...logs), Math.max(...logs)];
  const marks = [
    { cell: cells[0]?.name, style: 'start', label: 'S' },
    ...result.reached.map(({ cell }) => ({ cell, style: 'good', label: '✓' })),
    ...result.failures.map(({ cell }, index) => ({ cell, style: 'bad', label: `${index + 1}` })),
  ];
  const ordinal = (position: number): string => ORDINALS[position] ?? `${position + 1}th`;

  return (
    <figure>
      <svg
        viewBox={`${(width - MAP_SIZE) / 2 - MARGIN} -12 ${MAP_SIZE + MARGIN + 12} ${height + MARGIN + 8}`}
        role="img"
        aria-label="Map of visited cells"
      >
        <rect class="floor" width={width} height={height} rx="4" />
        {tiles.map(({ column, row, names, visits }, index) => (
          <rect
            key={names[0]}
            x={((column + 0.05) * size).toFixed(1)}
            y={((row + 0.05) * size).toFixed(1)}
            width={(0.9 * size).toFixed(1)}
            height={(0.9 * size).toFixed(1)}
            rx={Math.min(4, size / 6).toFixed(1)}
            fill={heat((logs[index] - fewest) / (most - fewest || 1))}
          >
            <title>
              {[
                `${count(visits)} visits to ${count(names.length)} cells`,
                ...names.slice(0, NAMES_IN_TOOLTIP),
              ].join('\n')}
            </title>
          </rect>
        ))}
        {marks.map(({ cell, style, label }) => {
          const tile = placeOf(cell);
          return (
            tile && (
              <g
                class={`mark ${style}`}
                transform={`translate(${(tile.column + 0.5) * size} ${(tile.row + 0.5) * size})`}
              >
                <circle r="11" />
                <text y="4.5">{label}</text>
              </g>
            )
          );
        })}
        {axes && (
          <g class="ticks">
            <text x={size / 2} y={height + 18}>
              {axes.across.least}
            </text>
            <text x={width - size / 2} y={height + 18}>
              {axes.across.most}
            </text>
            <text x={-MARGIN / 2} y={size / 2 + 4}>
              {axes.down.least}
            </text>
            <text x={-MARGIN / 2} y={height - size / 2 + 4}>
              {axes.down.most}
            </text>
          </g>
        )}
      </svg>
      <figcaption>
        <span class="scale">
          rarely <i style={{ background: `linear-gradient(90deg, ${heat(0)}, ${heat(0.5)}, ${heat(1)})` }} />{' '}
          often
        </span>
        {axes
          ? `Across is the ${ordinal(axes.across.position)} number in a cell's name, and down the ${ordinal(axes.down.position)}.`
          : 'Cells are in the order found. Put two coordinates in their names to get a floor plan.'}
      </figcaption>
    </figure>
  );
}

export function GrowthChart({ search, result }: Findings): JSX.Element {
  const [width, height] = [400, 130];
  const points = [...search.history, [result.steps, result.cells]].map(
    ([steps, cells]) =>
      `${((width * steps) / (result.steps || 1)).toFixed(1)},${(height - (height * cells) / (result.cells || 1)).toFixed(1)}`,
  );
  return (
    <figure>
      <svg
        viewBox={`-2 -20 ${width + 4} ${height + 42}`}
        role="img"
        aria-label="Cells seen as the search went on"
      >
        <polygon class="area" points={`0,${height} ${points.join(' ')} ${width},${height}`} />
        <polyline class="line" points={points.join(' ')} />
        <g class="ticks end">
          <text x={width} y="-7">
            {count(result.cells)} cells
          </text>
          <text x={width} y={height + 17}>
            {count(result.steps)} steps
          </text>
        </g>
      </svg>
      <figcaption>While this line climbs, a longer search has more to find.</figcaption>
    </figure>
  );
}
