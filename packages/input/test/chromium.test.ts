import { describeBrowser, launchChromium, openPage, serveScript } from '@tools/browser';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

const HTML = `<canvas style="display:block;width:400px;height:200px;margin:20px 40px"></canvas>
<input id="text"><textarea id="area"></textarea><p contenteditable id="rich"><b>rich</b></p><span id="shadow"></span>
<input id="slider" type="range"><button id="button" onclick="this.value++">Go</button>
<div style="height:2000px"></div>`;

describeBrowser('input in Chromium', () => {
  let browser, site, page, errors, devtools;
  const start = (options) => page.evaluate(async (given) => (await exported).start(given), options);
  const sample = () => page.evaluate(() => actions.sample().toJSON());
  const prevented = () => page.evaluate(() => lastKey.defaultPrevented);
  const look = () => page.evaluate(() => look.update(0) ?? [look.yaw, look.pitch]);

  beforeAll(async () => {
    site = await serveScript(new URL('fixtures/page.ts', import.meta.url), { html: HTML });
    browser = await launchChromium();
    ({ page, errors } = await openPage(browser, site.url, { viewport: { width: 640, height: 480 } }));
    devtools = await page.context().newCDPSession(page);
  });
  afterEach(() => expect(errors).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test('a real tap is one step down, repeats add nothing, and the page does not scroll', async () => {
    await start();
    await page.keyboard.down('Space');
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    expect([await sample(), await sample(), await sample()]).toEqual([{ keys: ['jump'] }, {}, {}]);
    expect(await prevented()).toBe(true);
  });

  test.each(['#text', '#area', '#rich', '#inner'])('Space typed in %s is text', async (field) => {
    await start();
    await page.focus(field);
    await page.keyboard.type('w r');
    expect(await sample()).toEqual({});
    expect(await page.locator(field).evaluate((it) => it.value ?? it.textContent)).toMatch(/w\sr/);
  });

  test('a key held while focus moves to a field that stops events is still released', async () => {
    await start();
    await page.keyboard.down('KeyW');
    expect(await sample()).toEqual({ axes: { moveY: -1 } });
    await page.focus('#text');
    await page.evaluate(() => text.addEventListener('keyup', (event) => event.stopPropagation()));
    await page.keyboard.up('KeyW');
    expect(await sample()).toEqual({});
  });

  test('a focused slider keeps its arrows, and leaves the other keys to the game', async () => {
    await start();
    await page.focus('#slider');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('KeyR');
    expect([await sample(), await page.inputValue('#slider')]).toEqual([{ keys: ['reload'] }, '49']);
  });

  test('Space presses a button that was tabbed to, and jumps after one was clicked', async () => {
    await start();
    await page.focus('#slider');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect([await sample(), await page.getAttribute('#button', 'value')]).toEqual([{}, '1']);
    await page.click('#button');
    await page.keyboard.press('Space');
    expect([await sample(), await page.getAttribute('#button', 'value')]).toEqual([{ keys: ['jump'] }, '2']);
  });

  test('Ctrl+R is left to the browser', async () => {
    await start();
    await page.keyboard.press('Control+KeyR');
    expect([await sample(), await prevented()]).toEqual([{}, false]);
  });

  test('an embedded game takes keys only once it has been clicked', async () => {
    await start({ embedded: true });
    await page.keyboard.press('KeyR');
    expect([await sample(), await prevented()]).toEqual([{}, false]);
    await page.click('canvas');
    await page.keyboard.press('KeyR');
    expect((await sample()).keys).toEqual(['fire', 'reload']);
  });

  test('the mouse is placed on the canvas, holds two buttons, and is released outside', async () => {
    await start();
    await page.mouse.move(140, 170);
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    expect(await sample()).toEqual({
      keys: ['aim', 'fire'],
      pointer: { x: 0.25, y: 0.75 },
      pointerDown: true,
    });
    await page.mouse.up();
    await page.mouse.move(600, 120);
    expect(await sample()).toEqual({ keys: ['aim'], pointer: { x: 1, y: 0.5 } });
    await page.mouse.up({ button: 'right' });
    expect(await sample()).toEqual({});
  });

  test('the pointer is placed on the picture inside a border, at any CSS scale', async () => {
    const restyle = (style) =>
      page.evaluate((it) => Object.assign(document.querySelector('canvas').style, it), style);
    await start();
    await restyle({ border: 'solid', borderWidth: '40px 0 10px 80px', scale: '0.5', transformOrigin: '0 0' });
    await page.mouse.move(40 + (80 + 100) / 2, 20 + (40 + 150) / 2);
    const { pointer } = await sample();
    await restyle({ border: '', scale: '' });
    expect(pointer).toEqual({ x: 0.25, y: 0.75 });
  });

  test('while a pointer lock is refused a drag looks around, and a later click locks', async () => {
    await start({ pointerLock: true });
    await page.evaluate(() => {
      const refusal = new DOMException('The user has exited the lock', 'SecurityError');
      document.querySelector('canvas').requestPointerLock = () => Promise.reject(refusal);
    });
    await page.mouse.move(200, 100);
    await page.mouse.down();
    await page.mouse.move(260, 140);
    await page.mouse.up();
    await page.mouse.move(100, 100);
    expect(await look()).toEqual([-0.3, -0.2]);

    await page.evaluate(() => delete document.querySelector('canvas').requestPointerLock);
    await page.mouse.click(260, 140);
    await page.waitForFunction(() => source.pointerLocked);
    const [yaw] = await look();
    await page.evaluate(() => {
      const move = new PointerEvent('pointermove', { movementX: 100, pointerType: 'mouse', bubbles: true });
      document.querySelector('canvas').dispatchEvent(move);
      look.update(0);
      window.turned = look.yaw;
    });
    expect(await page.evaluate(() => turned)).toBeLessThan(yaw - 0.2);
    await start();
    await page.waitForFunction(() => document.pointerLockElement === null);
  });

  test('one finger steers and one jumps; cancelling the first leaves the jump held', async () => {
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
    await start();
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const button = await page.getByText('<b>Jump</b>').boundingBox();
    const onJump = { id: 2, x: button.x + 40, y: button.y + 40 };
    await page.evaluate(() => addEventListener('pointerdown', (e) => (window.thumb ??= e.pointerId), true));

    await touch('touchStart', { id: 1, x: 100, y: 400 });
    await touch('touchStart', { id: 1, x: 100, y: 400 }, onJump);
    await touch('touchMove', { id: 1, x: 190, y: 280 }, onJump);
    await expect
      .poll(sample, { timeout: 30_000 })
      .toEqual({ keys: ['jump'], axes: { moveX: 0.6, moveY: -0.8 } });

    // The protocol can cancel only every finger at once.
    await page.evaluate(() => dispatchEvent(new PointerEvent('pointercancel', { pointerId: thumb })));
    expect(await sample()).toEqual({ keys: ['jump'] });
    await touch('touchCancel');
    await expect.poll(sample, { timeout: 30_000 }).toEqual({});
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('dispose leaves no listener, element or attribute behind', async () => {
    const footprint = async () => {
      const counts = [];
      for (const expression of ['window', 'document', 'document.querySelector("canvas")']) {
        const { result } = await devtools.send('Runtime.evaluate', { expression });
        const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
        counts.push(found.listeners.length);
      }
      return [counts, await page.evaluate(() => document.body.innerHTML)];
    };
    const stop = () => page.evaluate(async () => (await exported).stop());
    await stop();
    const before = await footprint();
    await start({ embedded: true });
    expect(await footprint()).not.toEqual(before);
    await stop();
    expect(await footprint()).toEqual(before);
    expect(before[0].slice(1)).toEqual([0, 0]);
  });
});
