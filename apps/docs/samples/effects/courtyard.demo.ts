import { showScene } from '../rendering/demo-page.js';
import { courtyard } from './courtyard.js';

export default (host: HTMLElement) => showScene(host, courtyard);
