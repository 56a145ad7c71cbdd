import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import type { Package } from './packages.js';

interface Entry {
  /** What users import, such as `@drift/sim/save`. */
  specifier: string;
  folder: string;
  declarations: string;
}

function entriesOf({ folder, manifest }: Package): Entry[] {
  return Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const { types } = Object(target) as { types?: string };
    return types
      ? { specifier: manifest.name + subpath.slice(1), folder, declarations: join(folder, types) }
      : [];
  });
}

function configOf({ folder, declarations }: Entry, scratch: string): ExtractorConfig {
  const compilerOptions = {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'Bundler',
    skipLibCheck: true,
    types: [],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: 'entry',
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
        // A type that is not exported can still break those who use what is.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
  });
}

/** Without the remarks on documentation, whose changes break nobody. */
function codeOf(report: string): string {
  return report
    .slice(report.indexOf('```ts') + '```ts'.length, report.lastIndexOf('```'))
    .replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation)(?!.*@deprecated).*\n/gm, '')
    .trim();
}

/** Each package's public types as a page of Markdown, by its name. The packages must have been built. */
export function apiReports(packages: readonly Package[]): Map<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), 'drift-api-'));
  try {
    const entries = packages.flatMap(entriesOf);
    // One compiler for all, since starting one takes longer than a report.
    const compilerState = CompilerState.create(configOf(entries[0], scratch), {
      additionalEntryPoints: entries.map(({ declarations }) => declarations),
    });
    const sectionOf = (entry: Entry): string => {
      Extractor.invoke(configOf(entry, scratch), {
        compilerState,
        localBuild: true,
        messageCallback(message) {
          message.handled = true;
        },
      });
      const code = codeOf(readFileSync(join(scratch, 'entry.api.md'), 'utf8'));
      return `## ${entry.specifier}\n\n\`\`\`ts\n${code}\n\`\`\`\n`;
    };
    return new Map(
      packages.map((each) => [
        each.name,
        [
          `# The public API of ${each.manifest.name}\n\n\`pnpm api\` writes this file.\n`,
          ...entriesOf(each).map(sectionOf),
        ].join('\n'),
      ]),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
