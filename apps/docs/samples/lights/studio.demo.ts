import { showScene } from '../rendering/demo-page.js';
import { studio } from './studio.js';

export default (host: HTMLElement) => showScene(host, studio);
