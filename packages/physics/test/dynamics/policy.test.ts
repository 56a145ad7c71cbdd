import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { expect, test } from 'vitest';

describeBrowser('under a content security policy', () => {
  test('a page that forbids WebAssembly is told what to allow, and works once it does', async () => {
    const page = (sources) =>
      `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}"><script type="module" src="main.js"></script>`;
    const files = { 'strict.html': page("'self'"), 'allowed.html': page("'self' 'wasm-unsafe-eval'") };
    const site = await serveScript(new URL('./policy-page.ts', import.meta.url), { files });
    const browser = await launchChromium();
    try {
      const outcomeOf = async (file) =>
        (await openPage(browser, site.url + file)).page.locator('output').textContent();
      expect(await outcomeOf('strict.html')).toMatch(/add 'wasm-unsafe-eval' to its script-src/);
      expect(await outcomeOf('allowed.html')).toBe('stepped');
    } finally {
      await browser.close();
      await site.close();
    }
  });
});
