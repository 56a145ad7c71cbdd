import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { FORBIDDEN_CALLS, isAllowed } from '../forbidden-calls.js';
import type { Bundle } from '../loading/bundle.js';
import { locate } from '../loading/source-locations.js';
import type { Playtest } from '../playtest.js';

/** How much of the game's own code a check ran. What it did not run, it says nothing about. */
export interface Coverage {
  /** From 0 to 1, by characters, of the code in the game's functions. Libraries and conditions do not count. */
  readonly share: number;
  /** Where each stretch that never ran begins, as `file:line:column`, the longest first. */
  readonly gaps: readonly string[];
  /** The calls written in those stretches that would have been findings. */
  readonly unrunCalls: readonly {
    /** Such as `Math.acos`. */
    readonly name: string;
    /** `file:line:column`. */
    readonly place: string;
  }[];
}

/** What is known of each character of a bundle. */
const [UNCOUNTED, RAN, UNRUN] = [0, 1, 2];
const DOTTED_NAME = /\b(?:Math|Date|performance|crypto|process)(?:\.\w+)+|\bnew Date\(\)/g;

/** V8's own block coverage. It sees only code that is loaded after `start`. */
export class CoverageMeter {
  readonly #session = new Session();

  async start(): Promise<void> {
    this.#session.connect();
    await this.#session.post('Profiler.enable');
    await this.#session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: true });
  }

  async read(bundle: Bundle, playtest: Playtest): Promise<Coverage> {
    const { result } = await this.#session.post('Profiler.takePreciseCoverage');
    const functions = result.find(({ url }) => url.endsWith(bundle.name))?.functions ?? [];
    return summarise(bundle, markCharacters(bundle.code, functions, playtest), playtest);
  }

  /** Disconnecting also stops the counting. */
  close(): void {
    this.#session.disconnect();
  }
}

function markCharacters(
  code: string,
  functions: Profiler.FunctionCoverage[],
  playtest: Playtest,
): Uint8Array {
  const marks = new Uint8Array(code.length).fill(UNCOUNTED);
  // The first is the module's top level, which is mostly data. Inner ranges come after those that hold them.
  for (const { ranges } of functions.slice(1))
    for (const { startOffset, endOffset, count } of ranges)
      marks.fill(count > 0 ? RAN : UNRUN, startOffset, endOffset);

  const { always, sometimes, cell, migrate } = playtest;
  for (const notRules of [...Object.values(always ?? {}), ...Object.values(sometimes ?? {}), cell, migrate]) {
    const at = notRules ? code.lastIndexOf(String(notRules)) : -1;
    if (at >= 0) marks.fill(UNCOUNTED, at, at + String(notRules).length);
  }
  return marks;
}

function summarise({ name: script, code }: Bundle, marks: Uint8Array, { allowCalls }: Playtest): Coverage {
  let ran = 0;
  const gaps: { file: string; place: string; length: number }[] = [];
  const unrunCalls: Coverage['unrunCalls'][number][] = [];
  let isInGap = false;
  let lineStart = 0;
  for (const [index, line] of code.split('\n').entries()) {
    const at = (column: number) => locate(script, index + 1, column + 1);
    const markAt = (column: number): number => marks[lineStart + column];
    const words = [...line.matchAll(/[\w$]+/g)].filter((word) => markAt(word.index) !== UNCOUNTED);
    if (words.length > 0 && at(words[0].index).inGame) {
      for (const { 0: word, index: column } of words) {
        if (markAt(column) === RAN) {
          ran += word.length;
          isInGap = false;
          continue;
        }
        const here = at(column);
        if (!isInGap || gaps[gaps.length - 1].file !== here.file) gaps.push({ ...here, length: 0 });
        gaps[gaps.length - 1].length += word.length;
        isInGap = true;
      }
      for (const { 0: name, index: column } of line.matchAll(DOTTED_NAME)) {
        const isFinding = name in FORBIDDEN_CALLS && !isAllowed(allowCalls, name, at(column));
        if (isFinding && markAt(column) === UNRUN) unrunCalls.push({ name, place: at(column).place });
      }
    }
    lineStart += line.length + 1;
  }
  const total = gaps.reduce((sum, { length }) => sum + length, ran);
  return {
    share: total > 0 ? ran / total : 1,
    gaps: gaps.sort((a, b) => b.length - a.length).map(({ place }) => place),
    unrunCalls,
  };
}
