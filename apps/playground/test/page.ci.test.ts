import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { describeBrowser, launchChromium, openPage, readPicture, serveFolder } from '@tools/browser';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { boxCharacter, boxLevel } from './files.js';

describeBrowser('the built playground, under a sub-path', () => {
  let folder;
  let site;
  let browser;
  let page;
  let errors;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'drift-playground-'));
    await build({
      root: join(import.meta.dirname, '..'),
      logLevel: 'warn',
      build: { outDir: join(folder, 'site'), emptyOutDir: true },
    });
    site = await serveFolder(join(folder, 'site'), '/manual/playground/');
    browser = await launchChromium();
    ({ page, errors } = await openPage(browser, site.url, { viewport: { width: 240, height: 180 } }));
  });
  afterEach(() => expect(errors).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await site?.close();
    await rm(folder, { recursive: true });
  });

  /** Writes the files, and drags them (or the folders that hold them) from the disk on to the page. */
  async function drop(files) {
    const root = await mkdtemp(join(folder, 'drop-'));
    for (const [path, bytes] of Object.entries(files)) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), bytes);
    }
    const tops = new Set(Object.keys(files).map((path) => join(root, path.split('/')[0])));
    const devtools = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', {
        type,
        x: 200,
        y: 150,
        data: { items: [], files: [...tops], dragOperationsMask: 1 },
      });
    }
  }

  const textOf = (id) => page.locator(`#${id}`).textContent();
  const shows = (id, text) =>
    page.waitForFunction(([id, text]) => document.getElementById(id).textContent.includes(text), [id, text]);
  const pixel = async (x, y) => readPicture(await page.screenshot()).at(x, y);
  const gaits = () =>
    page.locator('#clips select').evaluateAll((selects) => selects.map((select) => select.value));

  async function splitGltf(name, spawn) {
    const { document } = boxLevel([
      ['Floor', [0, 2, 0], [9, 1, 9]],
      ['Spawn', spawn],
    ]);
    const { json, resources } = await new NodeIO().writeJSON(document, { basename: name });
    return { gltf: JSON.stringify(json), bin: Object.values(resources)[0] };
  }

  test('opens on its own level and character', async () => {
    await shows('position', '0.0, 0.0, 6.0');
    expect([await textOf('level-name'), await textOf('character-name')]).toEqual([
      'courtyard.glb',
      'scout.glb',
    ]);
    expect(await gaits()).toEqual(['Idle', 'Run', 'Jump']);
  });

  test('its panel gives way to the menu', async () => {
    await page.getByRole('button', { name: 'Pause' }).dispatchEvent('click');
    const resume = page.getByRole('button', { name: 'Resume' });
    await resume.waitFor();
    expect(await page.locator('#panel').isVisible()).toBe(false);
    await resume.dispatchEvent('click');
    await page.locator('#panel').waitFor();
  });

  test('a dropped level is drawn, and can be walked until a wall', async () => {
    const boxes = [
      ['Floor', [0, 4, 0], [9, 1, 9]],
      ['Wall', [0, 7, -1.15], [9, 2, 0.1]],
      ['Spawn', [1, 5, 0]],
    ];
    await drop({ '<b>cave & co.glb': await boxLevel(boxes, [0, 0, 1]).write() });
    await shows('position', '1.0, 5.0, 0.0');
    await page.keyboard.down('KeyW');
    await shows('position', '1.0, 5.0, -0.7');
    await page.keyboard.up('KeyW');
    expect([await textOf('level-name'), await textOf('level-facts')]).toEqual([
      '<b>cave & co.glb',
      '24 solid triangles',
    ]);
    const [red, , blue] = await pixel(30, 160);
    expect(blue).toBeGreaterThan(red + 100);
  });

  test('a dropped character becomes the player, with its clips', async () => {
    await drop({
      'hero.glb': await boxCharacter({
        Wave: [0, 1, 0],
        idle: [0, 0, 0],
        Sprint: [0, 0, 9],
        Jump: [0, 0, 0],
      }).write(),
    });
    await shows('character-name', 'hero.glb');
    expect([await gaits(), await textOf('level-name')]).toEqual([
      ['idle', 'Sprint', 'Jump'],
      '<b>cave & co.glb',
    ]);
    await expect
      .poll(async () => (([red, green]) => red - green)(await pixel(120, 105)), { timeout: 30_000 })
      .toBeGreaterThan(100);
  });

  test('a damaged file, or one that is no model, is named and changes nothing', async () => {
    await drop({ 'broken.glb': (await boxLevel([['Floor', [0, 0, 0], [1, 1, 1]]]).write()).subarray(0, 99) });
    await shows('status', 'broken.glb: the file is cut short');
    await drop({ 'level.blend': 'BLENDER' });
    await shows('status', 'No .glb or .gltf in level.blend');
    expect([await textOf('level-name'), await textOf('position')]).toEqual([
      '<b>cave & co.glb',
      '1.0, 5.0, -0.7',
    ]);
  });

  test('a .gltf names the file that it lacks, which can be dropped next', async () => {
    const { gltf, bin } = await splitGltf('my keep', [2, 3, 2]);
    await drop({ 'keep.gltf': gltf });
    await shows('status', 'cannot read "my keep.bin"');
    await drop({ 'my keep.bin': bin });
    await shows('position', '2.0, 3.0, 2.0');
    expect([await textOf('level-name'), await textOf('status')]).toEqual(['keep.gltf', '']);
  });

  test('a folder can be dropped, with what macOS leaves in it', async () => {
    const { gltf, bin } = await splitGltf('data/tower', [4, 3, 4]);
    await drop({ 'pack/tower.gltf': gltf, 'pack/._tower.gltf': 'junk', 'pack/data/tower.bin': bin });
    await shows('position', '4.0, 3.0, 4.0');
    expect(await textOf('level-name')).toBe('tower.gltf');
  });

  test('the picker makes any model the character', async () => {
    const buffer = Buffer.from(await boxLevel([['Crate', [0, 0, 0], [1, 1, 1]]]).write());
    await page.setInputFiles('#character-files', {
      name: 'crate.glb',
      mimeType: 'model/gltf-binary',
      buffer,
    });
    await shows('character-name', 'crate.glb');
    expect([await gaits(), await textOf('level-name')]).toEqual([['None', 'None', 'None'], 'tower.gltf']);
  });

  test('an image that no model refers to reloads nothing, and its message can be dismissed', async () => {
    await page.keyboard.down('KeyW');
    await page.waitForFunction(() => !document.getElementById('position').textContent.endsWith('4.0'));
    await page.keyboard.up('KeyW');
    await drop({ 'holiday.png': 'not for this model' });
    await shows('status', 'No .glb or .gltf in holiday.png');
    await page.getByRole('button', { name: 'Dismiss' }).click();
    expect(await page.locator('#message').isHidden()).toBe(true);
    expect(await textOf('position')).not.toBe('4.0, 3.0, 4.0');
  });

  test('every missing side file is named at once, and no raw bytes are shown', async () => {
    const json = JSON.parse((await splitGltf('hall', [0, 3, 0])).gltf);
    json.images = Array.from({ length: 15 }, (_, index) => ({ uri: `art/wall%20${index}.png` }));
    await drop({ 'hall.gltf': JSON.stringify(json) });
    await shows('status', 'Drop those 16 files here too');
    expect((await textOf('status')).match(/"hall\.bin"|"wall \d+\.png"/g)).toHaveLength(16);

    await drop({ 'noise.glb': Uint8Array.of(1, 2, 200, 3, 255, 4, 5, 6) });
    await shows('status', 'noise.glb: it');
    expect(await textOf('status')).toBe('noise.glb: it is neither a .glb nor a .gltf');
  });

  test('a model with no meshes, and a second character, are named and left out', async () => {
    const buffer = Buffer.from(await boxLevel([['Marker', [0, 0, 0]]]).write());
    await page.setInputFiles('#character-files', { name: 'rig.glb', mimeType: 'model/gltf-binary', buffer });
    await shows('status', 'There is no mesh in rig.glb');
    expect(await textOf('character-name')).toBe('crate.glb');

    const hero = await boxCharacter({ Idle: [0, 0, 0], Run: [0, 0, 1] }).write();
    await drop({ 'ann.glb': hero, 'bob.glb': hero });
    await shows('status', 'bob.glb stayed out');
    expect(await textOf('character-name')).toBe('ann.glb');
  });

  test('a character that is opened while a level is loading does not cancel it', async () => {
    const level = await boxLevel([['Floor', [0, 0, 0], [9, 1, 9]]]).write();
    const hero = await boxCharacter({ Idle: [0, 0, 0] }).write();
    await page.evaluate(
      (models) => {
        for (const [role, bytes] of Object.entries(models)) {
          const picked = new DataTransfer();
          picked.items.add(new File([Uint8Array.from(bytes)], `next-${role}.glb`));
          Object.assign(document.getElementById(`${role}-files`), { files: picked.files }).dispatchEvent(
            new Event('change'),
          );
        }
      },
      { level: [...level], character: [...hero] },
    );
    await shows('character-name', 'next-character.glb');
    expect(await textOf('level-name')).toBe('next-level.glb');
  });
});
