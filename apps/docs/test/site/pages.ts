import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const DOCS = join(import.meta.dirname, '../..');
export const PHONE = { width: 375, height: 667 };
export const DESKTOP = { width: 1280, height: 720 };

export const MANUAL = [
  'index.html',
  ...readdirSync(join(DOCS, 'guide')).map((file) => `guide/${file.replace(/md$/, 'html')}`),
];

/** Runs in a page. GL still checks every call, but software need not shade pixels that no test looks at. */
export function discardPixels() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    const context = getContext.call(this, kind, ...options);
    if (kind === 'webgl2') context.enable(context.RASTERIZER_DISCARD);
    return context;
  };
}

/** Runs in a page. VitePress would otherwise fetch every page that is linked from this one. */
export function skipPrefetch() {
  Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
}

export function waitFrames(page, count) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Opens a page of the site, and waits until its demos have started. */
export async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(
    () => document.querySelector('#app').__vue_app__ && !document.querySelector('.demo[data-state=loading]'),
  );
}
