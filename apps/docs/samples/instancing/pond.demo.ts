import { showScene } from '../rendering/demo-page.js';
import { pond } from './pond.js';

export default (host: HTMLElement) => showScene(host, pond);
