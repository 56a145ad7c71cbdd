import type { Game } from '@drift/sim';
import type { OrbRun } from '../rules/index.js';
import type { TimeTravel } from './time-travel.js';

/** Returns what to call with the rules' module when Vite has reloaded it, or with nothing if it could not. */
export function editAndSee(
  hot: NonNullable<ImportMeta['hot']>,
  timeTravel: TimeTravel,
): (rules?: Record<string, unknown>) => void {
  const showError = async (error: unknown) => (await timeTravel.open())?.showError(error);
  let editedUrl = '';
  let hasCompileError = false;

  hot.on('vite:beforeUpdate', ({ updates }) => {
    const update = updates.find(({ acceptedPath }) => acceptedPath.includes('/rules/'));
    if (update) editedUrl = `${update.acceptedPath}?t=${update.timestamp}`;
    hasCompileError = false;
  });
  hot.on('vite:error', ({ err }) => {
    hasCompileError = true;
    showError(err);
  });

  return (rules) => {
    if (rules) timeTravel.reload(rules.firstGame as Game<OrbRun>);
    // Vite only logs what a module throws as it loads. Importing it again gives the same error.
    else
      import(/* @vite-ignore */ editedUrl).catch((error) => (hasCompileError ? undefined : showError(error)));
  };
}
