import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';
import type { Bundle } from './bundle.js';

/** A place in the source as it was written. */
export interface Location {
  /** The whole path, with forward slashes. */
  readonly file: string;
  /** `file:line:column`, from the working folder. */
  readonly place: string;
  /** False for Node, Drift and other libraries. */
  readonly inGame: boolean;
}

/** One call of a stack. */
export interface Frame extends Location {
  /** The function's name, or empty. */
  readonly name: string;
}

/** By the file name of each loaded bundle. */
const bundles = new Map<string, { map: SourceMap; variableLines: Map<string, number> }>();

export function addSourceMap({ name, code, sourceMap }: Bundle): void {
  const variableLines = new Map<string, number>();
  for (const [index, line] of code.split('\n').entries()) {
    const variable = /^var ([\w$]+)/.exec(line)?.[1];
    if (variable) variableLines.set(variable, index + 1);
  }
  bundles.set(name, { map: new SourceMap(JSON.parse(sourceMap)), variableLines });
}

export function isBundle(script: string): boolean {
  return bundles.has(basename(script));
}

const LIBRARY = /^node:|^evalmachine\.|\/node_modules\//;
/** Drift's packages may be linked from outside `node_modules`. They are never part of a bundle. */
const LINKED_PACKAGE = /^(.*)\/dist\//;

/** Lines and columns count from 1. */
export function locate(script: string, line: number, column: number): Location {
  const entry = bundles.get(basename(script))?.map.findEntry(line - 1, column - 1);
  const [source, sourceLine, sourceColumn] =
    entry && 'originalSource' in entry && entry.originalSource
      ? [entry.originalSource, entry.originalLine + 1, entry.originalColumn + 1]
      : [script, line, column];
  const path = source.startsWith('file:') ? fileURLToPath(source) : source;
  const shown = isAbsolute(path) ? relative('.', path) : path;
  const file = path.replaceAll('\\', '/');
  const inGame = !LIBRARY.test(file) && !isBundle(file) && (isBundle(script) || !LINKED_PACKAGE.test(file));
  return { file, place: `${shown}:${sourceLine}:${sourceColumn}`, inGame };
}

/** Where a bundle's top-level variable is declared. The game's and its libraries' all share one scope. */
export function locateVariable(script: string, name: string): Location | undefined {
  const line = bundles.get(basename(script))?.variableLines.get(name);
  return line === undefined ? undefined : locate(script, line, 'var '.length + 1);
}

/** The name of the package that holds a place, unless the place is the game's or Node's. */
export function dependencyAt({ file, inGame }: Location): string | undefined {
  if (inGame) return undefined;
  const installed = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1];
  if (installed) return installed;
  const folder = LINKED_PACKAGE.exec(file)?.[1];
  const manifest = `${folder}/package.json`;
  return folder && existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).name : undefined;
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
