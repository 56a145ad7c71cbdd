import { type Input, InputEdges, type PointerInput } from '@drift/input';
import { badArgument, showValue } from './show-value.js';

/** All that a world may read from a player. Write it `as const`, and its names are checked as types too. */
export interface Actions {
  /** What can be held. */
  readonly keys?: readonly string[];
  /** Each axis with its range, `[min, max]`. A world never reads a value outside it. */
  readonly axes?: Readonly<Record<string, readonly number[]>>;
  /** The axes that keep their value when an online player falls silent, such as a camera's yaw. */
  readonly lasting?: readonly string[];
}

/** The names of the keys in some {@link Actions}. */
export type KeyOf<A extends Actions> = 'keys' extends keyof A ? NonNullable<A['keys']>[number] : never;

/** The names of the axes in some {@link Actions}. */
export type AxisOf<A extends Actions> = 'axes' extends keyof A
  ? keyof NonNullable<A['axes']> & string
  : never;

/** What a step reads for one seat, by the names that the game declares. */
export interface SeatInput<Key extends string = string, Axis extends string = string> extends Input {
  /** Whether the action is held. */
  down(name: Key): boolean;
  /** Whether the action is held, and was not in the last step: once a hold. */
  pressed(name: Key): boolean;
  /** Whether the action was held in the last step, and is not now: once a hold. */
  released(name: Key): boolean;
  /** The axis's value, held to its range. One that is not set is 0, or as near as the range allows. */
  axis(name: Axis): number;
}

export function checkActions(caller: string, actions: Actions): void {
  const need = (holds: boolean, name: string, expected: string, value: unknown): void => {
    if (!holds) throw badArgument(caller, `actions${name}`, expected, value);
  };
  const isRecord = (value: unknown): boolean => Object(value) === value && !Array.isArray(value);
  need(isRecord(actions), '', '{ keys, axes, lasting }', actions);
  const { keys = [], axes = {}, lasting = [], ...rest } = actions;
  for (const name in rest) need(false, '', '{ keys, axes, lasting }', name);
  need(Array.isArray(keys) && keys.every((key) => typeof key === 'string'), '.keys', 'a list of names', keys);
  need(isRecord(axes), '.axes', 'an object of ranges', axes);
  for (const [name, range] of Object.entries(axes)) {
    const isRange = range?.length === 2 && range.every?.(Number.isFinite) && range[0] <= range[1];
    need(isRange, `.axes.${name}`, '[min, max]', range);
  }
  need(Array.isArray(lasting), '.lasting', 'a list of axes', lasting);
  for (const name of lasting) need(Object.hasOwn(axes, name), '.lasting', 'a list of axes', name);
}

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** A seat's input as its world may see it: held to the game's actions, if it has any. */
export class DeclaredInput extends InputEdges {
  /** Whether this is a world's first step, in which it has met nobody. */
  isNewRound = false;
  readonly #keys: Set<string> | undefined;
  readonly #ranges: Map<string, readonly number[]> | undefined;

  constructor(actions: Actions | undefined) {
    super();
    this.#keys = actions && new Set(actions.keys);
    this.#ranges = actions && new Map(Object.entries(actions.axes ?? {}));
  }

  // `pressed` and `released` both ask this first.
  override down(name: string): boolean {
    if (this.#keys?.has(name) === false) throw undeclared('keys', name, this.#keys);
    return super.down(name);
  }

  override axis(name: string): number {
    if (!this.#ranges) return super.axis(name);
    const range = this.#ranges.get(name);
    if (!range) throw undeclared('axes', name, this.#ranges.keys());
    return clamp(super.axis(name), range[0], range[1]);
  }

  override get pointer(): PointerInput | null {
    const pointer: { -readonly [Field in keyof PointerInput]: PointerInput[Field] } | null = super.pointer;
    if (pointer && this.#keys) {
      pointer.x = clamp(pointer.x, 0, 1);
      pointer.y = clamp(pointer.y, 0, 1);
    }
    return pointer;
  }

  override get joined(): boolean {
    return this.isNewRound ? this.present : super.joined;
  }
}

function undeclared(list: string, name: string, names: Iterable<string>): Error {
  return new TypeError(
    `input: ${showValue(name)} is not among the game's actions.${list}: [${[...names].join(', ')}]`,
  );
}
