// saveGame and loadGame of a pile in motion, beside Rapier's serializer.
import rapier from '@dimforge/rapier3d-deterministic-compat';
import { Controls } from '@drift/input';
import { Session } from '@drift/sim';
import { loadGame, saveGame } from '@drift/sim/save';
import { interleave, report } from '@tools/bench';
import { DriftScene } from './engines/drift.js';
import { RapierScene } from './engines/rapier.js';
import { pile } from './scenes.js';

await rapier.init();

const scene = pile();
const game = { name: 'pile', version: '1', registry: {}, world: () => new DriftScene(scene) };
const session = new Session(game);
const peer = new RapierScene(rapier, scene);
for (let step = 0; step < 90; step++) {
  session.advance(Controls.NONE);
  peer.update();
}

const bytes = saveGame(session, game);
const peerSave = peer.save();
if (loadGame(bytes, game).hash() !== session.hash()) throw new Error('The loaded pile differs');
const times = interleave({
  save: () => saveGame(session, game),
  load: () => loadGame(bytes, game),
  build: game.world,
  peerSave: () => peer.save(),
  peerLoad: () => peer.restore(peerSave),
});

const beside = (value: number) => ({ name: 'Rapier', value });
report({
  work: 'saveGame: 1,000 crates',
  value: times.save,
  unit: 'µs',
  peer: beside(times.peerSave),
  atMost: 0.5,
});
report({
  work: 'Its size',
  value: bytes.length / 1000,
  unit: 'kB',
  peer: beside(peerSave.bytes.length / 1000),
  atMost: 0.5,
});
report({
  work: 'loadGame: 1,000 crates',
  value: times.load,
  unit: 'µs',
  peer: beside(times.peerLoad),
  atMost: 0.5,
});
report({ work: "Of which the game's own builder", value: times.build, unit: 'µs' });
