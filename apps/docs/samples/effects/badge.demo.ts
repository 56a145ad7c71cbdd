import { showScene } from '../rendering/demo-page.js';
import { badge } from './badge.js';

export default (host: HTMLElement) => showScene(host, badge, { transparent: true });
