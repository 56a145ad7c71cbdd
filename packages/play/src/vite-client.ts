// Runs in the page under the development server, ahead of the game's own script.
import type { World } from '@drift/sim';
import type { ViteHotContext } from 'vite/types/hot.js';
import { HOT_HOST, type HotHost } from './hot.js';
import { Edits } from './vite/edits.js';
import { showErrorSheet } from './vite/error-sheet.js';

type Module = Readonly<Record<string, unknown>>;
type Edit = readonly [before: Module, after: Module];

const PARTS = ['game', 'view', 'hud', 'sound', 'load'];

/** Gives the function that a module which calls `play` hands its imports to, for a callback to accept them with. */
export function connect(
  hot: ViteHotContext,
  base: string,
): (modules: Module[]) => (edited: (Module | undefined)[]) => void {
  const targets = new Set<Edits<World>>();
  let edits: Edit[] = [];
  let editedUrls: string[] = [];
  let hasCompileError = false;
  let hasStarted = false;
  let isBroken = false;
  let hideSheet: (() => void) | undefined;

  const host: HotHost = {
    add(director, timeTravel) {
      const target = new Edits(director, timeTravel) as unknown as Edits<World>;
      hasStarted = true;
      targets.add(target);
      director.page.signal.addEventListener('abort', () => targets.delete(target));
    },
  };
  Object.assign(globalThis, { [HOT_HOST]: host });

  async function showError(error: unknown): Promise<void> {
    isBroken ||= !hasStarted;
    const shown = await Promise.all([...targets].map((target) => target.showError(error)));
    if (shown.includes(true)) return;
    hideSheet?.();
    hideSheet = showErrorSheet(error);
  }

  async function applyEdits(): Promise<void> {
    const batch = edits;
    edits = [];
    const taken = await Promise.all(
      [...targets].map((target) => {
        const parts = editedParts({ ...target.options }, batch);
        return parts && target.replace(parts);
      }),
    );
    if (!taken.includes(true) || taken.includes(false)) location.reload();
  }

  /** Vite only logs what a module throws as it loads. Importing it again gives the same error. */
  async function showLoadError(): Promise<void> {
    const urls = editedUrls.splice(0);
    await Promise.all(urls.map((url) => import(/* @vite-ignore */ url))).catch((error) =>
      hasCompileError ? undefined : showError(error),
    );
  }

  hot.on('vite:beforeUpdate', ({ updates }) => {
    editedUrls = updates
      .filter(({ type, path, acceptedPath }) => type === 'js-update' && path !== acceptedPath)
      .map(({ acceptedPath, timestamp }) => `${base}${acceptedPath.slice(1)}?t=${timestamp}`);
    hasCompileError = false;
    hideSheet?.();
  });
  hot.on('vite:error', ({ err }) => {
    hasCompileError = true;
    showError(err);
  });
  hot.on('drift:file-changed', () => isBroken && location.reload());
  addEventListener(
    'error',
    (event) => {
      const script = event.target instanceof HTMLScriptElement ? event.target : undefined;
      if (hasStarted || hasCompileError || !(script || event instanceof ErrorEvent)) return;
      showError(
        script
          ? `${script.src}, or a file that it imports, could not be loaded.`
          : (event.error ?? event.message),
      );
      if (script) askAgain();
    },
    true,
  );

  // Vite calls back once for each import that an edit reaches, all in one turn.
  return (modules) => (edited) => {
    const index = edited.findIndex(Boolean);
    const after = edited[index];
    if (!after) return void showLoadError();
    if (edits.push([modules[index], after]) === 1) queueMicrotask(applyEdits);
    modules[index] = after;
  };
}

/** Vite may have reported a broken file before this module was listening. It reports it again at each request. */
function askAgain(): void {
  for (const { name, responseStatus } of performance.getEntriesByType(
    'resource',
  ) as PerformanceResourceTiming[]) {
    // Safari gives no status.
    const mayBeBroken = !responseStatus || responseStatus >= 500;
    if (mayBeBroken && new URL(name).origin === location.origin) fetch(name).catch(() => {});
  }
}

/** The new values of the options that were exports of the edited modules, unless the edit reaches further. */
function editedParts(options: Module, edits: readonly Edit[]): Record<string, unknown> | undefined {
  const parts: Record<string, unknown> = {};
  for (const [before, after] of edits) {
    for (const [name, value] of Object.entries(before)) {
      for (const option of PARTS) if (value && options[option] === value) parts[option] = after[name];
      if (value && value === options.bindings && JSON.stringify(value) !== JSON.stringify(after[name]))
        return undefined;
    }
  }
  const values = Object.values(parts);
  return values.length > 0 && values.every(Boolean) ? parts : undefined;
}
