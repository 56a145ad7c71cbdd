import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pathText } from '../history/state-path.js';
import type { StateSample } from '../transport.js';
import { Icon, IconButton } from './icon.js';
import { laneColor } from './lane-views.js';
import type { PartProps } from './panel-props.js';
import { PAGE, pathsToOpen, type TreeRow, treeRows } from './tree-rows.js';

export function StateTree({
  workbench,
  act,
  sample,
}: PartProps & { sample: StateSample | undefined }): VNode {
  const { plots, lanes } = workbench.history;
  const [opened, setOpened] = useState<ReadonlyMap<string, number>>(new Map());
  const [onlyChanged, setOnlyChanged] = useState(false);
  const [selectedId, select] = useState<string>();
  const tree = useRef<HTMLDivElement>(null);
  const rows = useMemo(
    () => (sample ? treeRows(sample, opened, onlyChanged) : []),
    [sample, opened, onlyChanged],
  );
  const index = Math.max(
    0,
    rows.findIndex(({ id }) => id === selectedId),
  );

  // Not scrollIntoView, which would also scroll a page that the game is embedded in.
  useLayoutEffect(() => {
    const list = tree.current;
    const row = list?.children[index] as HTMLElement | undefined;
    if (!list || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
  }, [selectedId]);

  const show = (id: string, count: number) => setOpened((old) => new Map(old).set(id, count));
  const toggle = ({ id, node, path }: TreeRow) => {
    const parent = pathText(path.slice(0, -1));
    if (!node) show(parent, (opened.get(parent) ?? PAGE) + PAGE);
    else if (opened.get(id)) show(id, 0);
    else for (const opening of pathsToOpen(node, path)) show(opening, PAGE);
  };
  const pin = ({ node, path }: TreeRow) => node?.type === 'number' && plots.toggle(path);
  const findChange = ({ node, path }: TreeRow) => node && act(() => workbench.goToLastChange(path));

  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[index];
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOpen = Boolean(opened.get(row.id));
    const move = (to: number) => () => select((rows[to] ?? row).id);
    const keys: Partial<Record<string, () => unknown>> = {
      arrowdown: move(index + 1),
      arrowup: move(index - 1),
      home: move(0),
      end: move(rows.length - 1),
      arrowright: isOpen ? move(index + 1) : () => toggle(row),
      arrowleft: isOpen ? () => toggle(row) : () => select(pathText(row.path.slice(0, -1)) || row.id),
      enter: () => toggle(row),
      p: () => pin(row),
      l: () => findChange(row),
    };
    const action = keys[event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  };

  const rowView = (row: TreeRow, position: number) => {
    const { id, node, path, label, text, isChanged, was } = row;
    const isPinned = plots.pinned.has(id);
    const onClick = (event: MouseEvent) => {
      select(id);
      if (!(event.target as Element).closest('button')) toggle(row);
    };
    return (
      // biome-ignore lint/a11y: the tree has the focus and the keys, through aria-activedescendant.
      <div
        key={id}
        id={`row-${position}`}
        class={`row type-${node?.type ?? 'more'}${isChanged ? ' changed' : ''}${isPinned ? ' pinned' : ''}`}
        style={{ paddingLeft: `${4 + 12 * (path.length - 1)}px` }}
        role="treeitem"
        aria-label={`${node ? id : label} ${text}${isChanged ? ', changed' : ''}`}
        aria-level={path.length}
        aria-selected={position === index}
        aria-expanded={node?.children?.length ? Boolean(opened.get(id)) : undefined}
        title={node && `${id} = ${node.text.slice(0, 500)}${was ? `\nwas ${was}` : ''}`}
        onClick={onClick}
      >
        <Icon name="chevron" />
        <span class="key">{label}</span>
        <span class="value">{text}</span>
        {node?.type === 'number' && (
          <IconButton
            icon="plot"
            label="Pin to plot"
            hint="P"
            pressed={isPinned}
            tabIndex={-1}
            onClick={() => pin(row)}
          />
        )}
        {node && (
          <IconButton
            icon="history"
            label="When did this last change?"
            hint="L"
            tabIndex={-1}
            onClick={() => findChange(row)}
          />
        )}
      </div>
    );
  };
  // The same nodes again let Preact skip the rows on the many frames in which they do not change.
  const rowViews = useMemo(() => rows.map(rowView), [rows, index, plots, plots.pinned.size]);

  const kinds = [...lanes.events.keys()];
  return (
    <>
      <div class="tree-head">
        <span class="chips">
          {lanes.eventsAt(sample?.tick ?? 0).map((name) => (
            <span
              key={name}
              class="chip"
              style={{ color: laneColor(kinds.indexOf(name)) }}
              title="Emitted in this tick"
            >
              {name}
            </span>
          ))}
        </span>
        <button type="button" aria-pressed={onlyChanged} onClick={() => setOnlyChanged(!onlyChanged)}>
          Changed only
        </button>
      </div>
      <div
        ref={tree}
        class="tree"
        role="tree"
        tabIndex={0}
        aria-label="The world's state"
        aria-activedescendant={rows.length > 0 ? `row-${index}` : undefined}
        onKeyDown={onKeyDown}
      >
        {rowViews}
      </div>
      {rows.length === 0 && (
        <p class="note">{onlyChanged ? 'Nothing changed in this tick.' : 'No state yet.'}</p>
      )}
    </>
  );
}
