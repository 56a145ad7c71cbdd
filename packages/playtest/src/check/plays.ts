import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Recording, recordedInputs, type Seats, startSession } from '@drift/replay';
import { Session } from '@drift/sim';
import { seatBots } from '../bot.js';
import { openRecording, otherGameError, type RecordingSource } from '../loading/open-recording.js';
import { MisuseError } from '../misuse-error.js';
import type { Subject } from '../playtest.js';

/** Steps that follow from one another, with no load between them. */
export interface Play {
  /** The tick of its first step. */
  readonly start: number;
  readonly inputs: readonly Seats[];
  /** Where it comes from, unless bots made it. */
  readonly source?: NamedRecording;
  newSession(): Session;
}

export interface NamedRecording {
  /** Its path, or its place in the options. */
  readonly name: string;
  readonly recording: Recording;
}

export function botPlay(subject: Subject, seed: number, ticks: number): Play {
  const bots = seatBots(subject, seed);
  const inputs = Array.from({ length: ticks }, () => [...bots()]);
  return { start: 0, inputs, newSession: () => new Session(subject) };
}

/** One play from the recording's start, and one from each save that it loaded on the way. */
export function* recordedPlays(subject: Subject, source: NamedRecording): Generator<Play> {
  const { recording, name } = source;
  if (recording.game.name !== subject.name)
    throw new MisuseError(`${name}: ${otherGameError(recording, subject.name).message}`);
  const seats = recordedInputs(recording)[Symbol.iterator]();
  const { jumps = [], ticks } = recording;
  const origins = [recording, ...jumps.map(([, start, save]) => ({ ...recording, start, save }))];
  for (const [index, origin] of origins.entries()) {
    const { start = 0 } = origin;
    const inputs = Array.from(
      { length: (jumps[index]?.[0] ?? ticks) - start },
      (): Seats => seats.next().value,
    );
    yield { start, inputs, source, newSession: () => startSession(subject, origin) };
  }
}

/** A folder stands for every recording in it, at any depth. */
export async function openRecordings(sources: readonly RecordingSource[]): Promise<NamedRecording[]> {
  const opened: NamedRecording[] = [];
  for (const [index, source] of sources.entries()) {
    const path = source instanceof URL || /^file:/.test(`${source}`) ? fileURLToPath(`${source}`) : source;
    if (typeof path !== 'string')
      opened.push({ name: `recordings[${index}]`, recording: await openRecording(path) });
    else for (const name of await filesAt(path)) opened.push({ name, recording: await openRecording(name) });
  }
  return opened;
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = (await readdir(path, { recursive: true })).filter((name) => name.endsWith('.drift.json'));
  if (names.length === 0) throw new MisuseError(`There is no .drift.json file in ${path}`);
  return names.sort().map((name) => join(path, name));
}
