// How a step grows with the bodies that move, and with those that do not.
import { interleave, report } from '@tools/bench';
import { DriftScene } from './engines/drift.js';
import { type Box, pile, pyramid, type Scene } from './scenes.js';

const small = new DriftScene(pile());
const large = new DriftScene(pile(10));
const piles = interleave(
  { small: () => small.update(), large: () => large.update() },
  { warmUp: 120, rounds: 90 },
);
report({
  work: 'Physics step: 10,000 crates',
  value: piles.large,
  unit: 'µs',
  peer: { name: '1,000 crates', value: piles.small },
  atMost: 12,
});

const field: Box[] = Array.from({ length: 50_000 }, (_, i) => ({
  position: [((i % 250) - 125) * 1.5, 0.5, 3 + Math.floor(i / 250) * 1.5],
  rotation: [0, 0, 0, 1],
  half: [0.5, 0.5, 0.5],
}));
const floor: Box = { position: [0, -0.5, 0], rotation: [0, 0, 0, 1], half: [400, 0.5, 400] };
const scene: Scene = { ...pyramid(), statics: [floor], canSleep: true };
const worlds = {
  alone: new DriftScene(scene),
  static: new DriftScene({ ...scene, statics: [floor, ...field] }),
  sleeping: new DriftScene({ ...scene, crates: [...scene.crates, ...field] }),
};
const keepAwake = (world: DriftScene) => (): void => {
  world.crates[0].wake();
  world.update();
};
const times = interleave(
  { alone: keepAwake(worlds.alone), static: keepAwake(worlds.static), sleeping: keepAwake(worlds.sleeping) },
  { warmUp: 120, rounds: 300 },
);
if (!worlds.sleeping.crates.at(-1)?.sleeping) throw new Error('The field of crates did not fall asleep');
for (const kind of ['static', 'sleeping'] as const) {
  const work = `Physics step: pyramid and 50,000 ${kind} boxes`;
  report({
    work,
    value: times[kind],
    unit: 'µs',
    peer: { name: 'pyramid alone', value: times.alone },
    atMost: 1.2,
  });
}
