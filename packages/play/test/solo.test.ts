import { verifyRecording } from '@drift/replay';
import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { useWalk } from './open-walk.js';
import { walk } from './walk.js';

describeBrowser('playing alone', () => {
  const open = useWalk();

  test('it waits for the first input, pauses, and records play that verifies', async () => {
    const { page, errors, until, inStatus, read, frames, walkTo, replay } = await open(() => ({
      look: { yaw: 1 },
    }));
    await page.getByText('Go <i>right</i>').waitFor();
    await frames(4);
    expect(await read(() => [player.state.status, player.tick])).toEqual(['ready', 0]);

    await walkTo(3);
    await page.keyboard.press('Space');
    await until(() => log.events.length === 1);
    await page.keyboard.press('KeyP');
    await inStatus('paused');
    const [tick, world] = await read(() => [player.tick, { ...player.world }]);
    const { ok, session } = verifyRecording(walk, await replay());
    expect([ok, session.tick, { ...session.world }]).toEqual([true, tick, world]);

    await page.getByRole('button', { name: 'Resume' }).press('Space');
    await until((tick) => player.tick > tick + 3, tick);
    expect([await read(() => player.world.jumps), errors]).toEqual([1, []]);
  });

  test.each([
    ['walks', 'KeyP', undefined],
    ['crashes', 'KeyB', 'exception'],
  ])(
    'a game that %s before the recorder, saves and interface arrive is recorded whole',
    async (_, key, failure) => {
      const { page, until, read, walkTo, replay } = await open(undefined, { isPatched: true });
      let release;
      const released = new Promise((done) => (release = done));
      await page.route(/keeping|mount-interface|save-store/, (route) =>
        released.then(() => route.continue()),
      );
      await read(() => localStorage.clear());
      await page.reload();
      await page.evaluate(
        (name) => exported.then(() => void start({ game: { ...window.walk, name } })),
        walk.name,
      );
      await until(() => player.state.status === 'ready');
      await walkTo(3);
      await page.keyboard.press('Space');
      await until(() => log.events.length === 1);
      await page.keyboard.press(key);
      await until(() => player.state.status !== 'playing');
      const played = () => read(() => [player.tick, { ...player.world }, log.events.length]);
      const before = await played();

      release();
      await read(() => player.ready);
      expect(await played()).toEqual(before);
      const recording = await replay();
      expect(recording.failure?.kind).toBe(failure);
      if (!failure) expect({ ...verifyRecording(walk, recording).session.world }).toEqual(before[1]);
    },
  );

  test('if the interface cannot be fetched, the page says so', async () => {
    const { page, reload } = await open(undefined, { isPatched: true });
    await page.route(/mount-interface/, (route) => route.abort());
    await reload();
    expect(await page.getByRole('alert').textContent()).toContain('The game could not load');
  });

  test('a crash offers the replay, with the step that threw, and a fresh start', async () => {
    const { page, errors, press, inStatus, walkTo, replay, read } = await open();
    await walkTo(2);
    await page.keyboard.press('KeyB');
    await page.getByRole('dialog', { name: 'The game crashed' }).getByText('<b>planted</b>').waitFor();
    expect((await replay()).failure).toMatchObject({
      tick: await read(() => player.tick),
      kind: 'exception',
    });
    expect(errors).toEqual([expect.stringContaining('planted')]);
    await press('Start again');
    await inStatus('ready');
    await walkTo(1);
  });

  test.each([
    ['game', () => ({ game: () => Promise.reject(new Error('no level')) })],
    ['view', () => ({ view: () => Promise.reject(new Error('no level')) })],
    ['first world', () => ({ load: () => Promise.reject(new Error('no level')) })],
  ])('a %s that cannot load says why', async (_, options) => {
    const { page } = await open(options);
    expect(await page.getByRole('alert').textContent()).toContain('no level');
  });

  test('a binding that is a slip for a declared action is refused', async () => {
    const { page } = await open(() => ({
      game: { ...window.walk, actions: { keys: ['attack'] } },
      bindings: { atack: {}, map: {} },
    }));
    expect(await page.getByRole('alert').textContent()).toContain('Did you mean "attack"?');
  });

  test('waitFor shows its progress, and no step is taken meanwhile', async () => {
    const { page, until, read, frames, walkTo } = await open();
    await walkTo(1);
    const tick = await read(() => {
      const work = (report) => {
        report(0.4);
        return new Promise((done) => (window.finish = done));
      };
      player.waitFor(work, 'Loading the cave');
      return player.tick;
    });
    expect(
      await page.getByRole('progressbar', { name: 'Loading the cave' }).getAttribute('aria-valuenow'),
    ).toBe('40');
    await frames(4);
    expect(await read(() => player.tick)).toBe(tick);
    await read(() => finish());
    await until((tick) => player.tick > tick, tick);
  });

  test('mute and rebound keys are remembered, and a key that was taken is swapped', async () => {
    const withSound = () => ({ sound: (audio) => Object.assign(window, { audio }) && {}, saves: false });
    const { page, until, press, read, reload } = await open(withSound);
    await page.keyboard.press('KeyM');
    await press('Pause');
    await press('Controls');
    await press('Change Jump');
    await page.getByText('Press a key').waitFor();
    await page.keyboard.press('KeyA');
    await page.getByRole('button', { name: 'Change Move left' }).getByText('Space').waitFor();

    await reload();
    await until(() => window.audio?.muted);
    await page.keyboard.press('KeyA');
    await until(() => player.world.jumps === 1);
    expect(await read(() => player.actions.binding('jump'))).toEqual({ keys: ['KeyA'], buttons: ['south'] });
  });

  test('a game that uses P keeps it, and still pauses on Esc', async () => {
    const { page, until, inStatus } = await open(() => ({ bindings: { jump: { keys: ['KeyP'] } } }));
    await page.keyboard.press('KeyP');
    await until(() => player.world.jumps === 1 && player.state.status === 'playing');
    await page.keyboard.press('Escape');
    await inStatus('paused');
  });

  test('the menu frees a locked pointer and takes it back, and losing the lock opens the menu', async () => {
    const { page, errors, until, press, inStatus, read, walkTo } = await open(() => ({
      look: {},
      input: { pointerLock: true },
    }));
    const isLocked = () => document.pointerLockElement !== null;
    await walkTo(1);
    await page.mouse.click(20, 200);
    await until(isLocked);
    await page.keyboard.press('KeyP');
    await until(() => player.state.status === 'paused' && !document.pointerLockElement);
    await press('Resume');
    await until(isLocked);
    expect(await read(() => player.state.status)).toBe('playing');

    // As Esc does, which never reaches the page as a key.
    await read(() => document.exitPointerLock());
    await inStatus('paused');
    expect(errors).toEqual([]);
  });

  test('a long word in the title stays whole on a phone', async () => {
    const { page } = await open(() => {
      box.style.cssText = 'width: 360px; height: 640px';
      return { title: 'Wonderworlds', parent: box };
    });
    const lines = await page.getByRole('heading').evaluate((heading) => {
      const text = new Range();
      text.selectNodeContents(heading);
      return text.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  test('a gamepad works the menu', async () => {
    const { page, read, frames, inStatus } = await open(undefined, { isPatched: true });
    await read(() => {
      window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
      navigator.getGamepads = () => [pad];
    });
    const tap = async (button) => {
      for (const pressed of [true, false]) {
        await page.evaluate(([button, pressed]) => (pad.buttons[button] = { pressed }), [button, pressed]);
        await frames(3);
      }
    };
    const [start, up, south] = [9, 12, 0];
    await frames(2);
    await tap(start);
    await inStatus('paused');
    for (const button of [up, south]) await tap(button);
    await page.getByRole('dialog', { name: 'Start again?' }).waitFor();
  });

  test('look and onFrame run in the inspector too, and a full turn stays within ±π', async () => {
    const { page, errors, until, inStatus, read, walkTo } = await open(() => ({
      look: {},
      inspector: { inBuild: true },
      onFrame: ({ look }) => (look.yaw = window.turn ?? 0),
    }));
    await walkTo(1);
    await page.keyboard.press('F8');
    await page.locator('drift-inspector [aria-busy=false]').waitFor();
    await page.keyboard.press('F8');
    await read(() => (window.turn = 2 * Math.PI + 1));
    await until(() => Math.abs(player.world.yaw - 1) < 1e-9);
    await read(() => document.activeElement.blur());
    await page.keyboard.press('F8');
    await page.getByRole('status').getByText('Paused').waitFor({ state: 'attached' });
    await page.keyboard.press('KeyT');
    await inStatus('playing');
    expect(errors).toEqual([]);
  });

  test('a damaged recording that is dropped in mid-play is named, and the play is kept', async () => {
    const { page, read, walkTo } = await open(() => ({ inspector: { inBuild: true } }));
    await walkTo(5);
    await read(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['{"format": "drift-recording", "inp'], 'a.drift.json'));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    });
    await page.locator('drift-inspector [aria-busy=false]').getByText('truncated').waitFor();
    expect(await read(() => player.world.places[0])).toBeGreaterThanOrEqual(5);
  });

  test('with no interface its state is plain data, and it has no inspector in a build', async () => {
    const { page, read, walkTo } = await open(() => ({ ui: false }));
    await read(() => {
      window.seen = [];
      player.subscribe((state) => seen.push(structuredClone(state).status));
    });
    await page.keyboard.press('KeyT');
    await walkTo(1);
    await read(() => player.pause());
    expect([...new Set(await read(() => seen))]).toEqual(['ready', 'playing', 'paused']);
    expect(await page.locator('button, drift-inspector').count()).toBe(0);
  });

  test('embedded in a box with no height, it makes room, takes keys after a click, and leaves nothing behind', async () => {
    const { page, errors, read, frames, walkTo } = await open(() => ({ parent: box, embedded: true }));
    expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 640, height: 360 });
    await page.keyboard.press('KeyD');
    await frames(3);
    expect(await read(() => player.tick)).toBe(0);
    await page.getByText('Click to play').waitFor();
    await page.mouse.click(20, 200);
    await walkTo(1);
    const tick = await read(() => {
      player.dispose();
      return player.tick;
    });
    await frames(3);
    expect(
      await read(() => [box.innerHTML, log.disposed, document.adoptedStyleSheets.length, player.tick]),
    ).toEqual(['', 1, 0, tick]);
    expect(errors).toEqual([]);
  });

  test('a view that arrives after dispose is disposed, and bad bindings leave the page as it was', async () => {
    const { read } = await open();
    const result = await read(async () => {
      player.dispose();
      const late = play({
        game: window.walk,
        view: () => new Promise((done) => setTimeout(() => done(view(), late.dispose()))),
      });
      await late.ready;
      const thrown = await start({ bindings: { jump: { key: [] } } });
      return thrown;
    }).catch(({ message }) => message);
    expect(result).toContain('jump takes only keys');
    expect(await read(() => [log.disposed, document.querySelector('.drift-play')])).toEqual([2, null]);
  });

  test('on a phone, a second finger pauses while the first steers', async () => {
    const { page, until, inStatus } = await open(undefined, {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 640 },
    });
    await page.getByRole('button', { name: 'Jump' }).waitFor();
    const { x, y } = await page.getByRole('button', { name: 'Pause' }).boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [thumb, finger] = [
      { id: 1, x: 130, y: 550 },
      { id: 2, x: x + 20, y: y + 20 },
    ];
    await touch('touchStart', { ...thumb, x: 80 });
    await touch('touchMove', thumb);
    await until(() => player.world.places[0] > 1);
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await inStatus('paused');
  });
});
