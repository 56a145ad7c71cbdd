import { messageOf } from '../check.js';

const STYLE =
  'position:fixed;inset:0;z-index:2147483647;margin:0;padding:32px;overflow:auto;background:#11141df5;color:#e9edf7;font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap';
// biome-ignore lint/suspicious/noControlCharactersInRegex: a compiler colours its report for a terminal.
const TERMINAL_COLORS = /\u001b\[[\d;]*m/g;

/** Covers the page with an error, or with Vite's report of one. Returns a function that removes it. */
export function showErrorSheet(error: unknown): () => void {
  const { id, frame, stack } = Object(error) as Record<string, unknown>;
  const detail = id ? [id, frame] : [stack];
  const sheet = Object.assign(document.createElement('pre'), { role: 'alert' });
  sheet.style.cssText = STYLE;
  sheet.textContent = [
    'The code is broken. Mend it and save, and the game goes on.',
    messageOf(error),
    ...detail,
  ]
    .filter(Boolean)
    .join('\n\n')
    .replace(TERMINAL_COLORS, '');
  document.documentElement.append(sheet);
  return () => sheet.remove();
}
