import { File } from 'node:buffer';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { loadModel } from '@drift/gltf';
import { describe, expect, onTestFinished, test } from 'vitest';
import { png, squareFile } from './support/gltf-file.js';

const IMAGE = png();

function texturedFile(uri) {
  const file = squareFile();
  const index = file.add('textures', { source: file.add('images', { uri }) });
  file.json.meshes[0].primitives[0].material = file.add('materials', { emissiveTexture: { index } });
  return file;
}

async function expectWhole(loading, image = IMAGE) {
  const model = await loading;
  expect(model.bounds().max).toEqual([1, 1, 0]);
  expect(Buffer.from(model.images[0].bytes)).toEqual(image);
}

async function folderOf(files) {
  const folder = await mkdtemp(join(tmpdir(), 'drift #gltf 100%-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return folder;
}

/** Each route is bytes, or a function that answers. */
async function serve(routes) {
  const server = createServer((request, response) => {
    const route = routes[request.url];
    if (typeof route === 'function') route(response);
    else if (route) response.end(route);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const embedded = texturedFile(`data:image/png;base64,${IMAGE.toString('base64')}`);

describe('sources', () => {
  const glb = embedded.toGlb();
  const text = embedded.toGltf().toString();
  test.each([
    ['a Buffer', glb],
    ['an ArrayBuffer', new Uint8Array(glb).buffer],
    ['an unaligned view', Uint8Array.of(0, ...glb, 0).subarray(1, -1)],
    ['a Blob', new Blob([glb])],
    ['a data URL', `data:model/gltf-binary;base64,${glb.toString('base64')}`],
    ['a .glb padded with zeros', embedded.toGlb(0)],
    ['a .glb with bytes after its end', Buffer.concat([glb, Buffer.from('\r\n')])],
    ['a .gltf with everything embedded', Buffer.from(text)],
    ['a .gltf with a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['a later minor version', Buffer.from(text.replace('"2.0"', '"2.1"'))],
  ])('%s loads', (_, source) => expectWhole(loadModel(source)));

  test("the model keeps none of the caller's bytes", async () => {
    const file = squareFile();
    file.add('materials', { emissiveTexture: { index: file.texture(IMAGE) } });
    const bytes = file.toGlb();
    const model = await loadModel(bytes);
    bytes.fill(0);
    await expectWhole(model);
  });

  test('a path, a relative path and a file URL load, with the files beside them', async () => {
    const file = texturedFile('../shared/a.png');
    const folder = await folderOf({
      'level/a.gltf': file.toGltf('a.bin'),
      'level/a.bin': file.binary,
      'shared/a.png': IMAGE,
    });
    const path = join(folder, 'level/a.gltf');
    for (const source of [path, relative('.', path), pathToFileURL(path), pathToFileURL(path).href]) {
      await expectWhole(loadModel(source));
    }
    await expectWhole(loadModel(file.toGltf('a.bin'), { baseUrl: join(folder, 'level/') }));
  });

  test.each([
    ['my%20maps/gr%C3%BCn.png', 'my maps/grün.png'],
    ['my maps/grün.png', 'my maps/grün.png'],
    ['maps\\wood.png', 'maps/wood.png'],
    ['maps%5Cwood.png', 'maps/wood.png'],
    ['maps%2Fwood.png', 'maps/wood.png'],
    ['./100%.png', '100%.png'],
    ['100%25%2B.png', '100%+.png'],
    ['Material #25.png', 'Material #25.png'],
    ['metadata%3A1.png', 'metadata:1.png'],
  ])('the URI %s means the file %s', async (uri, path) => {
    const glb = texturedFile(uri).toGlb();
    await expectWhole(loadModel(join(await folderOf({ 'a.glb': glb, [path]: IMAGE }), 'a.glb')));
    await expectWhole(loadModel(glb, { files: { [path]: IMAGE } }));
  });

  test('URIs are relative to where a redirect ends', async () => {
    const site = await serve({
      '/latest': (response) => response.writeHead(302, { location: '/v2/a.glb?key=1' }).end(),
      '/v2/a.glb?key=1': texturedFile('a b.png').toGlb(),
      '/v2/a%20b.png': IMAGE,
    });
    await expectWhole(loadModel(`${site}/latest`));
  });

  test('a model on disk reaches no host, no absolute path, and nothing above it but buffers and images', async () => {
    const { binary } = squareFile();
    const folder = await folderOf({ key: binary, 'a.bin': binary, 'level/data': binary });
    const load = (uri) => loadModel(squareFile().toGltf(uri), { baseUrl: join(folder, 'level/') });
    const absolute = pathToFileURL(join(folder, 'a.bin'));
    const site = await serve({ '/a.bin': binary });
    const refused = ['../key', '%2E%2E%2Fkey', '..\\key'];
    for (const uri of [...refused, absolute.href, absolute.pathname, `${site}/a.bin`]) {
      await expect(load(uri), uri).rejects.toThrow('outside its own folder');
    }
    for (const uri of ['data', '../a.bin']) expect((await load(uri)).bounds().max).toEqual([1, 1, 0]);
  });

  test('a model that a server labels as a web page loads', async () => {
    const site = await serve({
      '/get.php': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end(glb),
    });
    await expectWhole(loadModel(`${site}/get.php`));
  });

  test('an image that is listed twice is held once', async () => {
    const file = texturedFile('a.png');
    const index = file.add('textures', { source: file.add('images', { uri: 'a.png' }) });
    file.add('materials', { normalTexture: { index } });
    expect((await loadModel(file.toGlb(), { files: { 'a.png': IMAGE } })).images).toHaveLength(1);
  });

  test('a model from the network cannot read a local file', async () => {
    const secret = pathToFileURL(join(await folderOf({ 'a.png': IMAGE }), 'a.png')).href;
    const site = await serve({ '/a.glb': texturedFile(secret).toGlb() });
    await expect(loadModel(`${site}/a.glb`)).rejects.toThrow('a model from http: may not refer to file:');
  });
});

describe('given files', () => {
  const glb = texturedFile('Textures/Wood.png').toGlb();
  const other = png(4);

  test('match by name when they have lost their folders, in any case', () =>
    expectWhole(loadModel(new File([glb], 'a.glb'), { files: [new File([IMAGE], 'wood.PNG')] })));

  test('match by path when two share a name', async () => {
    const files = new Map([
      ['one/Textures/Wood.png', other],
      ['two/Textures/Wood.png', IMAGE],
      ['two/a.glb', glb],
    ]);
    await expectWhole(loadModel('two/a.glb', { files }));
    await expectWhole(loadModel(glb, { files }));
  });

  test('are not guessed between', () =>
    expect(loadModel(glb, { files: { 'a/Wood.png': IMAGE, 'b/Wood.png': other } })).rejects.toThrow(
      '"Textures/Wood.png": it could be "a/Wood.png" or "b/Wood.png"',
    ));

  test('are all that a dropped model can reach', async () => {
    let requests = 0;
    const site = await serve({ '/a.png': (response) => response.end(IMAGE, () => requests++) });
    const files = { 'a.glb': texturedFile(`${site}/a.png`).toGlb() };
    await expect(loadModel('a.glb', { files })).rejects.toThrow('not among the files');
    expect(requests).toBe(0);
  });
});

describe('a missing file is named', () => {
  test('on disk', async () => {
    const folder = await folderOf({ 'a.glb': texturedFile('maps/old%20wood.png').toGlb() });
    await expect(loadModel(join(folder, 'b.glb'))).rejects.toThrow(/b\.glb: ENOENT/);
    await expect(loadModel(join(folder, 'a.glb'))).rejects.toThrow(
      /a\.glb: cannot read "maps\/old wood\.png": ENOENT/,
    );
  });

  test('on a server, even one that answers with a page', async () => {
    const site = await serve({
      '/a.gltf': squareFile().toGltf('a.bin'),
      '/b.gltf': squareFile().toGltf('b.bin'),
      '/b.bin': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>'.repeat(999)),
    });
    await expect(loadModel(`${site}/a.gltf`)).rejects.toThrow('cannot read "a.bin": HTTP 404');
    await expect(loadModel(`${site}/b.gltf`)).rejects.toThrow(/"b\.bin".*is a web page/);
  });

  test('beside bytes', () =>
    expect(loadModel(squareFile().toGltf('a.bin'))).rejects.toThrow(
      'cannot read "a.bin": pass files or baseUrl',
    ));

  test.each([
    [undefined, 'undefined'],
    [7, '7'],
    ['', '""'],
  ])('and so is the source %s', (source, shown) =>
    expect(loadModel(source)).rejects.toThrow(`source must be a URL, a path or bytes, got ${shown}`),
  );
});

describe('progress and aborting', () => {
  test('progress rises to the sum of the files, even when they are compressed on the way', async () => {
    const file = texturedFile('a.png');
    file.view(new Uint8Array(300_000));
    const gltf = file.toGltf('a.bin');
    const zipped = gzipSync(file.binary);
    const site = await serve({
      '/a.gltf': gltf,
      '/a.png': IMAGE,
      '/a.bin': (response) =>
        response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': zipped.length }).end(zipped),
    });
    const reports = [];
    await loadModel(`${site}/a.gltf`, { onProgress: (progress) => reports.push(progress) });
    const total = gltf.length + IMAGE.length + file.binary.length;
    expect(reports.at(-1)).toEqual({ loaded: total, total });
    expect(reports.length).toBeGreaterThan(6);
    expect(
      reports.every(({ loaded, total }, i) => loaded <= total && loaded >= (reports[i - 1]?.loaded ?? 0)),
    ).toBe(true);
  });

  test('an abort in mid-file rejects with its reason and closes the connection', async () => {
    let closed;
    const site = await serve({
      '/a.glb': (response) => {
        closed = once(response, 'close');
        response.writeHead(200, { 'content-length': 1000 }).write('glTF');
      },
    });
    const controller = new AbortController();
    const reason = new Error('left the level');
    const reports = [];
    const onProgress = (progress) => {
      reports.push(progress);
      controller.abort(reason);
    };
    await expect(loadModel(`${site}/a.glb`, { signal: controller.signal, onProgress })).rejects.toBe(reason);
    await closed;
    expect(reports).toEqual([{ loaded: 4, total: 1000 }]);
  });

  test('a signal that has already fired stops a load from bytes', () =>
    expect(loadModel(embedded.toGlb(), { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    }));

  test('one failed file stops the others', async () => {
    let started;
    const stalled = new Promise((resolve) => (started = resolve));
    const site = await serve({
      '/a.gltf': texturedFile('a.png').toGltf('a.bin'),
      '/a.bin': (response) => started({ closed: once(response, 'close') }),
      '/a.png': (response) => stalled.then(() => response.writeHead(500).end()),
    });
    await expect(loadModel(`${site}/a.gltf`)).rejects.toThrow('HTTP 500');
    await (await stalled).closed;
  });
});
