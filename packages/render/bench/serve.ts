// The benchmark for a real GPU: open the address in any browser, or copy the folder to another machine.
import { serveRace } from './site.js';

const { url, folder } = await serveRace();
console.log(`Open ${url}\nIts files are in ${folder}`);
