import { checkBits, checkBoolean, checkOptions } from '../storage/checks.js';
import { type Range, readRanges } from '../storage/ranges.js';

/** How a character moves. All of it can be changed later, by `configure`. */
export interface CharacterTuning {
  /** The most it walks at, in m/s, measured level. 7 by default. */
  maxSpeed?: number;
  /** How quickly it reaches the wanted speed on the ground, in m/s². 60 by default. */
  acceleration?: number;
  /** The share of `acceleration` that it has in the air. 0.4 by default. */
  airControl?: number;
  /** Its upward speed at take-off, in m/s. 7 by default, which with the default gravity rises 1.02 m. */
  jumpSpeed?: number;
  /** The share of its upward speed that it keeps when jump is let go. 0.5 by default; 1 makes all jumps alike. */
  jumpCut?: number;
  /** For how many seconds after walking off an edge it can still jump. 0.1 by default. */
  coyoteTime?: number;
  /** For how many seconds before it lands a press of jump is remembered. 0.1 by default. */
  jumpBufferTime?: number;
  /** Downward, in m/s². 24 by default, as real gravity makes a jump feel floaty. */
  gravity?: number;
  /** In m/s. 55 by default. */
  maxFallSpeed?: number;
  /** The highest ledge that it walks up, in metres. 0.35 by default. */
  stepHeight?: number;
  /** The steepest ground that it stands on, up to 85. 45 by default. */
  maxSlopeDeg?: number;
  /** In kg: what it weighs on dynamic bodies, and how hard it is to knock aside. 70 by default. */
  mass?: number;
  /** The most force it pushes with, in multiples of its weight at 9.81 m/s². 2 by default. */
  pushStrength?: number;
  /** Whether it pushes other characters along, by the two masses. False by default. */
  shoves?: boolean;
}

/** The size of a character's capsule. `resize` changes it. */
export interface CharacterSize {
  /** In metres. 0.35 by default. */
  radius?: number;
  /** Half its straight part, in metres. 0.55 by default, which makes it 1.8 m tall. */
  halfHeight?: number;
}

/** What a character is made with. */
export interface CharacterOptions extends CharacterTuning, CharacterSize {
  /** The layers it is on, as bits. 1 by default. */
  layer?: number;
  /** The layers it meets, as bits. All by default. */
  mask?: number;
}

/** A character's options, with the defaults filled in. */
export type CharacterSettings = Readonly<Required<CharacterOptions>>;

const TUNING: Record<Exclude<keyof CharacterTuning, 'shoves'>, Range> = {
  maxSpeed: [7, 0, 1000],
  acceleration: [60, 0, 1e9],
  airControl: [0.4, 0, 1],
  jumpSpeed: [7, 0, 1000],
  jumpCut: [0.5, 0, 1],
  coyoteTime: [0.1, 0, 10],
  jumpBufferTime: [0.1, 0, 10],
  gravity: [24, 0, 1000],
  maxFallSpeed: [55, 0, 1000],
  stepHeight: [0.35, 0, 100],
  maxSlopeDeg: [45, 0, 85],
  mass: [70, 1e-3, 1e6],
  pushStrength: [2, 0, 1e4],
};

const SIZE: Record<keyof CharacterSize, Range> = { radius: [0.35, 0.01, 100], halfHeight: [0.55, 0, 100] };

export function readSettings(options: CharacterOptions): CharacterSettings {
  const caller = 'CharacterController';
  const rules = { ...SIZE, ...TUNING };
  checkOptions(caller, 'options', options, [...Object.keys(rules), 'shoves', 'layer', 'mask']);
  const { shoves = false, layer = 1, mask = -1 } = options;
  return Object.freeze(
    Object.assign(readRanges(caller, options, rules), {
      shoves: checkBoolean(caller, 'shoves', shoves),
      layer: checkBits(caller, 'layer', layer),
      mask: checkBits(caller, 'mask', mask),
    }),
  );
}

export function retune(settings: CharacterSettings, tuning: CharacterTuning): CharacterSettings {
  checkOptions('configure', 'tuning', tuning, [...Object.keys(TUNING), 'shoves']);
  const { shoves = settings.shoves } = tuning;
  return Object.freeze(
    Object.assign({}, settings, readRanges('configure', tuning, TUNING, settings), {
      shoves: checkBoolean('configure', 'shoves', shoves),
    }),
  );
}

export function withSize(settings: CharacterSettings, size: CharacterSize): CharacterSettings {
  checkOptions('resize', 'size', size, Object.keys(SIZE));
  return Object.freeze(Object.assign({}, settings, readRanges('resize', size, SIZE, settings)));
}
