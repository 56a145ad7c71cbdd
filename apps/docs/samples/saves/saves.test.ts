import { Controls } from '@drift/input';
import { Session, TrackedArray, type WorldSetup } from '@drift/sim';
import { loadGame, packData, SaveError, saveGame, unpackData } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { Crypt, crypt } from './crypt.js';

test('a checkpoint starts a floor', () => {
  const session = new Session(crypt);
  // #region checkpoint
  session.advance(new Controls({ keys: ['descend'] })); // the world calls restart({ floor, gold })
  const bytes = packData(session.carry, crypt.registry);

  const continued = new Session({ ...crypt, carry: unpackData(bytes, crypt.registry) });
  expect(continued.world.floor).toBe(2);
  // #endregion checkpoint
});

test('a patch opens an older save', () => {
  const session = new Session({ ...crypt, carry: { gold: 3 } });
  session.advance(Controls.NONE);
  const savedByVersion1 = saveGame(session, crypt);

  // #region patch
  class Wight {
    hp = 2;
    armour = 1;
  }
  class DeeperCrypt extends Crypt {
    torches = 3; // the builder's new field needs nothing
  }
  const patched = {
    ...crypt,
    version: '2',
    world: (setup: WorldSetup) => new DeeperCrypt(setup),
    registry: { Crypt: DeeperCrypt, Wight, Ghoul: Wight }, // Ghoul's old name, after its new one
    migrate(world: DeeperCrypt, fromVersion: string): void {
      if (fromVersion !== '1') return;
      world.gold *= 10;
      for (const ghoul of world.ghouls) Object.assign(ghoul, { armour: 1 });
    },
  };
  const { world } = loadGame(savedByVersion1, patched);
  // #endregion patch
  expect(world).toMatchObject({ torches: 3, gold: 30, ghouls: [{ hp: 2, armour: 1 }] });
  expect(world.ghouls[0]).toBeInstanceOf(Wight);
});

test('a bad file gives a message for the player', () => {
  const bytes = saveGame(new Session(crypt), crypt).subarray(0, 40);
  const shown: string[] = [];
  // #region errors
  try {
    loadGame(bytes, crypt);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    shown.push(error.message);
  }
  // #endregion errors
  expect(shown).toEqual(['This save is cut short: it stops after 40 bytes. Save or copy it again.']);
});

test('a tracked array rewinds', () => {
  // #region tracked
  const blocks = new TrackedArray(Uint8Array, 256 * 256 * 256);
  const session = new Session({ world: () => ({ blocks, update() {} }) });

  const saved = session.snapshot();
  blocks.set(5 + 256 * (2 + 256 * 9), 1); // x, y, z
  session.restore(saved); // copies one page of 4,096 values
  // #endregion tracked
  expect(blocks.get(5 + 256 * (2 + 256 * 9))).toBe(0);
});
