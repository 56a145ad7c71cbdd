// `npm run new` and `npm run add`, and all that the project they make promises, as its owner would try it.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeBrowser, launchChromium, openPage, saveWatchedFile, serveFolder } from '@tools/browser';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readManifest } from '../src/packages.js';
import { makeScratch } from './scratch.js';

let scratch;
let repository;
let game;
let run;

beforeAll(async () => {
  scratch = await makeScratch();
  repository = await scratch.checkout();
  await repository.script('new', "../Zoë's Game");
  game = join(repository.cwd, "../Zoë's Game");
  run = repository.run({ cwd: game });
}, 600_000);
afterAll(() => scratch?.close());

const read = (...path) => readFileSync(join(...path), 'utf8');

describe('npm run new', () => {
  test('names the game after its folder, and takes Drift from vendor/ alone', () => {
    expect(readManifest(game).name).toBe('zoe-s-game');
    expect(read(game, 'src/rules.ts')).toContain("name: 'zoe-s-game'");
    const installed = Object.entries(JSON.parse(read(game, 'package-lock.json')).packages).filter(([path]) =>
      /@drift\/[^/]+$/.test(path),
    );
    expect(installed.map(([, { resolved }]) => resolved).sort()).toEqual(
      readdirSync(join(game, 'vendor')).map((file) => `file:vendor/${file}`),
    );
  });

  test('its game is under 200 lines', () => {
    const code = ['main', 'rules', 'view', 'hud'].map((name) => read(game, `src/${name}.ts`)).join('');
    expect(code.trimEnd().split('\n').length).toBeLessThan(200);
  });

  test('every step of its workflow passes', async () => {
    const steps = [...read(game, '.github/workflows/ci.yml').matchAll(/- run: npm (.*)/g)].map(
      ([, words]) => words,
    );
    expect(steps).toEqual(['ci', 'run typecheck', 'test', 'run playtest', 'run build']);
    for (const words of steps) await run`npm ${words.split(' ')} --prefer-offline`;
    const zipped = unzipSync(readFileSync(join(game, 'zoe-s-game.zip')));
    expect(Buffer.from(zipped['index.html']).toString()).toBe(read(game, 'dist/index.html'));
    for (const file of readdirSync(join(game, 'dist/assets')))
      expect(zipped).toHaveProperty([`assets/${file}`]);
  }, 600_000);

  test.each([
    [["../Zoë's Game"], 'is not empty'],
    [['my-game'], /inside Drift's own repository.* such as ..\/my-game/],
    [[], 'Usage: npm run new'],
  ])('refuses %j', async (words, message) => {
    await expect(repository.script('new', ...words)).rejects.toThrow(message);
  });
});

describeBrowser('the new game', () => {
  let browser;
  let server;
  let url;
  beforeAll(async () => {
    const port = await getPort({ host: '127.0.0.1' });
    url = `http://127.0.0.1:${port}/`;
    server = execa(
      process.execPath,
      ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', `${port}`],
      {
        cwd: game,
        env: { VITEST: undefined, NODE_ENV: undefined },
        reject: false,
      },
    );
    await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    server?.kill();
    await server;
  });

  /** Software WebGL takes too long over a frame, and these tests look at no pixels. */
  function drawNothing() {
    for (const name of [
      'drawArrays',
      'drawArraysInstanced',
      'drawElementsInstanced',
      'blitFramebuffer',
      'clear',
    ]) {
      WebGL2RenderingContext.prototype[name] = () => {};
    }
  }

  async function open(address) {
    const { page, errors } = await openPage(browser, 'about:blank', { deviceScaleFactor: 0.25 });
    onTestFinished(() => page.close());
    await page.addInitScript(drawNothing);
    await page.goto(address);
    const score = page.locator('.score');
    return {
      page,
      errors,
      score,
      press: (name) => page.getByRole('button', { name }).first().click(),
      is: (status) => page.locator(`[data-status=${status}]`).waitFor(),
      async knockOff() {
        await page.keyboard.down('KeyW');
        await score.getByText(/ [0-8] left/).waitFor();
        await page.keyboard.up('KeyW');
      },
    };
  }

  /** A page that opens before the server has seen an edit gets the old rules, and then the edit. */
  const untilServed = (text) =>
    expect.poll(async () => (await fetch(`${url}src/rules.ts`)).text(), { timeout: 60_000 }).toContain(text);

  async function edit(from, to) {
    const rules = join(game, 'src/rules.ts');
    const before = read(rules);
    expect(before).toContain(from);
    await saveWatchedFile(rules, before.replace(from, to));
    const undo = () => read(rules) === before || saveWatchedFile(rules, before);
    onTestFinished(undo);
    return undo;
  }

  test('built, it plays from any path, and continues after a reload', async () => {
    const site = await serveFolder(join(game, 'dist'), '/portal/games/7/');
    onTestFinished(() => site.close());
    const { page, errors, score, press, is, knockOff } = await open(site.url);
    await is('ready');
    await knockOff();
    await page.keyboard.press('KeyP');
    await is('paused');
    const cratesLeft = async () => Number(/(\d) left/.exec(await score.textContent())[1]);
    const before = await cratesLeft();
    await press('Saved games');
    await page
      .getByText(/Autosave/i)
      .first()
      .waitFor();
    await page.reload();
    await press('Continue');
    await is('playing');
    // The next frame shows it. No key is held, so a new game would stay at nine.
    await expect.poll(cratesLeft, { timeout: 30_000 }).toBeLessThanOrEqual(before);
    expect(errors).toEqual([]);
  });

  test('an edit of the rules is replayed, with no reload', async () => {
    const { page, errors, score, is, knockOff } = await open(url);
    await is('ready');
    await knockOff();
    await page.evaluate(() => (window.isFirstLoad = true));
    await edit('level + 2, 9', 'level + 5, 9');
    await page.getByText('New code is running').waitFor();
    await expect.poll(() => score.textContent(), { timeout: 30_000 }).toMatch(/ 1\d left/);
    expect([await page.evaluate(() => window.isFirstLoad), errors]).toEqual([true, []]);
  });

  test('a crash offers its replay, which drift replay then reproduces', async () => {
    await edit("emit('dash');", "throw new Error('a broken dash');");
    await untilServed('a broken dash');
    const { page, press, is } = await open(url);
    await is('ready');
    await page.keyboard.down('Space');
    await page.getByText('a broken dash').first().waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save replay')]);
    await download.saveAs(join(game, 'crash.drift.json'));
    const { exitCode, stdout } = await run({
      reject: false,
    })`npx --no drift replay src/playtest.ts crash.drift.json`;
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/a broken dash[\s\S]*rules.ts:\d+/)]);
  });

  test('loaded while the rules are broken, it shows the error, and recovers', async () => {
    const mend = await edit('const PUSH = 22;', 'const PUSH = ;');
    await expect.poll(async () => (await fetch(`${url}src/rules.ts`)).status, { timeout: 60_000 }).toBe(500);
    const { page, is } = await open(url);
    await page
      .getByText(/rules\.ts/)
      .first()
      .waitFor();
    await mend();
    await is('ready');
  });

  test('two players meet, and one leaves and joins again', async () => {
    await untilServed('PUSH = 22');
    const host = await open(url);
    await host.press('Invite a friend');
    const link = await host.page.getByRole('textbox', { name: 'Link' }).inputValue();
    const friend = await open(link);
    for (const { press } of [host, friend]) await press(/ready/i);
    for (const { is } of [host, friend]) await is('playing');
    await host.knockOff();
    await friend.score.getByText(/ [0-8] left/).waitFor();

    await friend.page.keyboard.press('Escape');
    await friend.press('Leave match');
    await host.page.getByText(/Player 2 .*left/).waitFor();
    await friend.page.goto(link);
    await friend.press(/ready/i);
    await friend.is('playing');
    await friend.score.getByText(/ [0-8] left/).waitFor();
    expect([...host.errors, ...friend.errors]).toEqual([]);
  });
});

describe.each(['npm', 'pnpm'])('npm run add, in a project of %s', (manager) => {
  let app;
  const vendored = () => readdirSync(join(app.cwd, 'vendor')).map((file) => file.split('-')[1]);
  beforeAll(() => {
    app = scratch.project(`added-${manager}`);
    writeFileSync(
      join(app.cwd, 'package.json'),
      '\uFEFF{\r\n\t"private": true,\r\n\t"type": "module"\r\n}\r\n',
    );
    if (manager === 'pnpm') writeFileSync(join(app.cwd, 'pnpm-lock.yaml'), "lockfileVersion: '9.0'\n");
    mkdirSync(join(app.cwd, 'vendor'));
    writeFileSync(join(app.cwd, 'vendor/other-mine-1.0.0.tgz'), '');
  });

  test('adds packages with their siblings; again, it upgrades them though no version has changed', async () => {
    await repository.script('add', app.cwd, 'sim');
    expect(vendored()).toEqual(['input', 'sim', 'mine']);

    appendFileSync(
      join(repository.cwd, 'packages/input/dist/index.js'),
      `export const ${manager} = 'new';\n`,
    );
    await repository.script('add', app.cwd, '@drift/loop');
    expect(vendored()).toEqual(['input', 'loop', 'sim', 'mine']);
    const code = `import '@drift/sim'; import { ${manager} } from '@drift/input'; console.log(${manager})`;
    expect((await app.run`node --input-type=module --eval ${code}`).stdout).toBe('new');
    expect(existsSync(join(app.cwd, 'package-lock.json'))).toBe(manager === 'npm');
  });

  test('changes nothing if a name is wrong or the install fails', async () => {
    await app.run`npm pkg set dependencies.lost=file:lost.tgz`;
    const before = [read(app.cwd, 'package.json'), vendored()];
    await expect(repository.script('add', app.cwd, 'physic')).rejects.toThrow('There is no package "physic"');
    await expect(repository.script('add', app.cwd, 'math')).rejects.toThrow('were not installed');
    expect([read(app.cwd, 'package.json'), vendored()]).toEqual(before);
  });
});
