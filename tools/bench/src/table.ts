import type { Row } from './report.js';

const figure = (value: number): string =>
  value.toLocaleString(
    'en',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

export function isMet({ value, peer, atMost = Infinity, atLeast = -Infinity }: Row): boolean {
  const judged = peer ? value / peer.value : value;
  return judged <= atMost && judged >= atLeast;
}

function cells(row: Row): string[] {
  const { work, value, unit, peer, atMost, atLeast } = row;
  const judged = peer ? value / peer.value : value;
  const suffix = peer ? '×' : '';
  const targets = [
    ...(atMost === undefined ? [] : [`≤ ${figure(atMost)}${suffix}`]),
    ...(atLeast === undefined ? [] : [`≥ ${figure(atLeast)}${suffix}`]),
  ];
  return [
    work,
    `${figure(value)} ${unit}`.trim(),
    peer ? `${peer.name}: ${figure(peer.value)} ${unit}`.trim() : '',
    peer ? `${figure(judged)}×` : '',
    targets.length > 0 ? `${targets.join(', ')}${isMet(row) ? '' : ' (missed)'}` : '',
  ];
}

/** The rows as a Markdown table. */
export function table(rows: readonly Row[]): string {
  const lines = [['Work', 'Drift', 'Peer', 'Ratio', 'Target'], ...rows.map(cells)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
