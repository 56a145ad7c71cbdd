import type { Actions, World } from '@drift/sim';
import { check } from './check.js';
import { Director } from './director.js';
import { hotHost } from './hot.js';
import { checkOptions, type PlayOptions } from './options.js';
import type { Player } from './player.js';
import { isAutosave } from './saves/slot-names.js';

/**
 * Runs a game on the page: its canvas, devices, loop, pause, recorder and saves, with the inspector and
 * online play on demand. Bad options throw at once; whatever fails later is shown on the page.
 *
 * @example
 * const player = play({ game, view: createView, bindings: { jump: { keys: ['Space'] } } });
 */
export function play<W extends World, Name extends string = never, A extends Actions = Actions>(
  options: PlayOptions<W, Name, A>,
): Player<W, Name> {
  const settled = options as unknown as PlayOptions<W>;
  checkOptions(settled);
  let director: Director<W>;
  const checkSlot = (method: string, slot: unknown): void =>
    check(typeof slot === 'string' && slot !== '', `player.${method}: slot`, 'a name', slot);

  const player: Player<W> = {
    get ready() {
      return director.ready;
    },
    get state() {
      return director.page.store.state;
    },
    get world() {
      return director.driver?.world;
    },
    get tick() {
      return director.driver?.tick ?? 0;
    },
    get seat() {
      return director.driver?.seat ?? 0;
    },
    get view() {
      return director.page.presenter.picture;
    },
    get element() {
      return director.page.stage.root;
    },
    get source() {
      return director.page.devices.source;
    },
    get actions() {
      return director.page.devices.actions;
    },
    get look() {
      return director.page.devices.look;
    },
    get signal() {
      return director.page.signal;
    },
    subscribe(listener) {
      check(typeof listener === 'function', 'player.subscribe: listener', 'a function', listener);
      return director.page.store.subscribe(listener);
    },
    pause: () => director.setMenuOpen(true),
    resume: () => director.setMenuOpen(false),
    restart: (changes) => director.restart(changes),
    setMuted(muted) {
      check(typeof muted === 'boolean', 'player.setMuted: muted', 'true or false', muted);
      director.setMuted(muted);
    },
    notify: (text) => director.page.store.notify(String(text)),
    waitFor(work, label) {
      director.saves.noteWait();
      return director.waits.add(work, label);
    },
    save(slot = '1') {
      checkSlot('save', slot);
      check(!isAutosave(slot), 'player.save: slot', "a name other than an autosave's", slot);
      return director.saves.save(slot);
    },
    load(slot = 'auto') {
      checkSlot('load', slot);
      return director.saves.load(slot);
    },
    recording: () => director.recording(),
    saveReplay: () => director.saveReplay(),
    inspect: (recording) => director.timeTravel.open(recording),
    invite(slot) {
      if (slot !== undefined) checkSlot('invite', slot);
      return director.online.invite(slot);
    },
    setReady(ready) {
      check(typeof ready === 'boolean', 'player.setReady: ready', 'true or false', ready);
      director.online.driver?.setReady(ready);
    },
    saveDesync: () => director.online.driver?.saveDesync(),
    leave: () => director.online.leave(),
    dispose: () => director.dispose(),
  };
  director = new Director(settled, player);
  director.start();
  hotHost()?.add(director, director.timeTravel);
  return player as Player<W, Name>;
}
