import type { StateNode } from '@drift/sim';
import { counterpart, differs, pathText, type StatePath } from '../history/state-path.js';
import type { StateSample } from '../transport.js';
import { numberText } from './format.js';

/** An open node shows this many children at a time. */
export const PAGE = 100;
const MAX_TEXT = 200;
const MAX_AUTO_DEPTH = 12;

export interface TreeRow {
  /** The path as text, which is unique. */
  readonly id: string;
  readonly path: StatePath;
  /** None for the row that stands for a long list's hidden rest. */
  readonly node: StateNode | undefined;
  readonly label: string;
  readonly text: string;
  readonly isChanged: boolean;
  /** What a changed value was one tick earlier. */
  readonly was?: string;
}

/** The rows in sight. `opened` has the number of children to show for each open path. */
export function treeRows(
  sample: StateSample,
  opened: ReadonlyMap<string, number>,
  onlyChanged: boolean,
): TreeRow[] {
  const rows: TreeRow[] = [];
  const visit = (parent: StateNode, earlier: StateNode | undefined, parentPath: StatePath, limit: number) => {
    const children = parent.children ?? [];
    let shown = 0;
    for (const [index, node] of children.entries()) {
      const old = counterpart(earlier, node, index);
      const isChanged = sample.before !== undefined && differs(node, old);
      if (onlyChanged && !isChanged) continue;
      const path = [...parentPath, node.key];
      if (shown++ === limit) {
        const label = `${children.length - index} more…`;
        rows.push({
          id: `${pathText(parentPath)} more`,
          path,
          node: undefined,
          label,
          text: '',
          isChanged: false,
        });
        return;
      }
      const id = pathText(path);
      const was = isChanged && !node.children ? (old?.text.slice(0, MAX_TEXT) ?? 'absent') : undefined;
      rows.push({ id, path, node, label: labelOf(node), text: summary(node), isChanged, was });
      const count = opened.get(id);
      if (count) visit(node, old, path, count);
    }
  };
  visit(sample.now, sample.before, [], opened.get('') ?? PAGE);
  return rows;
}

/** A node's path, and those of the only children below it, which are no use closed. */
export function pathsToOpen(node: StateNode, path: StatePath): string[] {
  if (!node.children) return [];
  const [child, sibling] = node.children;
  const goesOn = child && !sibling && path.length < MAX_AUTO_DEPTH;
  return [pathText(path), ...(goesOn ? pathsToOpen(child, [...path, child.key]) : [])];
}

const labelOf = ({ key }: StateNode): string => key.replace(/^\.|^\["(\d+)"\]$/, '$1');

/** A vector or a small object reads on one line, without being opened. */
function summary({ type, text, children = [] }: StateNode): string {
  if (type === 'number') return numberText(Number(text));
  const brief = (node: StateNode) =>
    node.type === 'number' ? `${Number(Number(node.text).toFixed(2))}` : node.text;
  const isList = type === 'array' || type === 'bytes';
  if (
    isList &&
    children.length > 0 &&
    children.length <= 4 &&
    children.every((child) => child.type === 'number')
  ) {
    return `[${children.map(brief).join(', ')}]`;
  }
  if (type !== 'object' || text !== 'Object') return text.slice(0, MAX_TEXT);
  const fields = children
    .slice(0, 5)
    .map((child) => labelOf(child) + (child.children ? '' : `: ${brief(child)}`));
  return `{${fields.join(', ')}${children.length > 5 ? ', …' : ''}}`.slice(0, MAX_TEXT);
}
