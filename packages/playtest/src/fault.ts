import type { RecordedFailure } from '@drift/replay';
import { findNaN, type SeatControls, type Session, type World } from '@drift/sim';
import { describeThrown } from './loading/source-locations.js';
import { MisuseError } from './misuse-error.js';
import type { Playtest } from './playtest.js';

/**
 * How a game failed: it threw, put a NaN in its state, broke an `always`, never returned from a step,
 * never met a `sometimes`, or did not do the same twice.
 */
export type FaultKind = 'exception' | 'nan' | 'always' | 'hang' | 'sometimes' | 'unrepeatable';

/** Something that went wrong in a game. */
export interface Fault {
  /** How it failed. */
  readonly kind: FaultKind;
  /** The condition's name, the path of the NaN, or the exception's message. */
  readonly name: string;
  /** What happened, in words. */
  readonly message: string;
  /** For an exception, the game's own calls, innermost first. */
  readonly stack?: string;
}

/** A fault and the step, from 0, during or right after which it showed. */
export interface Failure extends Fault {
  /** The step. It is 0 too for a world that is wrong as built. */
  readonly tick: number;
}

/** Faults with one identity count as one, whatever numbers their messages hold. */
export function identityOf({ kind, name, stack }: Fault): string {
  // The caller counts too, since many faults may throw through one assertion function.
  if (kind === 'exception' && stack) return `${kind} ${stack.split('\n', 2)}`;
  return `${kind} ${kind === 'exception' || kind === 'nan' ? name.replace(/-?\d[\d.e+-]*/g, '#') : name}`;
}

export function exceptionFault(thrown: unknown): Fault {
  const { message, stack } = describeThrown(thrown);
  return { kind: 'exception', name: message, message: `The game threw ${message}`, ...(stack && { stack }) };
}

export function recordedFailure({ kind, name, message }: Fault, tick: number): RecordedFailure {
  return { tick, kind, message: kind === 'exception' ? name : message };
}

export function hangFault(seconds: number): Fault {
  return { kind: 'hang', name: 'never returns', message: `A step did not return within ${seconds} s.` };
}

/** Asks one of the module's own questions, which must be answered at once. */
export function ask(what: string, condition: (world: World) => unknown, world: World): boolean {
  const answer = condition(world);
  if (answer instanceof Promise) throw new MisuseError(`${what} must return a boolean, got a Promise`);
  return Boolean(answer);
}

/** Steps a session and says what, if anything, is then wrong. */
export class Judge {
  readonly #always: [name: string, condition: (world: World) => boolean][];
  readonly #watchForNaN: boolean;

  constructor(playtest: Playtest, { watchForNaN = true } = {}) {
    this.#watchForNaN = watchForNaN;
    this.#always = Object.entries(playtest.always ?? {});
  }

  step(session: Session, controls: SeatControls): Fault | undefined {
    try {
      session.advance(controls);
    } catch (thrown) {
      return exceptionFault(thrown);
    }
    return this.inspect(session.world);
  }

  inspect(world: World): Fault | undefined {
    let path: string | undefined;
    try {
      if (this.#watchForNaN) path = findNaN(world);
    } catch (unreadable) {
      const message = describeThrown(unreadable).message.replace(/^\w+: findNaN: /, '');
      return { kind: 'unrepeatable', name: 'unreadable state', message };
    }
    if (path !== undefined) return { kind: 'nan', name: path, message: `${path} is NaN.` };

    for (const [name, condition] of this.#always) {
      try {
        if (!ask('Each of always', condition, world)) {
          return { kind: 'always', name, message: `"${name}" does not hold.` };
        }
      } catch (thrown) {
        if (thrown instanceof MisuseError) throw thrown;
        return { kind: 'always', name, message: `"${name}" threw ${describeThrown(thrown).message}` };
      }
    }
    return undefined;
  }
}
