import { mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drift } from '@drift/play/vite';
import { describeBrowser, launchChromium, openPage, saveWatchedFile } from '@tools/browser';
import { createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const FILES = {
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="/main.ts"></script>',
  'tuning.ts': 'export const SPEED = 1;',
  'rules.ts': `import { restart } from '@drift/sim';
    import { SPEED } from './tuning';
    let level;
    export const load = async () => void (level = { start: 0 });
    class Purse { coins = 0 }
    class Walk {
      x = level.start;
      constructor(public purse = new Purse()) {}
      update({ input }) {
        if (input.pressed('go')) this.x += SPEED;
        if (input.pressed('again')) restart(Object.assign(this.purse, { coins: this.purse.coins + this.x }));
      }
    }
    export default { name: 'walk', version: '1', world: ({ carry }) => new Walk(carry), registry: { Walk, Purse } };`,
  'view.ts': `import { SPEED } from './tuning';
    export const view = (canvas) => ({ draw: ({ x }) => (canvas.dataset.shows = 'at ' + x + ' by ' + SPEED), dispose() {} });`,
  'keys.ts': "export const bindings = { go: { keys: ['KeyD'] }, again: { keys: ['KeyR'] } };",
  'main.ts': `import { play } from '@drift/play';
    import { bindings } from './keys';
    import game, { load } from './rules';
    import { view } from './view';
    window.player = play({ game, view, bindings, load });`,
};

describeBrowser('edits under the plugin', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(['--disable-gpu']);
  });
  afterAll(() => browser?.close());

  async function serve(base = '/') {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'drift-edits-')));
    await mkdir(join(root, 'node_modules/@drift'), { recursive: true });
    for (const name of ['play', 'sim']) {
      await symlink(
        join(import.meta.dirname, '../..', name),
        join(root, 'node_modules/@drift', name),
        'junction',
      );
    }
    for (const [name, text] of Object.entries(FILES)) await writeFile(join(root, name), text);
    const watch = { ignored: ['**/packages/**'] };
    const server = await createServer({
      root,
      base,
      logLevel: 'silent',
      plugins: [drift()],
      server: { port: 0, watch },
    });
    await server.listen();
    const { page, errors } = await openPage(browser, server.resolvedUrls.local[0]);
    onTestFinished(async () => {
      await Promise.all([page.close(), server.close()]);
      await rm(root, { recursive: true });
    });
    const shows = (text) => page.locator(`canvas[data-shows="${text}"]`).waitFor();
    await shows('at 0 by 1');
    await page.evaluate(() => (window.isFirstLoad = true));
    await page.keyboard.press('KeyD');
    await shows('at 1 by 1');
    return {
      page,
      errors,
      shows,
      isFirstLoad: () => page.evaluate(() => window.isFirstLoad === true),
      edit: async (name, from, to) =>
        saveWatchedFile(join(root, name), (await readFile(join(root, name), 'utf8')).replace(from, to)),
    };
  }

  test('the view alone plays on; shared, broken and mended files replay; the keys reload', async () => {
    const { page, shows, edit, isFirstLoad } = await serve('/games/walk/');
    await edit('view.ts', "'at '", "'on '");
    await shows('on 1 by 1');
    expect(await page.evaluate(() => player.state.status)).toBe('playing');

    await Promise.all([
      page.waitForResponse(/view\.ts/),
      edit('view.ts', 'export', "if (SPEED === 2) throw new Error('the view is not ready'); export"),
    ]);
    await edit('tuning.ts', '1', '2');
    await page.getByRole('alert').getByText('the view is not ready').first().waitFor();
    await edit('tuning.ts', '2', '3');
    await shows('on 3 by 3');
    await page.getByText('New code is running').waitFor();
    expect(await isFirstLoad()).toBe(true);

    await edit('keys.ts', 'KeyD', 'KeyE');
    await page.waitForFunction(
      () => !window.isFirstLoad && window.player?.actions.binding('go').keys[0] === 'KeyE',
    );
  });

  test('after an edit in a later round the game still saves', async () => {
    const { page, errors, shows, edit } = await serve();
    await page.keyboard.press('KeyR');
    await shows('at 0 by 1');
    await page.keyboard.press('KeyD');
    await shows('at 1 by 1');
    await edit('tuning.ts', '1', '5');
    await shows('at 5 by 5');
    await page.keyboard.press('KeyT');
    await page.locator('[data-status=playing]').waitFor();
    const seen = await page.evaluate(async () => {
      const state = () => [player.world.x, player.world.purse.coins];
      const saved = (await player.save()) && (await player.load('1')) && state();
      return { saved };
    });
    expect([seen, errors]).toEqual([{ saved: [5, 1] }, []]);
  });

  test('a crash is replayed on the mended rules', async () => {
    const { page, shows, edit } = await serve();
    await edit(
      'rules.ts',
      "if (input.pressed('again'))",
      "if (input.pressed('again')) throw new Error('oops'); if (false)",
    );
    await page.getByText('New code is running').waitFor();
    await page.keyboard.press('KeyT');
    await page.locator('[data-status=playing]').waitFor();
    await page.keyboard.press('KeyR');
    await page.getByText('The game crashed').waitFor();
    await edit('rules.ts', "throw new Error('oops')", 'this.x = 7');
    await page.getByText('New code is running').waitFor();
    await page.keyboard.press('End');
    await shows('at 7 by 1');
  });

  test('loaded while broken, it names the file, even if the report came before it could listen', async () => {
    const { page, shows, edit } = await serve();
    await edit('tuning.ts', '1;', ';');
    await page
      .getByText(/tuning\.ts/)
      .first()
      .waitFor();
    const reported = new Promise((resolve) =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => payload.includes('"type":"error"') && resolve()),
      ),
    );
    const connected = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await page.route(/tuning\.ts/, (route) => connected.then(() => route.continue()));
    await page.route(/virtual:drift-play/, (route) => reported.then(() => route.continue()));
    await page.reload();
    await page
      .getByRole('alert')
      .getByText(/tuning\.ts/)
      .waitFor();
    await edit('tuning.ts', ';', '4;');
    await shows('at 0 by 4');
  });
});
