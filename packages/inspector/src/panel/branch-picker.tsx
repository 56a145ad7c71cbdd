import type { VNode } from 'preact';
import { clockText } from './format.js';
import type { PartProps } from './panel-props.js';

/** The way back to play that was left behind. */
export function BranchPicker({ workbench, act }: PartProps): VNode | null {
  const { all } = workbench.history.rules.branches;
  if (all.length === 0) return null;
  return (
    <select
      class="branches"
      aria-label="Go back to a branch"
      value=""
      onChange={({ currentTarget }) => {
        const branch = all.find(({ id }) => `${id}` === currentTarget.value);
        if (branch) act(() => workbench.returnTo(branch));
      }}
    >
      <option value="" disabled>
        Branches ({all.length})
      </option>
      {all.map(({ id, recording: { ticks, tickRate } }) => (
        <option key={id} value={id}>
          Branch {id}, to {clockText(ticks / tickRate)}
        </option>
      ))}
    </select>
  );
}
