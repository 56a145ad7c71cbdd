import { verifyRecording } from '@drift/replay';
import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { useWalk } from './open-walk.js';
import { walk } from './walk.js';

describeBrowser('saves', () => {
  const open = useWalk();
  const moment = () => [player.tick, player.world.places[0]];
  const loadAndLook = (page, slot) =>
    page.evaluate(async (slot) => (await player.load(slot)) && [player.tick, player.world.places[0]], slot);

  /** Walks on, pauses, and gives the moment once it has been autosaved. */
  async function playTo({ walkTo, read, until }, place) {
    await read(() => player.resume());
    await walkTo(place);
    await read(() => player.pause());
    await until(() => Math.round(player.state.saves[0]?.seconds * 60) === player.tick);
    return read(moment);
  }

  test('a game that clears localStorage still offers its autosave', async () => {
    const tab = await open();
    await playTo(tab, 2);
    await tab.read(() => localStorage.clear());
    await tab.reload();
    expect(await tab.read(() => player.state.status)).toBe('returning');
  });

  test('play, reload and continue; what follows replays, and opens in the inspector', async () => {
    const tab = await open(() => ({ look: { yaw: 2 }, inspector: { inBuild: true } }));
    const [tick, place] = await playTo(tab, 5);
    await tab.reload(() => ({ look: {}, inspector: { inBuild: true } }));
    await tab.page.keyboard.press('KeyD');
    await tab.frames(3);
    expect(await tab.read(() => [player.state.status, player.tick])).toEqual(['returning', 0]);
    await tab.press('Continue');
    await tab.until((tick) => player.tick > tick, tick);
    expect(await tab.read(() => [player.world.places[0], player.look.yaw])).toEqual([place, 2]);

    const [end, further] = await playTo(tab, place + 3);
    const { ok, session } = verifyRecording(walk, await tab.replay());
    expect([ok, session.tick, session.world.places[0]]).toEqual([true, end, further]);
    expect(await tab.read(() => player.state.saves.map(({ slot }) => slot))).toEqual(['auto']);

    await tab.press('Time travel');
    await tab.page.locator('drift-inspector [aria-busy=false]').waitFor();
    await tab.page.keyboard.press('Home');
    await tab.until((tick) => player.tick === tick, tick);
    expect(await tab.read(moment)).toEqual([tick, place]);
    await tab.page.keyboard.press('KeyT');
    await playTo(tab, further + 1);
    expect(verifyRecording(walk, await tab.replay()).ok).toBe(true);
    expect(tab.errors).toEqual([]);
  });

  test('leaving the page in mid-play saves, and so does the timer', async () => {
    const tab = await open();
    await tab.walkTo(4);
    await tab.reload(() => ({ saves: { autosaveSeconds: 0.05 } }));
    const [, place] = await loadAndLook(tab.page, 'auto');
    expect(place).toBeGreaterThanOrEqual(4);
    const seconds = await tab.read(() => player.state.saves[0].seconds);
    await tab.until((seconds) => player.state.saves[0].seconds > seconds, seconds);
  });

  test('neither a new game nor an old slot replaces the autosave of the game before', async () => {
    const tab = await open();
    const early = await playTo(tab, 2);
    await tab.press('Saved games');
    await tab.press('Save Slot 2');
    await tab.page.getByRole('button', { name: 'Load Slot 2' }).waitFor();
    const first = await playTo(tab, 5);
    await tab.reload();
    await tab.press('New game');
    const second = await playTo(tab, 1);
    expect(await loadAndLook(tab.page, '2')).toEqual(early);
    await playTo(tab, early[1] + 1);
    await tab.reload(() => ({ saves: { autosaveSeconds: false } }));
    expect([await loadAndLook(tab.page, 'auto-2'), await loadAndLook(tab.page, 'auto-3')]).toEqual([
      second,
      first,
    ]);
  });

  test.each([
    [
      'is out of room',
      () => {
        throw new DOMException('full', 'QuotaExceededError');
      },
      'out of room',
    ],
    [
      'is cut short',
      function () {
        this.transaction.abort();
        return this.get(0);
      },
      'could not be saved',
    ],
  ])('a write that %s says so, and costs no earlier save', async (_, fail, message) => {
    const tab = await open(undefined, { isPatched: true });
    const good = await playTo(tab, 3);
    await tab.read(`{
      const { add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.add = function (...args) {
        return this.name === 'entries' ? (${fail}).call(this) : add.apply(this, args);
      };
      player.resume();
    }`);
    await tab.walkTo(good[1] + 2);
    await tab.press('Pause');
    await tab.page.getByText(message).waitFor();
    expect(await loadAndLook(tab.page, 'auto')).toEqual(good);
  });

  test('a damaged save falls back on the one before, and only those two are kept', async () => {
    const tab = await open();
    await playTo(tab, 1);
    const before = await playTo(tab, 2);
    await playTo(tab, 3);
    const files = await tab.read(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const writing = (await result(indexedDB.open(`drift:${window.walk.name}`))).transaction(
        ['entries', 'files'],
        'readwrite',
      );
      const { file } = (await result(writing.objectStore('entries').getAll())).at(-1);
      await result(writing.objectStore('files').put(new Uint8Array(9), file));
      return result(writing.objectStore('files').count());
    });
    await tab.reload();
    expect([files, await loadAndLook(tab.page, 'auto')]).toEqual([2, before]);
    await tab.page.getByText('this is the one before').waitFor();
  });

  test("another version's save is refused in words, and kept", async () => {
    const tab = await open();
    const saved = await playTo(tab, 2);
    await tab.reload(() => ({ game: { ...window.walk, version: '2' } }));
    await tab.press('Continue');
    await tab.page.getByText(/Could not load.*2/).waitFor();
    await tab.reload(() => ({ game: { ...window.walk, version: '2', migrate() {} } }));
    expect(await loadAndLook(tab.page, 'auto')).toEqual(saved);
  });

  test('a crashed world is never saved, and load is told the round that a save is in', async () => {
    const tab = await open(() => ({ load: (carry) => (window.loaded = carry) }));
    await tab.page.keyboard.press('KeyR');
    await tab.until(() => player.world.round === 1);
    const saved = await playTo(tab, 2);
    await tab.press('Resume');
    await tab.page.keyboard.press('KeyB');
    await tab.inStatus('crashed');
    await tab.reload();
    expect([await loadAndLook(tab.page, 'auto'), await tab.read(() => loaded)]).toEqual([saved, 1]);
  });

  test('a save made while the next level loads asks for every level, until that round is over', async () => {
    const tab = await open(() => ({ load: (_, anyRound) => (window.loadsAll = anyRound) }));
    const continues = async () => {
      await tab.reload();
      await loadAndLook(tab.page, 'auto');
      return tab.read(() => loadsAll);
    };
    await tab.walkTo(1);
    await tab.read(() => void player.waitFor(new Promise(() => {})));
    expect(await continues()).toBe(true);
    await playTo(tab, (await tab.read(moment))[1] + 1);
    expect(await continues()).toBe(true);

    await tab.page.keyboard.press('KeyR');
    await tab.until(() => player.world.round === 1);
    await playTo(tab, 1);
    expect(await continues()).toBe(false);
  });

  test('where storage is forbidden it says so, and plays', async () => {
    const tab = await open(
      () => {
        const refuse = () => {
          throw new DOMException('no', 'SecurityError');
        };
        IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem = refuse;
      },
      { isPatched: true },
    );
    await tab.page.getByText('This browser cannot save the game').waitFor();
    await tab.walkTo(2);
    expect(tab.errors).toEqual([]);
  });
});
