import { realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringifyRecording } from '@drift/replay';
import type { ExploreFailure, ExploreResult, Reached } from '../explore/explore-result.js';
import { makeFolder, uniqueName } from './file-names.js';
import type { Findings } from './findings.js';
import { generateTest } from './generated-test.js';
import { renderReport } from './report-page.js';

const REPORT = 'report.html';
const REACHED = 'reached';

/** Writes the recordings, tests and report, and returns the result with their names. */
export async function writeFindings(out: string, findings: Findings): Promise<ExploreResult> {
  const { module, result } = findings;
  const failures: ExploreFailure[] = [];
  const failureNames = new Set<string>();
  for (const failure of result.failures) {
    const name = uniqueName(failure.kind === 'nan' ? `NaN in ${failure.name}` : failure.name, failureNames);
    const file = `${name}.drift.json`;
    const test = `${name}.test.ts`;
    await writeFile(join(out, file), stringifyRecording(failure.recording));
    if (module) {
      // Vitest resolves imports from where a file really is, not from a link to it.
      await writeFile(
        join(out, test),
        generateTest(failure, file, result, await realpath(module), await realpath(out)),
      );
    }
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

  const written = { ...result, failures, reached, report: REPORT };
  await writeFile(join(out, REPORT), renderReport({ ...findings, result: written }));
  return written;
}
