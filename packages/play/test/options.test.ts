import { play } from '@drift/play';
import { drift } from '@drift/play/vite';
import { expect, test } from 'vitest';
import { walk } from './walk.js';

const view = () => ({ draw() {}, dispose() {} });

test.each([
  [{ binding: {} }, 'play: there is no option "binding". Did you mean "bindings"?'],
  [{ onframe() {} }, 'Did you mean "onFrame"?'],
  [{ saves: { autoSaveSeconds: 1 } }, 'play: saves: there is no option "autoSaveSeconds"'],
  [{ online: { player: 4 } }, 'Did you mean "players"?'],
  [{ inspector: { trails() {} } }, 'Did you mean "trail"?'],
  [{ input: { pointerlock: true } }, 'Did you mean "pointerLock"?'],
  [{ touch: { button: [] } }, 'Did you mean "buttons"?'],
  [{ view: undefined }, 'play: view must be a function, got undefined'],
  [{ view: view() }, 'play: view must be a function, got object'],
  [{ game: { ...walk, version: 1 } }, 'play: game.version must be a string, got 1'],
  [{ game: undefined }, 'play: game.world must be a function, got undefined'],
  [{ parent: null }, 'play: parent must be an object, got null'],
  [{ online: true }, 'play: online must be an object or false, got true'],
  [{ saves: { autosaveSeconds: 0 } }, 'autosaveSeconds must be a positive number or false, got 0'],
])('%o is refused before the page is touched', (options, message) => {
  expect(() => play({ game: walk, view, ...options })).toThrow(message);
});

test("the plugin refuses a near miss of an option's name", () => {
  expect(() => drift({ rely: false })).toThrow('Did you mean "relay"?');
});
