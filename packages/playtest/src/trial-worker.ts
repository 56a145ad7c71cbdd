import { parentPort } from 'node:worker_threads';
import { serveProjectFiles } from './loading/project-files.js';
import type { Trial } from './loading/trial-load.js';

const { url, imports, site } = await new Promise<Trial>((begin) => parentPort?.once('message', begin));
serveProjectFiles(site);
// The time that Drift's own packages take is not the module's.
await Promise.all(imports.map((library) => import(library)));
parentPort?.postMessage('began');
await import(url);
parentPort?.postMessage('ended');
