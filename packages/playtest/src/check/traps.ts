import { type AllowedCalls, FORBIDDEN_CALLS, isAllowed } from '../forbidden-calls.js';
import { POWER_HOOK } from '../loading/bundle.js';
import { dependencyAt, type Frame, framesOf } from '../loading/source-locations.js';

/** A call that does not give the same on every run and every machine. */
export interface TrappedCall {
  /** What was called, such as `Math.random`. */
  readonly name: string;
  /** The package that made the call, if the game did not. It is the one that the game called into. */
  readonly dependency?: string;
  /** The game's line that called it, or that called into the dependency: `file:line:column`. */
  readonly place: string;
  /** The step of the first call, or `null` if the module made it as it loaded. */
  readonly tick: number | null;
  /** What to do about it. */
  readonly advice: string;
}

/** Taking a stack is slow, so after this many calls of a function only one in `SAMPLE_EVERY` is traced. */
const TRACED_CALLS = 2000;
const SAMPLE_EVERY = 97;
/** Enough to get from a library's depths back to the game. */
const STACK_FRAMES = 40;
/** Far more than engines differ by, so that it shows even in state that is rounded. */
const NUDGE = 1 + 2 ** -16;

type Callable = (...parameters: unknown[]) => unknown;

/** Replaces the global functions that a game must not call, and notes who calls them. They still work. */
export class Traps {
  /** The step that is running; `null` while the module loads; `undefined` while calls are not the game's. */
  tick: number | null | undefined;
  /** What the module allows. */
  allowed: AllowedCalls | undefined;
  readonly #calls = new Map<string, { call: TrappedCall; file: string }>();
  readonly #undo: (() => void)[] = [];
  readonly #counts = new Map<string, number>();
  #nudged: readonly string[] = [];

  /** Those that are not allowed. */
  get calls(): TrappedCall[] {
    return [...this.#calls.values()]
      .filter(({ call, file }) => !isAllowed(this.allowed, call.name, { file, dependency: call.dependency }))
      .map(({ call }) => call);
  }

  /** Whether allowed functions round otherwise, as in another engine. That shows if they do touch state. */
  nudgeAllowedCalls(isOn: boolean): void {
    this.#nudged = isOn ? Object.values(this.allowed ?? {}).flat() : [];
  }

  install(): void {
    for (const name of Object.keys(FORBIDDEN_CALLS)) if (name.includes('.')) this.#trap(name);

    const watchedDate = new Proxy(Date, {
      apply: (date) => {
        this.#note('Date()');
        return date();
      },
      construct: (date, parameters, subclass) => {
        if (parameters.length === 0) this.#note('new Date()');
        return Reflect.construct(date, parameters, subclass);
      },
    });
    this.#replace(globalThis, 'Date', watchedDate);

    this.#replace(globalThis, Symbol.for(POWER_HOOK), (base: number, exponent: number) => {
      const power = base ** exponent;
      if (isExactPower(base, exponent, power)) return power;
      this.#note('**');
      return this.#nudge('**', power);
    });
  }

  remove(): void {
    this.tick = undefined;
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  #trap(name: string): void {
    const path = name.split('.');
    const key = path.pop() as string;
    const owner = path.reduce((parent: object, part) => Reflect.get(parent, part), globalThis);
    const trap = new Proxy(Reflect.get(owner, key) as Callable, {
      apply: (original, self, parameters) => {
        this.#note(name);
        return this.#nudge(name, Reflect.apply(original, self, parameters));
      },
    });
    this.#replace(owner, key, trap);
  }

  #replace(owner: object, key: string | symbol, value: unknown): void {
    const original = Object.getOwnPropertyDescriptor(owner, key);
    Object.defineProperty(owner, key, { value, writable: true, configurable: true });
    this.#undo.push(() =>
      original ? Object.defineProperty(owner, key, original) : Reflect.deleteProperty(owner, key),
    );
  }

  /** Downward, so that a sine or a random number stays in its range. A whole result may be a size. */
  #nudge(name: string, result: unknown): unknown {
    const isNudged = this.tick !== undefined && this.#nudged.includes(name);
    return isNudged && typeof result === 'number' && !Number.isInteger(result) ? result / NUDGE : result;
  }

  #note(name: string): void {
    const { tick } = this;
    if (tick === undefined) return;
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    if (count > TRACED_CALLS && count % SAMPLE_EVERY !== 0) return;

    this.tick = undefined;
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = STACK_FRAMES;
    // The first two are this method and the trap.
    const frames = framesOf(new Error().stack ?? '').slice(2);
    Error.stackTraceLimit = stackTraceLimit;
    this.#blame(name, tick, frames);
    this.tick = tick;
  }

  #blame(name: string, tick: number | null, frames: Frame[]): void {
    // Node's own calls, such as console.time's, are not the game's; nor, while a module loads, a library's.
    if (!frames[0] || frames[0].place.startsWith('node:')) return;
    const depth = frames.findIndex(({ inGame }) => inGame);
    if (depth < 0 && tick === null) return;
    const { place, file } = frames[Math.max(depth, 0)];
    const dependency = dependencyAt(frames[Math.max(depth - 1, 0)]);
    const key = `${name} ${dependency ?? place}`;
    if (this.#calls.has(key)) return;
    const advice = dependency
      ? `Keep that work out of the rules. If it does not touch state, add to the module: allowCalls: { '${dependency}': ['${name}'] }`
      : FORBIDDEN_CALLS[name];
    this.#calls.set(key, { call: { name, ...(dependency && { dependency }), place, tick, advice }, file });
  }
}

/** Squares, whole results and powers of two have one right answer, which every engine gives. */
function isExactPower(base: number, exponent: number, power: number): boolean {
  if (typeof power === 'bigint' || exponent === 2) return true;
  return Number.isInteger(base) && Number.isInteger(exponent) && (base === 2 || Number.isSafeInteger(power));
}
