/** For Chromium. Compositing in software costs less than doing it on a software GPU. */
export const CHEAP_COMPOSITING = ['--disable-gpu-compositing'];

/**
 * Runs in a page. A frame in software WebGL takes hundreds of milliseconds, so a test draws only while
 * it sets `window.isDrawing`. All the rest of each frame still runs.
 */
export function spareTheGpu() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    'drawArrays',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'blitFramebuffer',
    'clear',
  ]) {
    const call = gl[name];
    gl[name] = function (...args) {
      if (window.isDrawing) call.apply(this, args);
    };
  }
}

/** Runs in a page. Compiling shaders in software can hold a frame up until a waiting key press expires. */
export function keepPresses() {
  performance.now = () => 0;
}

/** Runs in a page. While `window.isHurried`, each frame counts for three, so that a test waits less. */
export function hurry() {
  const request = requestAnimationFrame;
  let [real, shown] = [0, 0];
  window.isHurried = true;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      shown += (time - real) * (window.isHurried ? 3 : 1);
      real = time;
      callback(shown);
    });
}
