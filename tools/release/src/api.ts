// pnpm api: writes each package's public API to tools/release/api, so that a change to it shows in review.
// pnpm check:api: writes nothing, and fails with the difference if a report is out of date.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { apiReports } from './api-report.js';
import { allPackages } from './packages.js';

const kept = join(import.meta.dirname, '../api');
const isCheck = process.argv.includes('--check');
const reports = apiReports(allPackages());

const folder = isCheck ? mkdtempSync(join(tmpdir(), 'drift-api-')) : kept;
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, report] of reports) writeFileSync(join(folder, `${name}.md`), report);

if (isCheck) {
  const { failed } = await execa({
    stdio: 'inherit',
    reject: false,
  })`git --no-pager diff --no-index --ignore-cr-at-eol ${kept} ${folder}`;
  rmSync(folder, { recursive: true });
  if (failed) {
    console.error(
      '\nThe public API differs from its reports. If that is meant, run `pnpm api`, and add a changeset.',
    );
    process.exitCode = 1;
  }
}
