import { showScene } from '../rendering/demo-page.js';
import { campfire } from './campfire.js';

export default (host: HTMLElement) => showScene(host, campfire);
