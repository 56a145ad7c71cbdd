import { readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringifyRecording } from '@drift/replay';
import type { ExploreFailure, ExploreResult, Reached } from '../explore/explore-result.js';
import { makeFolder, uniqueName } from './file-names.js';
import type { Findings } from './findings.js';
import { generateTest, goalOfTest } from './generated-test.js';
import { renderReport } from './report-page.js';

const REPORT = 'report.html';
const REACHED = 'reached';

/** Writes the recordings, tests and report, and returns the result with their names. */
export async function writeFindings(out: string, findings: Findings): Promise<ExploreResult> {
  const { module, result } = findings;
  // Vitest resolves imports from where a file really is, not from a link to it.
  const real = module && { module: await realpath(module), out: await realpath(out) };
  const removed = real ? await removeOutdatedTests(real.out, real.module, findings) : [];
  const failures: ExploreFailure[] = [];
  const failureNames = new Set<string>();
  for (const failure of result.failures) {
    const name = uniqueName(failure.kind === 'nan' ? `NaN in ${failure.name}` : failure.name, failureNames);
    const file = `${name}.drift.json`;
    const test = `${name}.test.ts`;
    await writeFile(join(out, file), stringifyRecording(failure.recording));
    if (real) await writeFile(join(out, test), generateTest(failure, file, result, real.module, real.out));
    failures.push({ ...failure, file, ...(module && { test }) });
  }

  const reached: Reached[] = [];
  const goalNames = new Set<string>();
  for (const goal of result.reached) {
    const file = `${REACHED}/${uniqueName(goal.name, goalNames)}.drift.json`;
    await makeFolder(join(out, REACHED));
    await writeFile(join(out, file), stringifyRecording(goal.recording));
    reached.push({ ...goal, file });
  }

  const written = { ...result, failures, reached, removed, report: REPORT };
  await writeFile(join(out, REPORT), renderReport({ ...findings, result: written }, out));
  return written;
}

/** The test for an unmet `sometimes` repeats a search that failed, so it would fail for ever. */
async function removeOutdatedTests(
  out: string,
  module: string,
  { subject, result }: Findings,
): Promise<string[]> {
  const removed: string[] = [];
  for (const entry of await readdir(out, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith('.test.ts')) continue;
    const goal = goalOfTest(await readFile(join(out, entry.name), 'utf8'), module, out);
    if (goal === undefined) continue;
    const isMet = result.reached.some(({ name }) => name === goal);
    if (!isMet && Object.hasOwn(subject.sometimes ?? {}, goal)) continue;
    for (const file of [entry.name, entry.name.replace(/test\.ts$/, 'drift.json')]) {
      await rm(join(out, file), { force: true });
      removed.push(file);
    }
  }
  return removed;
}
