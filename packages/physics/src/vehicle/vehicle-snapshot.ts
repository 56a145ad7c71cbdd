import { checkRange, readNumbers } from '../storage/checks.js';
import { Digest } from '../storage/digest.js';
import type { StateHasher } from '../storage/protocol.js';
import { asInstance, asList, asRecord, insist, LOADING, MAX_SAVED } from '../storage/untrusted.js';
import { Body } from '../world/bodies/body.js';
import { readSettings, type VehicleOptions, type VehicleSettings } from './vehicle-options.js';
import { type VehicleState, WheelState } from './vehicle-state.js';

// A vehicle in snapshots, hashes, diffs and saves. Saves keep these names for ever.

const NUMBERS = [
  'compression',
  'load',
  'skid',
  'spin',
  'thrust',
  'sideForce',
  'expectedForward',
  'expectedSide',
  'angle',
  'turn',
  'lastCompression',
  'lastAngle',
] as const;

export interface SavedVehicle {
  readonly body: Body;
  readonly settings: VehicleSettings;
  readonly grounds: readonly (Body | null)[];
  readonly numbers: readonly number[];
}

const digests = /* @__PURE__ */ new WeakMap<VehicleSettings, number>();

export function saveVehicle({ body, settings, steering, wheels }: VehicleState): SavedVehicle {
  const numbers = [steering];
  for (const wheel of wheels) {
    numbers.push(...wheel.contact);
    for (const name of NUMBERS) numbers.push(wheel[name]);
  }
  return { body, settings, grounds: wheels.map(({ ground }) => ground), numbers };
}

export function restoreVehicle(
  state: VehicleState,
  { body, settings, grounds, numbers }: SavedVehicle,
): void {
  let at = 0;
  state.body = body;
  state.settings = settings;
  state.steering = numbers[at++];
  state.wheels.length = grounds.length;
  grounds.forEach((ground, i) => {
    state.wheels[i] ??= new WheelState();
    const wheel = state.wheels[i];
    wheel.ground = ground;
    for (let axis = 0; axis < 3; axis++) wheel.contact[axis] = numbers[at++];
    for (const name of NUMBERS) wheel[name] = numbers[at++];
  });
}

export function hashVehicle(state: VehicleState, hasher: StateHasher): void {
  const { body, settings, grounds, numbers } = saveVehicle(state);
  const digest = digests.get(settings) ?? new Digest().string(JSON.stringify(settings)).value;
  digests.set(settings, digest);
  hasher.number(digest);
  hasher.number(body.id);
  for (const ground of grounds) hasher.number(ground?.id ?? -1);
  for (const value of numbers) hasher.number(value);
}

/** `name` stands in for each body. */
export function writeVehicle(
  { body, settings, steering, wheels }: VehicleState,
  name: (body: Body) => unknown,
): unknown {
  return {
    body: name(body),
    settings: {
      ...settings,
      wheels: settings.wheels.map((wheel) => ({ ...wheel, position: Array.from(wheel.position) })),
    },
    steering,
    wheels: wheels.map((wheel) => ({
      ...wheel,
      ground: wheel.ground && name(wheel.ground),
      contact: [...wheel.contact],
    })),
  };
}

export function readVehicle(data: unknown): SavedVehicle {
  const saved = asRecord('a vehicle', data);
  const settings = readSettings(LOADING, saved.settings as VehicleOptions);
  // A wheel that was saved without its expected speeds finds them again in one step.
  const wheels = asList('wheels', saved.wheels).map(
    (wheel): Record<string, unknown> => ({
      expectedForward: 0,
      expectedSide: 0,
      ...asRecord('a wheel', wheel),
    }),
  );
  insist(wheels.length === settings.wheels.length, 'a vehicle has the wrong number of wheels');
  return {
    body: asInstance("a vehicle's body", saved.body, Body),
    settings,
    grounds: wheels.map(({ ground }) => (ground === null ? null : asInstance('ground', ground, Body))),
    numbers: [
      checkRange(LOADING, 'steering', saved.steering, -1, 1),
      ...wheels.flatMap((wheel) => [
        ...readNumbers(LOADING, 'contact', wheel.contact as number[], 3, MAX_SAVED, new Float64Array(3)),
        ...NUMBERS.map((name) => checkRange(LOADING, name, wheel[name], -MAX_SAVED, MAX_SAVED)),
      ]),
    ],
  };
}
