import { showScene } from '../rendering/demo-page.js';
import { torches } from './torches.js';

export default (host: HTMLElement) => showScene(host, torches);
