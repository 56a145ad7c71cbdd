import { showGallery } from './gallery.js';

export default function mount(host: HTMLElement): () => void {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  return showGallery(canvas);
}
