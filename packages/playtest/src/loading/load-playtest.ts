import type { World } from '@drift/sim';
import { checkNames } from '../misuse-error.js';
import type { Playtest, PlaytestSource } from '../playtest.js';
import { bundleModule, type LoadOptions } from './bundle-module.js';
import { importBundle } from './import-bundle.js';
import { validatePlaytest } from './validate-playtest.js';

export function isModule(source: unknown): source is string | URL {
  return typeof source === 'string' || source instanceof URL;
}

/**
 * Loads a TypeScript or JavaScript module, and checks that its default export is a playtest. A playtest
 * that is passed as an object is only checked.
 *
 * @throws {@link MisuseError} if the module is missing, does not build or finish loading, or exports something else.
 */
export async function loadPlaytest<W extends World>(
  source: PlaytestSource<W>,
  options: LoadOptions = {},
): Promise<Playtest> {
  checkNames('loadPlaytest', options, ['hangSeconds']);
  return isModule(source)
    ? importBundle(await bundleModule(source, { hangSeconds: options.hangSeconds }))
    : validatePlaytest('playtest', source);
}
