import { POWER_HOOK } from '../loading/bundle.js';
import { framesOf } from '../loading/source-locations.js';

/** A call that does not give the same on every run and every machine. */
export interface TrappedCall {
  /** What was called, such as `Math.random`. */
  readonly name: string;
  /** The game's line that called it: `file:line:column`. */
  readonly place: string;
  /** The step of the first call, or `null` if the module made it as it loaded. */
  readonly tick: number | null;
  /** What to use in its place. */
  readonly advice: string;
}

const RANDOM = 'It differs from run to run. Keep a mulberry32(seed) in a field of the world.';
const CLOCK = 'It differs from run to run. Count time with step.tick and step.dt.';
const INEXACT = 'JS engines round it differently. Use the function of the same name from @drift/math.';
const POWER = 'It is Math.pow, which JS engines round differently. Multiply, or use pow from @drift/math.';

const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow hypot cbrt';

/** Taking a stack is slow, so after this many calls of a function only one in `SAMPLE_EVERY` is traced. */
const TRACED_CALLS = 2000;
const SAMPLE_EVERY = 97;

type Callable = (...parameters: unknown[]) => unknown;

/** Replaces the global functions that a game must not call, and notes who calls them. They still work. */
export class Traps {
  readonly calls = new Map<string, TrappedCall>();
  /** The step that is running; `null` while the module loads; `undefined` while calls are not the game's. */
  tick: number | null | undefined;
  readonly #undo: (() => void)[] = [];
  readonly #counts = new Map<string, number>();

  install(): void {
    for (const name of INEXACT_MATH.split(' ')) this.#trap(Math, name, `Math.${name}`, INEXACT);
    this.#trap(Math, 'random', 'Math.random', RANDOM);
    this.#trap(crypto, 'getRandomValues', 'crypto.getRandomValues', RANDOM);
    this.#trap(crypto, 'randomUUID', 'crypto.randomUUID', RANDOM);
    this.#trap(Date, 'now', 'Date.now', CLOCK);
    this.#trap(performance, 'now', 'performance.now', CLOCK);
    this.#trap(process.hrtime, 'bigint', 'process.hrtime.bigint', CLOCK);
    this.#trap(process, 'hrtime', 'process.hrtime', CLOCK);
    this.#trap(process, 'uptime', 'process.uptime', CLOCK);

    const watchedDate = new Proxy(Date, {
      apply: (date) => {
        this.#note('Date()', CLOCK);
        return date();
      },
      construct: (date, parameters, subclass) => {
        if (parameters.length === 0) this.#note('new Date()', CLOCK);
        return Reflect.construct(date, parameters, subclass);
      },
    });
    this.#replace(globalThis, 'Date', watchedDate);

    this.#replace(globalThis, Symbol.for(POWER_HOOK), (base: number, exponent: number) => {
      const power = base ** exponent;
      if (!isExactPower(base, exponent, power)) this.#note('**', POWER);
      return power;
    });
  }

  remove(): void {
    this.tick = undefined;
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  #trap(owner: object, key: string, name: string, advice: string): void {
    const trap = new Proxy(Reflect.get(owner, key) as Callable, {
      apply: (original, self, parameters) => {
        this.#note(name, advice);
        return Reflect.apply(original, self, parameters);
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

  #note(name: string, advice: string): void {
    const { tick } = this;
    if (tick === undefined) return;
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    if (count > TRACED_CALLS && count % SAMPLE_EVERY !== 0) return;

    this.tick = undefined;
    // The first two are this method and the trap.
    const frames = framesOf(new Error().stack ?? '').slice(2);
    this.tick = tick;
    // Node's own calls, such as console.time's, are not the game's; nor, while a module loads, a library's.
    if (!frames[0] || frames[0].place.startsWith('node:')) return;
    const caller = frames.find(({ inGame }) => inGame) ?? (tick === null ? undefined : frames[0]);
    const key = `${name} ${caller?.place}`;
    if (caller && !this.calls.has(key)) this.calls.set(key, { name, place: caller.place, tick, advice });
  }
}

/** Squares, whole results and powers of two have one right answer, which every engine gives. */
function isExactPower(base: number, exponent: number, power: number): boolean {
  if (typeof power === 'bigint' || exponent === 2) return true;
  return Number.isInteger(base) && Number.isInteger(exponent) && (base === 2 || Number.isSafeInteger(power));
}
