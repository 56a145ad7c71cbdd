import { checkBoolean, checkOptions, checkRange, readNumbers, refuse } from '../storage/checks.js';
import { type Range, readRanges } from '../storage/ranges.js';

/** One wheel of a vehicle. The body's +Z is forward and its +Y up, as in a glTF model. */
export interface WheelOptions {
  /** Of its hub in the body's frame, while the vehicle stands on level ground. */
  position: ArrayLike<number>;
  /** In metres. */
  radius: number;
  /** Whether it turns to steer. Default: true if it is ahead of the middle of the wheels. */
  steers?: boolean;
  /** Whether the engine turns it. Default: true. */
  drives?: boolean;
  /** Whether the handbrake locks it. Default: true if it does not steer. */
  handbrake?: boolean;
}

/** How a vehicle drives, whatever its mass. All of it can be changed later, by `configure`. */
export interface VehicleTuning {
  /** What the engine gives from rest, in m/s². It fades to nothing at `maxSpeed`. 8 by default. */
  acceleration?: number;
  /** In m/s. 55 by default. */
  maxSpeed?: number;
  /** In m/s. 12 by default. */
  maxReverseSpeed?: number;
  /** What full brakes give if the tyres hold, in m/s². 10 by default. */
  braking?: number;
  /** What slows it with no throttle, in m/s². 1 by default. */
  coasting?: number;
  /** Whether it holds its own brakes once it has all but stopped with no throttle. True by default. */
  parks?: boolean;
  /** The tyres' coefficient of friction, on ground with the default friction of 0.5. 1.3 by default. */
  grip?: number;
  /** The share of that grip that a wheel keeps while the handbrake locks it. 0.5 by default. */
  handbrakeGrip?: number;
  /** Full lock at low speed. At speed it is only what the tyres can use. 35 by default. */
  maxSteerDeg?: number;
  /** Seconds from straight ahead to full lock, which makes keys feel like a wheel. 0.2 by default. */
  steerTime?: number;
  /** How far a hub moves in all, half up and half down, in metres. By default it is a wheel's radius. */
  suspensionTravel?: number;
  /** How fast the body bounces, in Hz. By default it suits the travel: 1.6 for 0.3 m. */
  suspensionFrequency?: number;
  /** From 0, for springs alone, to 1, for no bounce. 0.5 by default. */
  suspensionDamping?: number;
}

/** What a vehicle is made with. */
export interface VehicleOptions extends VehicleTuning {
  /** From 3 to 32. Default: four, under the corners of the body's shape. */
  wheels?: readonly WheelOptions[];
}

/** A vehicle's options, with the defaults filled in. */
export interface VehicleSettings extends Readonly<Required<VehicleTuning>> {
  /** In the order in which they were given. */
  readonly wheels: readonly Readonly<Required<WheelOptions>>[];
}

const TUNING = {
  acceleration: [8, 0, 1e4],
  maxSpeed: [55, 0.001, 1000],
  maxReverseSpeed: [12, 0.001, 1000],
  braking: [10, 0, 1e4],
  coasting: [1, 0, 1e4],
  grip: [1.3, 0, 100],
  handbrakeGrip: [0.5, 0, 1],
  maxSteerDeg: [35, 0, 80],
  steerTime: [0.2, 0, 100],
  suspensionTravel: [0.3, 0.0001, 100],
  suspensionFrequency: [1.6, 0.01, 1000],
  suspensionDamping: [0.5, 0, 10],
} satisfies Record<Exclude<keyof VehicleTuning, 'parks'>, Range>;

const WHEEL_KEYS = ['position', 'radius', 'steers', 'drives', 'handbrake'];
const MIN_WHEELS = 3;
export const MAX_WHEELS = 32;
const MAX_SIZE = 100;

/** With the `bounds` of the body's shape, the wheels may be left out. */
export function readSettings(
  caller: string,
  options: VehicleOptions,
  bounds?: readonly number[],
): VehicleSettings {
  checkOptions(caller, 'options', options, ['wheels', 'parks', ...Object.keys(TUNING)]);
  const { wheels: given = bounds && wheelsUnder(bounds), ...tuning } = options;
  const wheels = readWheels(caller, given);
  const radius = Math.min(...wheels.map((wheel) => wheel.radius));
  const { suspensionTravel } = readRanges(caller, tuning, TUNING, { suspensionTravel: radius });
  const suspensionFrequency = 1.6 * Math.sqrt(0.3 / suspensionTravel);
  return retune(caller, { wheels, parks: true, suspensionTravel, suspensionFrequency }, tuning);
}

export function retune(
  caller: string,
  current: VehicleTuning & Pick<VehicleSettings, 'wheels'>,
  tuning: VehicleTuning,
): VehicleSettings {
  checkOptions(caller, 'tuning', tuning, ['parks', ...Object.keys(TUNING)]);
  const { parks = current.parks } = tuning;
  const others = { parks: checkBoolean(caller, 'parks', parks), wheels: current.wheels };
  // With a spread, V8 would give each vehicle's settings a class of their own, and read them several times slower.
  return Object.freeze(Object.assign(readRanges(caller, tuning, TUNING, current), others));
}

function readWheels(caller: string, wheels: readonly WheelOptions[] | undefined): VehicleSettings['wheels'] {
  if (!Array.isArray(wheels) || wheels.length < MIN_WHEELS || wheels.length > MAX_WHEELS) {
    refuse(caller, 'wheels', `a list of ${MIN_WHEELS} to ${MAX_WHEELS}`, wheels);
  }
  const positions = wheels.map((wheel: WheelOptions, i) => {
    checkOptions(caller, `wheels[${i}]`, wheel, WHEEL_KEYS);
    return [
      ...readNumbers(caller, `wheels[${i}].position`, wheel.position, 3, MAX_SIZE, new Float64Array(3)),
    ];
  });
  const [xs, zs] = [0, 2].map((axis) => positions.map((position) => position[axis]));
  const [width, length] = [xs, zs].map((values) => Math.max(...values) - Math.min(...values));
  if (Math.min(width, length) < 1e-3) refuse(caller, 'wheels', 'spread along both x and z', [width, length]);
  const middle = Math.min(...zs) + 0.501 * length;
  return Object.freeze(
    wheels.map((wheel: WheelOptions, i) => {
      const { steers = zs[i] > middle, drives = true, handbrake = !steers } = wheel;
      return Object.freeze({
        position: Object.freeze(positions[i]),
        radius: checkRange(caller, `wheels[${i}].radius`, wheel.radius, 0.001, MAX_SIZE),
        steers: checkBoolean(caller, `wheels[${i}].steers`, steers),
        drives: checkBoolean(caller, `wheels[${i}].drives`, drives),
        handbrake: checkBoolean(caller, `wheels[${i}].handbrake`, handbrake),
      });
    }),
  );
}

/** Front left, front right, back left, back right. */
function wheelsUnder([right, bottom, back, left, , front]: readonly number[]): WheelOptions[] {
  const radius = 0.09 * (front - back);
  return [front - 2 * radius, back + 2 * radius].flatMap((z) =>
    [left, right].map((x) => ({ position: [x, bottom, z], radius })),
  );
}
