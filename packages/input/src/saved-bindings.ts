import { badArgument, checkFields } from './bad-argument.js';
import type { Binding } from './bindings.js';

const FORMAT = 'drift-bindings';
const VERSION = 1;
/** A hundred rebound actions take about a tenth of this. */
const MAX_LENGTH = 100_000;

export function writeBindings(bindings: Iterable<[string, Binding]>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, bindings: Object.fromEntries(bindings) });
}

/** Checks the envelope. The bindings themselves are checked against the actions that they are for. */
export function readBindings(text: string): Record<string, Binding> {
  if (typeof text !== 'string') throw badArgument('loadBindings: text must be a string', text);
  if (text.length > MAX_LENGTH) {
    throw badArgument(`loadBindings: text must be at most ${MAX_LENGTH} characters long`, text.length);
  }
  let saved: { format?: unknown; version?: unknown; bindings: Record<string, Binding> } | null;
  try {
    saved = JSON.parse(text.trim()); // `trim` also drops a byte order mark.
  } catch {
    throw badArgument('loadBindings: text must be complete JSON', text);
  }
  if (saved?.format !== FORMAT) throw badArgument('loadBindings: text must come from saveBindings', text);
  if (saved.version !== VERSION) {
    throw badArgument(`loadBindings: this release reads only version ${VERSION}`, saved.version);
  }
  checkFields('loadBindings: bindings', saved.bindings);
  return saved.bindings;
}
