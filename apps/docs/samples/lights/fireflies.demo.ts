import { showScene } from '../rendering/demo-page.js';
import { fireflies } from './fireflies.js';

export default (host: HTMLElement) => showScene(host, fireflies);
