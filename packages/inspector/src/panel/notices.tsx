import type { VNode } from 'preact';
import type { Workbench } from '../workbench.js';
import { IconButton } from './icon.js';

/** A task that ends sooner than this would only flash. */
const SHOW_TASK_AFTER_MS = 120;

/** What is going on, across the top: a task's progress, a message, and the key to the trails. */
export function Notices({ workbench }: { workbench: Workbench }): VNode {
  const { transport, tasks, trails } = workbench;
  const { notice } = transport;
  const task = tasks.current;
  // A compiler follows its first line with a code frame, which needs a fixed width.
  const [headline, ...frame] = notice?.text.trim().split(/\n+/) ?? [];
  return (
    <div class="notices">
      {task && task.spent > SHOW_TASK_AFTER_MS && (
        <div class="card task">
          <span>{task.label}</span>
          <progress aria-label={task.label} value={task.progress || 0} />
          {task.canCancel && (
            <IconButton icon="close" label="Cancel" hint="Esc" onClick={() => tasks.cancel()} />
          )}
        </div>
      )}
      {notice && (
        <div class={`card notice ${notice.tone}`} role="alert">
          <div>
            <b>{notice.title}</b>
            <p>{headline}</p>
            {frame.length > 0 && <pre>{frame.join('\n')}</pre>}
            {notice.detail && (
              <details>
                <summary>Details</summary>
                <pre>{notice.detail}</pre>
              </details>
            )}
          </div>
          <IconButton
            icon="close"
            label="Dismiss"
            hint="Esc"
            onClick={() => {
              transport.notice = undefined;
            }}
          />
        </div>
      )}
      {trails?.before.some(Boolean) && (
        <div class="card legend">
          <span class="before">Before the edit</span>
          <span class="after">After</span>
          <IconButton
            icon="close"
            label="Hide the trails"
            onClick={() => {
              workbench.trails = undefined;
            }}
          />
        </div>
      )}
    </div>
  );
}
