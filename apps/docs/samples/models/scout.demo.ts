import { withBase } from 'vitepress';
import { showScouts } from './scout.js';

export default function mount(host: HTMLElement): Promise<() => void> {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  return showScouts(canvas, withBase('/playground/scout.glb'));
}
