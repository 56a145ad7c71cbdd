import { refuseNearMisses } from '@tools/options';
import { expect, test } from 'vitest';

const NAMES = ['tickRate', 'seed', 'players', 'restitution', 'x'];

test.each([
  ['tickrate', 'tickRate'],
  ['tick_rate', 'tickRate'],
  ['tickRaet', 'tickRate'],
  ['player', 'players'],
  ['sead', 'seed'],
  ['seeds', 'seed'],
  ['restitusien', 'restitution'],
  ['X', 'x'],
])('%s is refused as a slip for %s', (key, name) => {
  expect(() => refuseNearMisses('drive', { [key]: 1 }, NAMES)).toThrow(
    `drive: there is no option "${key}". Did you mean "${name}"?`,
  );
});

test('a slip is refused beside the option that it meant to override', () => {
  expect(() => refuseNearMisses('drive', { tickRate: 60, tickrate: 30 }, NAMES)).toThrow('"tickRate"');
});

test.each([undefined, { name: 'orbs', version: '1', y: 2, '': 0 }, { seed: 1, speed: 2 }])(
  '%j passes',
  (options) => {
    expect(() => refuseNearMisses('drive', options, NAMES)).not.toThrow();
  },
);
