// The benchmark for a real GPU: open the address in any browser, or copy the folder to another machine.
import { serveScenes } from './site.js';

const { url, folder } = await serveScenes('main');
console.log(`Open ${url}\nIts files are in ${folder}`);
