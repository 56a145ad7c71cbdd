import { setTimeout as sleep } from 'node:timers/promises';
import { createRoomId } from '@drift/net';
import { listenRelay } from '@drift/relay';
import { Playback, parseRecording, verifyRecording } from '@drift/replay';
import { launchChromium, launchFirefox, openPage, serveScript } from '@tools/browser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startNginx } from '../../relay/test/nginx.js';
import { health, spawnRelay } from '../../relay/test/sockets.js';
import { crateYard } from './crate-yard.js';

const call = (page, name, argument) =>
  page.evaluate(async ([name, argument]) => (await exported)[name](argument), [name, argument]);
const until = (page, isMet) =>
  vi.waitUntil(async () => isMet(await call(page, 'state')), { timeout: 60_000, interval: 200 });

function hashAt(recording, tick) {
  const playback = new Playback(crateYard, recording);
  while (playback.session.tick < tick) playback.advance();
  return playback.session.hash();
}

test('Chromium and Firefox push one crate and agree; a third page joins late; one is frozen for 10 s', async () => {
  const parts = await Promise.all([
    listenRelay({ port: 0 }),
    serveScript(new URL('yard-page.ts', import.meta.url)),
    launchChromium(),
    launchFirefox(),
  ]);
  onTestFinished(() => Promise.all(parts.map((part) => part.close())));
  const [relay, site, chromium, firefox] = parts;
  const place = { url: relay.url, room: createRoomId() };

  const host = await openPage(chromium, site.url);
  const late = await openPage(chromium, site.url);
  const fox = await firefox.newPage();
  await fox.goto(site.url);
  await call(host.page, 'join', { ...place, create: true });
  await call(fox, 'join', place);
  await until(fox, ({ pushers, confirmedTick }) => pushers.length === 2 && confirmedTick > 180);

  expect(await call(late.page, 'join', place)).toBeGreaterThan(180);
  expect(await call(late.page, 'state')).toMatchObject({ seat: 2, progress: expect.arrayContaining([1]) });

  // Paused in the debugger, the page runs no frame, timer or message handler.
  const debug = await host.page.context().newCDPSession(host.page);
  await debug.send('Debugger.enable');
  const paused = new Promise((resolve) => debug.once('Debugger.paused', resolve));
  await debug.send('Debugger.pause');
  await paused;
  const frozenAt = (await call(fox, 'state')).confirmedTick;
  await sleep(10_000);
  await until(fox, ({ confirmedTick }) => confirmedTick > frozenAt + 600);
  await debug.send('Debugger.resume');
  await debug.detach();

  const pages = [host.page, fox, late.page];
  const goal = (await call(fox, 'state')).confirmedTick + 180;
  for (const page of pages)
    await until(page, ({ status, confirmedTick }) => status === 'playing' && confirmedTick > goal);
  const states = await Promise.all(pages.map((page) => call(page, 'state')));
  expect(states.map(({ desync }) => desync)).toEqual([null, null, null]);
  expect(states[0].longestFrame).toBeGreaterThan(9.9);

  const recordings = await Promise.all(pages.map(async (page) => parseRecording(await call(page, 'leave'))));
  for (const recording of recordings) {
    expect(verifyRecording(crateYard, recording).ok).toBe(true);
    expect(hashAt(recording, goal)).toBe(hashAt(recordings[0], goal));
  }
  const isHostsAfterThaw = ([tick, seat]) => seat === 0 && tick > frozenAt + 600;
  expect(recordings[1].inputs.some(isHostsAfterThaw)).toBe(true);
  expect([...host.errors, ...late.errors]).toEqual([]);
});

test("behind nginx, two browsers play on when their room's relay is killed, and when it comes back", async () => {
  const relays = [await spawnRelay(), await spawnRelay()];
  const { url, logs } = await startNginx(relays);
  const parts = await Promise.all([
    serveScript(new URL('yard-page.ts', import.meta.url)),
    launchChromium(),
    launchFirefox(),
  ]);
  onTestFinished(() => Promise.all(parts.map((part) => part.close())));
  const [site, chromium, firefox] = parts;
  const place = { url, room: createRoomId() };
  const host = await openPage(chromium, site.url);
  const fox = await firefox.newPage();
  await fox.goto(site.url);
  const pages = [host.page, fox];
  await call(host.page, 'join', { ...place, create: true });
  await call(fox, 'join', place);

  /** Waits until both have played two more seconds, after so many reconnections. Returns the tick reached. */
  async function playOn(times) {
    for (const page of pages) await until(page, ({ reconnects }) => reconnects >= times);
    const goal = (await call(fox, 'state')).confirmedTick + 120;
    for (const page of pages)
      await until(page, ({ status, confirmedTick }) => status === 'playing' && confirmedTick > goal);
    return goal;
  }
  await playOn(0);
  const [home, spare] = (await health(relays[0].url)).rooms === 1 ? relays : relays.toReversed();
  home.child.kill('SIGKILL');
  await playOn(1);
  expect(await health(spare.url)).toMatchObject({ rooms: 1 });

  await spawnRelay('--port', new URL(home.url).port);
  await vi.waitUntil(async () => (await health(home.url)).rooms > 0, { timeout: 60_000, interval: 200 });
  const goal = await playOn(2);
  expect([(await health(home.url)).rooms, (await health(spare.url)).rooms]).toEqual([1, 0]);

  const states = await Promise.all(pages.map((page) => call(page, 'state')));
  expect(states).toMatchObject([0, 1].map((seat) => ({ seat, desync: null })));
  const recordings = await Promise.all(pages.map(async (page) => parseRecording(await call(page, 'leave'))));
  expect(recordings.map((recording) => verifyRecording(crateYard, recording).ok)).toEqual([true, true]);
  expect(hashAt(recordings[1], goal)).toBe(hashAt(recordings[0], goal));
  expect(await logs()).not.toContain(place.room);
  expect(host.errors.filter((error) => !/WebSocket/.test(error))).toEqual([]);
});
