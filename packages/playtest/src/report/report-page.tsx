import { join } from 'node:path';
import { failingTick } from '@drift/replay';
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import type { ExploreFailure } from '../explore/explore-result.js';
import { count, duration } from '../figures.js';
import { CellMap, GrowthChart } from './charts.js';
import type { Findings } from './findings.js';
import { inputLines } from './input-lines.js';
import { REPORT_STYLE } from './report-style.js';
import { viewCommandLine } from './view-command-line.js';

const MOST_INPUT_LINES = 30;

/** One file with no script, which fetches nothing. */
export function renderReport(findings: Findings, out: string): string {
  return `<!doctype html>\n${render(<Page findings={findings} out={out} />)}\n`;
}

function Page({ findings, out }: { findings: Findings; out: string }): JSX.Element {
  const { subject, module, result } = findings;
  const { failures } = result;
  const setback =
    failures.length === 1 ? '1 failure' : failures.length ? `${failures.length} failures` : 'Undecided';
  const figures = {
    Steps: count(result.steps),
    'Game time': duration(result.steps / subject.tickRate),
    Cells: count(result.cells),
    Seed: result.seed,
  };
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <link rel="icon" href="data:," />
        <title>{`Playtest of ${subject.name}`}</title>
        <style dangerouslySetInnerHTML={{ __html: REPORT_STYLE }} />
      </head>
      <body>
        <main>
          <header>
            <div>
              <p class="over">Drift playtest</p>
              <h1>
                {subject.name} <small>version {subject.version}</small>
              </h1>
            </div>
            <span class={result.ok ? 'pill good' : 'pill bad'}>{result.ok ? 'Passed' : setback}</span>
          </header>
          <dl>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {result.warnings.map((warning) => (
            <p key={warning} class="card">
              {warning}
            </p>
          ))}
          {failures.map((failure, index) => (
            <FailureCard
              key={failure.file}
              failure={failure}
              number={index + 1}
              command={module && viewCommandLine(module, join(out, failure.file ?? ''))}
            />
          ))}
          <div class="columns">
            <section class="card">
              <h2>Where it has been</h2>
              <CellMap {...findings} />
            </section>
            <div class="stack">
              <Conditions {...findings} />
              <section class="card">
                <h2>Cells seen</h2>
                <GrowthChart {...findings} />
              </section>
            </div>
          </div>
        </main>
      </body>
    </html>
  );
}

function FailureCard({
  failure,
  number,
  command,
}: {
  failure: ExploreFailure;
  number: number;
  command?: string;
}): JSX.Element {
  const { kind, message, stack, changes, unshrunk, recording, file, test } = failure;
  const lines = inputLines(recording);
  return (
    <section class="card bad">
      <div class="row">
        <span class="pill">{`${number} · ${kind}`}</span>
        <h3>{message}</h3>
      </div>
      {stack && <pre>{stack}</pre>}
      {lines.length > 0 && (
        <>
          <p class="note">
            {`It shows at tick ${failingTick(failure, recording.ticks)}. Input changes: ${count(changes)}, down from ${count(unshrunk.changes)} over ${count(unshrunk.ticks)} steps.`}
          </p>
          <table>
            <tr>
              <th>From tick</th>
              <th>Hold</th>
            </tr>
            {lines.slice(0, MOST_INPUT_LINES).map(([from, held]) => (
              <tr key={from}>
                <td>{from}</td>
                <td>{held}</td>
              </tr>
            ))}
          </table>
          {lines.length > MOST_INPUT_LINES && <p class="note">The recording has the rest.</p>}
        </>
      )}
      {command && kind !== 'sometimes' && <pre>{command}</pre>}
      <p class="row">
        <a href={file}>{file}</a>
        {test && <a href={test}>{test}</a>}
      </p>
    </section>
  );
}

function Conditions({ subject, result }: Findings): JSX.Element {
  const hasFailed = (kind: string, name: string): boolean =>
    result.failures.some((it) => it.kind === kind && it.name === name);
  const always = Object.keys(subject.always ?? {}).map((name) => {
    const broken = hasFailed('always', name);
    return (
      <Condition key={name} name={name} holds={!broken} note={broken ? 'always: broken' : 'always: held'} />
    );
  });
  const sometimes = Object.keys(subject.sometimes ?? {}).map((name) => {
    const goal = result.reached.find((it) => it.name === name);
    const note = goal
      ? `sometimes: met after ${count(goal.afterSteps)} steps of search`
      : `sometimes: ${result.undecided.includes(name) ? 'undecided' : 'not met'}`;
    return <Condition key={name} name={name} holds={Boolean(goal)} note={note} file={goal?.file} />;
  });
  return (
    <section class="card">
      <h2>Conditions</h2>
      {always.length + sometimes.length > 0 ? (
        <ul>{[always, sometimes]}</ul>
      ) : (
        <p class="note">The module names none.</p>
      )}
    </section>
  );
}

function Condition({
  name,
  holds,
  note,
  file,
}: {
  name: string;
  holds: boolean;
  note: string;
  file?: string;
}): JSX.Element {
  return (
    <li class={holds ? 'good' : 'bad'}>
      <b>{holds ? '✓' : '✕'}</b>
      <span>
        {name}
        <small>
          {note} {file && <a href={file}>recording</a>}
        </small>
      </span>
    </li>
  );
}
