import { listenRelay } from '@drift/relay';
import { verifyRecording } from '@drift/replay';
import { describeBrowser } from '@tools/browser';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { useWalk } from './open-walk.js';
import { walk } from './walk.js';

describeBrowser('online', () => {
  const openWalk = useWalk();
  let relay;
  beforeEach(async () => {
    relay = await listenRelay({ port: 0 });
  });
  afterEach(() => relay.close());

  const open = (url, more = '') =>
    openWalk(`() => ({ online: { relay: '${relay.url}' }, ${more} })`, { url, isPatched: true });
  const shows = (tab, text) => tab.page.getByText(text).first().waitFor();

  async function invite(host) {
    await host.press('Invite a friend');
    return host.page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  async function start(...tabs) {
    for (const tab of tabs) await tab.press("I'm ready");
    for (const tab of tabs) await tab.inStatus('playing');
  }

  async function meet(more) {
    const host = await open(undefined, more);
    const link = await invite(host);
    const friend = await open(link, more);
    await start(host, friend);
    return { host, friend, link };
  }

  test('a match starts only when all have seen the goal and are ready, and not without a host in another tab', async () => {
    const host = await open();
    const link = await invite(host);
    await host.press("I'm ready");
    await host.page.getByRole('button', { name: 'Not yet' }).waitFor();
    await host.read(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    const friend = await open(link);
    await friend.page.getByRole('dialog').getByText('Go <i>right</i>').waitFor();
    await friend.press("I'm ready");
    await host.page.getByRole('listitem').filter({ hasText: 'Player 2 Ready' }).waitFor();
    await friend.frames(20);
    expect(await friend.read(() => [player.state.status, player.tick])).toEqual(['lobby', 0]);

    await host.press("I'm ready");
    await friend.inStatus('playing');
    await friend.walkTo(3);
    await host.until(() => player.world.places[1] >= 3);
    expect([await host.read(() => log.seat), await friend.read(() => log.seat)]).toEqual([0, 1]);

    const [late] = await Promise.all([open(link), shows(host, 'Player 3 joined')]);
    await late.inStatus('lobby');
    await late.frames(20);
    expect(await host.read(() => player.world.places[2])).toBe(null);
    await start(late);
    await host.until(() => player.world.places[2] === 0);
    const extra = await open(link);
    await shows(extra, 'Every seat in this match is taken.');
    expect([...host.errors, ...friend.errors, ...late.errors]).toEqual([]);
  });

  test('P and Esc open and close the menu, which holds the player but not the match; look is sent', async () => {
    const { host, friend } = await meet('look: {}');
    for (const [opens, closes] of [
      ['KeyP', 'Escape'],
      ['Escape', 'KeyP'],
    ]) {
      await host.page.keyboard.press(opens);
      await shows(host, 'The match goes on.');
      await host.page.keyboard.down('KeyD');
      const tick = await host.read(() => {
        player.look.yaw += 1;
        return player.tick;
      });
      await friend.until((tick) => player.tick > tick + 30, tick);
      await host.page.keyboard.up('KeyD');
      await host.page.keyboard.press(closes);
      await host.page.getByRole('dialog').waitFor({ state: 'hidden' });
    }
    await friend.until(() => player.world.yaw === 2);
    expect(await friend.read(() => player.world.places[0])).toBe(0);
  });

  test('Back leaves the match for the game that was paused, the other is told, and Forward joins again', async () => {
    const host = await open();
    await host.walkTo(4);
    await host.press('Pause');
    const alone = await host.read(() => player.tick);
    const friend = await open(await invite(host));
    await start(host, friend);
    await Promise.all([shows(friend, 'Player 1 left'), host.page.goBack()]);
    await host.inStatus('paused');
    expect([host.page.url().includes('room'), await host.read(() => player.tick)]).toEqual([false, alone]);
    await friend.until(() => player.world.places[0] === null);
    await host.page.goForward();
    await start(host);
    await friend.until(() => player.world.places[0] === 0);
  });

  test('a lost relay offers a way out at once, and play goes on when it is back', async () => {
    const { host, friend } = await meet();
    await friend.walkTo(3);
    const { port } = relay;
    await relay.close();
    await host.page.getByRole('button', { name: 'Leave match' }).waitFor();
    expect(await host.read(() => player.state.status)).toMatch(/^re(opening|connecting)$/);
    relay = await listenRelay({ port });
    for (const tab of [host, friend]) await shows(tab, '2 players');
    await friend.walkTo(30);
    await host.until(() => player.world.places[1] >= 30);
  });

  test('a desync is healed in plain words, and the replay verifies', async () => {
    const { host, friend } = await meet();
    await friend.read(() => {
      const { prototype } = player.world.constructor;
      const { update } = prototype;
      const until = player.tick + 30;
      prototype.update = function (step) {
        if (step.tick === until) this.jumps = 99;
        update.call(this, step);
      };
    });
    await Promise.all([host, friend].map((tab) => shows(tab, 'Back in step')));
    expect(await friend.read(() => [player.world.jumps, player.state.match.desync])).toEqual([
      0,
      expect.stringContaining('jumps'),
    ]);
    await host.press('Menu');
    expect(verifyRecording(walk, await host.replay()).ok).toBe(true);
  });

  test('a crash ends the match with its replay, and friends can go on from a saved match', async () => {
    const { host, friend } = await meet();
    await friend.walkTo(5);
    await friend.frames(10);
    const place = await friend.read(() => player.world.places[1]);
    const tick = await friend.read(() => player.tick);
    await host.until((tick) => player.tick > tick + 60, tick);
    await host.press('Menu');
    await host.until(() => player.state.saves.length > 0);
    expect(await host.read(() => player.state.saves)).toMatchObject([{ slot: 'online', players: 3 }]);
    await friend.page.keyboard.press('KeyB');
    await shows(host, 'The game crashed');
    expect((await host.replay()).failure).toMatchObject({ kind: 'exception' });

    await host.press('Play solo');
    for (const name of ['Pause', 'Saved games', 'Invite a friend to Last match']) await host.press(name);
    await friend.page.goto(await host.page.getByRole('textbox', { name: 'Link' }).inputValue());
    await start(host, friend);
    expect(await friend.read(() => player.world.places[1])).toBe(place);
  });

  test('connecting can be cancelled, and failures are not put in the words of developers', async () => {
    const tab = await open();
    const home = tab.page.url();
    for (const [room, words] of [
      ['abc', 'The link is incomplete'],
      ['0'.repeat(32), 'This match is over'],
    ]) {
      await tab.page.goto(`${home}#room=${room}`);
      await shows(tab, words);
    }
    await tab.press('Play solo');
    await relay.close();
    await tab.press('Invite a friend');
    await shows(tab, 'Online play cannot be reached');
    expect(await tab.page.getByRole('dialog').textContent()).not.toMatch(/relay|npm|origin/i);
    await tab.press('Play solo');

    await tab.read(
      () =>
        (window.WebSocket = class extends EventTarget {
          close() {}
        }),
    );
    await tab.press('Invite a friend');
    await tab.inStatus('connecting');
    await tab.press('Cancel');
    await tab.inStatus('ready');
    expect(tab.page.url()).toBe(home);
  });
});
