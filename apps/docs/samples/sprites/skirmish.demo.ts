import { showScene } from '../rendering/demo-page.js';
import { skirmish } from './skirmish.js';

export default (host: HTMLElement) => showScene(host, skirmish);
