import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { MOST_CELLS } from '../explore/archive.js';
import type { ExploreFailure } from '../explore/explore-result.js';
import { CellMap, count, GrowthChart } from './charts.js';
import type { Findings } from './findings.js';
import { inputLines } from './input-lines.js';
import { REPORT_STYLE } from './report-style.js';

const MOST_INPUT_LINES = 30;

/** One file with no script, which fetches nothing. */
export function renderReport(findings: Findings): string {
  return `<!doctype html>\n${render(<Page {...findings} />)}\n`;
}

function Page(findings: Findings): JSX.Element {
  const { subject, result } = findings;
  const { failures } = result;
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
            <span class={result.ok ? 'pill good' : 'pill bad'}>
              {result.ok ? 'Passed' : `${failures.length} ${failures.length === 1 ? 'failure' : 'failures'}`}
            </span>
          </header>
          <dl>
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {failures.map((failure, index) => (
            <FailureCard key={failure.file} failure={failure} number={index + 1} />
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
                {result.cells === MOST_CELLS && (
                  <p class="note">That is the limit, so later cells were ignored. Make cell coarser.</p>
                )}
              </section>
            </div>
          </div>
        </main>
      </body>
    </html>
  );
}

function FailureCard({ failure, number }: { failure: ExploreFailure; number: number }): JSX.Element {
  const { kind, message, stack, tick, changes, unshrunk, recording, file, test } = failure;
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
            {`It shows in step ${count(tick)}. Input changes: ${count(changes)}, down from ${count(unshrunk.changes)} over ${count(unshrunk.ticks)} steps.`}
          </p>
          <table>
            <tr>
              <th>From</th>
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
      : 'sometimes: not met';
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

function duration(seconds: number): string {
  if (seconds < 120) return `${Math.round(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
