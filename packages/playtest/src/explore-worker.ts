import { Console } from 'node:console';
import { Tinypool } from 'tinypool';
import type { WorkerSetup } from './explore/crew.js';
import { type Errand, Scout } from './explore/scout.js';
import * as reports from './explore/write-up.js';
import { importBundle } from './loading/import-bundle.js';
import { subjectOf } from './playtest.js';

// What a game logs must not end up inside --json output.
globalThis.console = new Console(process.stderr);

const { bundle, seed, hangSeconds }: WorkerSetup = Tinypool.workerData;
const subject = subjectOf(await importBundle(bundle), seed);
const ownScout = new Scout(subject, hangSeconds);

export const scout = (errand: Errand) => ownScout.run(errand);
export const writeUp = (finding: reports.Finding) => reports.writeUp(subject, hangSeconds, finding);
export const record = (trail: reports.TrailToRecord) => reports.recordTrail(subject, hangSeconds, trail);
