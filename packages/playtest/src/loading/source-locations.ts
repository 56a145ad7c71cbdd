import { SourceMap } from 'node:module';
import { basename, isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';

/** One call of a stack, in the source as it was written. */
export interface Frame {
  /** The function's name, or empty. */
  readonly name: string;
  /** `file:line:column`, from the working folder. */
  readonly place: string;
  /** False for Node, Drift and other libraries. */
  readonly inGame: boolean;
}

/** By the file name of each loaded bundle. */
const sourceMaps = new Map<string, SourceMap>();

export function addSourceMap(bundleName: string, json: string): void {
  sourceMaps.set(bundleName, new SourceMap(JSON.parse(json)));
}

export function isBundle(script: string): boolean {
  return sourceMaps.has(basename(script));
}

const LIBRARY = /^node:|^evalmachine\.|[\\/]node_modules[\\/]/;
/** Drift's packages may be linked from outside `node_modules`. They are never part of a bundle. */
const LINKED_PACKAGE = /[\\/]dist[\\/]/;

/** Lines and columns count from 1. */
export function locate(script: string, line: number, column: number): Omit<Frame, 'name'> {
  const entry = sourceMaps.get(basename(script))?.findEntry(line - 1, column - 1);
  const [source, sourceLine, sourceColumn] =
    entry && 'originalSource' in entry && entry.originalSource
      ? [entry.originalSource, entry.originalLine + 1, entry.originalColumn + 1]
      : [script, line, column];
  const file = source.startsWith('file:') ? fileURLToPath(source) : source;
  const shown = isAbsolute(file) ? relative('.', file) : file;
  const inGame = !LIBRARY.test(file) && !isBundle(file) && (isBundle(script) || !LINKED_PACKAGE.test(file));
  return { place: `${shown}:${sourceLine}:${sourceColumn}`, inGame };
}

export function framesOf(stack: string): Frame[] {
  return [...stack.matchAll(/^\s+at (?:(.*?) \()?(.+):(\d+):(\d+)\)?$/gm)].map(
    ([, name, script, line, column]) => ({
      name: name ?? '',
      ...locate(script, Number(line), Number(column)),
    }),
  );
}

/** What was thrown, and the game's own calls that led there, innermost first. */
export function describeThrown(thrown: unknown): { message: string; stack: string } {
  if (!types.isNativeError(thrown)) return { message: inspect(thrown), stack: '' };
  const frames = framesOf(thrown.stack ?? '');
  const end = frames.findIndex(({ name }) => /#update$|#buildRound$/.test(name));
  const stack = frames
    .slice(0, end < 0 ? undefined : end)
    .filter(({ inGame }) => inGame)
    .map(({ name, place }) => (name ? `at ${name} (${place})` : `at ${place}`));
  return { message: `${thrown.name}: ${thrown.message}`, stack: stack.join('\n') };
}
