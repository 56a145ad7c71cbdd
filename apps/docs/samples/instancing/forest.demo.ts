import { showScene } from '../rendering/demo-page.js';
import { forest } from './forest.js';

export default (host: HTMLElement) => showScene(host, forest);
