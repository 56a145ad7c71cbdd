// Runs the real page on a hand-cranked display, with the bot's thumbs on the controls.
import { bot } from '../src/bot/bot.js';
import { mount } from '../src/mount.js';
import type { OrbRun } from '../src/rules/index.js';

let nextFrame: FrameRequestCallback;
window.requestAnimationFrame = (callback) => {
  nextFrame = callback;
  return 0;
};

// The garbage is made on the page's side, and software WebGL would take hours over these frames.
const gl = WebGL2RenderingContext.prototype as unknown as Record<string, unknown>;
for (const name of Object.keys(gl)) {
  if (
    /^(draw|blit|clear|uniform|texSubImage|bufferSubData|invalidate)/.test(name) &&
    !/^drawing/.test(name)
  ) {
    gl[name] = () => {};
  }
}

const player = mount(document.body);
await player.ready;

const heapSize = () =>
  (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
let frame = 0;

/** The bytes that each of `count` frames allocates. One that a collection falls in is left out. */
export function bytesByFrame(count: number): number[] {
  const sizes: number[] = [];
  for (let i = 0; i < count; i++) {
    const controls = bot(player.world as OrbRun);
    player.actions.setStick('move', controls.axis('moveX'), controls.axis('moveY'));
    player.actions.setButton('jump', controls.down('jump'));
    const stamp = Math.round((++frame * 1000) / 60);
    const start = heapSize();
    const before = heapSize();
    nextFrame(stamp);
    sizes.push(heapSize() - before - (before - start));
  }
  return sizes.filter((bytes) => bytes >= 0);
}

/** The browser makes a new list at every poll, which no page can prevent. */
export function reuseGamepadList(): void {
  const pads = navigator.getGamepads();
  navigator.getGamepads = () => pads;
}
