import { startLoop } from '@drift/loop';
import { createRenderer, type Renderer, type RendererOptions } from '@drift/render';

/** Makes its meshes and materials, and returns what draws a frame at a time in seconds. */
export type Scene = (renderer: Renderer) => (time: number) => void;

/** Runs a scene on a canvas that fills `host`. Returns what stops it. */
export function showScene(host: HTMLElement, scene: Scene, options?: RendererOptions): () => void {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  const renderer = createRenderer(canvas, { maxPixelRatio: 2, ...options });
  const draw = scene(renderer);
  let time = 0;
  const stop = startLoop({
    simulate() {},
    render(_, frameDt) {
      time += frameDt;
      draw(time);
    },
  });
  return () => {
    stop();
    renderer.dispose();
  };
}
