import { mulberry32, type Random } from '@drift/sim';
import { type Fault, identityOf, Judge } from '../fault.js';
import type { Subject } from '../playtest.js';
import { finishes, until } from '../watchdog.js';
import { Budget } from './budget.js';
import { average, drop, level, nudge, resize, runAround, type Span, simplifyAtRandom } from './edits.js';
import { Rerouter } from './rerouter.js';
import { type Channel, changesOf, type Script, ticksOf, tidy } from './script.js';
import { ScriptRunner } from './script-runner.js';

export interface ShrinkOptions {
  readonly seed: number;
  readonly hangSeconds: number;
  /** The time that it may take, or infinite. */
  readonly milliseconds: number;
  /** By `Date.now()`: when even making sure of the fault is given up. */
  readonly deadline: number;
  /** Looking for NaNs can cost as much as the steps, so it is left out for a game that has shown none. */
  readonly watchForNaN: boolean;
}

/** Random edits and new routes go on until this many in a row, for each change left, have removed none. */
const EDIT_PATIENCE = 80;
const ROUTE_PATIENCE = 200;
/** An edit may put the fault off, so each attempt holds its last input this much longer. */
const GRACE_SECONDS = 2;
const QUICK_HANG_SECONDS = 0.15;

/** Edits a failing script towards the fewest input changes, then the fewest steps, that fail the same way. */
export class Shrinker {
  readonly #judge: Judge;
  readonly #runner: ScriptRunner;
  readonly #random: Random;
  readonly #budget: Budget;

  constructor(
    private readonly subject: Subject,
    private readonly channels: readonly Channel[],
    public script: Script,
    public fault: Fault,
    private readonly options: ShrinkOptions,
  ) {
    this.#judge = new Judge(subject, options);
    this.#runner = new ScriptRunner(subject, channels, this.#judge);
    this.#random = mulberry32(options.seed);
    this.#budget = new Budget(options.milliseconds);
  }

  /** Returns false if the script, played from a new world, does not fail in the first place. */
  shrink(): boolean {
    const { script, fault } = this;
    const { hangSeconds, deadline } = this.options;
    const stillFails = (script: Script): boolean => this.#adoptIfItFails(script, hangSeconds, deadline);
    if (fault.kind !== 'hang' && !stillFails(script)) return Date.now() > deadline;
    // Recording the result plays it once more.
    this.#budget.keepBackAsMuchAgain();

    this.#attempt([{ ticks: ticksOf(script), values: this.channels.map(({ rest }) => rest) }]);
    this.#simplifyInOrder(0.15);
    this.#reroute(0.7);
    this.#simplifyInOrder(0.85);
    this.#simplifyAtRandom(0.95);
    this.#polish();
    if (fault.kind !== 'hang') return true;

    // A step that was only slow may have passed for a hang, above all under the short limit.
    const shrunk = this.script;
    this.script = script;
    this.fault = fault;
    return (shrunk !== script && stillFails(shrunk)) || stillFails(script) || Date.now() > deadline;
  }

  /** Tries each edit on halves of the script, then on quarters, and so on, until nothing more goes. */
  #simplifyInOrder(share: number): void {
    for (let before = Number.POSITIVE_INFINITY; changesOf(this.script) < before; ) {
      before = changesOf(this.script);
      for (let size = this.script.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        // From the end, where attempts share the most with the script and so cost the least.
        let end = this.script.length;
        while (end > 0 && this.#budget.within(share)) {
          this.#simplifySpan([Math.max(0, end - size), end]);
          end = Math.min(end - size, this.script.length);
        }
      }
    }
  }

  #simplifySpan(span: Span): void {
    const { script, channels } = this;
    const [start, end] = span;
    if (this.#attempt(drop(script, span))) return;
    if (end - start > 1) {
      if (this.#attempt(average(script, span, channels, { hurry: true }))) return;
      if (this.#attempt(average(script, span, channels))) return;
    }
    channels.some(({ rest }, channel) =>
      this.#attempt(level(script, span, channel, script[start - 1]?.values[channel] ?? rest)),
    );
  }

  #reroute(share: number): void {
    const { subject, channels, script, fault } = this;
    if (!subject.cell || fault.kind === 'hang' || changesOf(script) <= 2) return;
    const rerouter = new Rerouter(subject, channels, this.#judge, this.#random, identityOf(fault), script);
    let counted = 0;
    const search = rerouter.run((idle) => {
      this.#budget.spendAttempt(rerouter.steps - counted);
      counted = rerouter.steps;
      return idle < ROUTE_PATIENCE * changesOf(rerouter.best) && this.#budget.within(share);
    });
    finishes(until(this.#budget.deadline, search), this.options.hangSeconds);
    if (rerouter.best !== script) this.#adoptIfItFails(rerouter.best, this.options.hangSeconds);
  }

  /** Gets out of corners: a removal that fails alone often works with a neighbour adjusted. */
  #simplifyAtRandom(share: number): void {
    const { channels } = this;
    const random = this.#random;
    for (let idle = 0; idle < EDIT_PATIENCE * changesOf(this.script) && this.#budget.within(share); idle++) {
      const before = changesOf(this.script);
      let edited = random() < 0.8 ? simplifyAtRandom(this.script, channels, random) : this.script;
      for (let nudges = random.int(0, 2); nudges > 0; nudges--) edited = nudge(edited, channels, random);
      this.#attempt(edited);
      if (changesOf(this.script) < before) idle = 0;
    }
  }

  /** Makes values round and holds short. */
  #polish(): void {
    for (let index = 0; index < this.script.length && this.#budget.within(); index++) {
      this.channels.forEach(({ range, rest }, channel) => {
        const { script } = this;
        const value = script[index]?.values[channel] ?? rest;
        const [round] = [rest, ...range].sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
        if (value === round) return;
        this.#attempt(level(script, runAround(script, index, channel), channel, round), {
          evenIfLonger: true,
        });
      });
      let cut = this.script[index]?.ticks ?? 0;
      for (; cut >= 1 && index < this.script.length - 1; cut = Math.floor(cut / 2)) {
        const { ticks } = this.script[index];
        if (ticks > 1) this.#attempt(resize(this.script, index, ticks - cut));
      }
    }
  }

  /** Adopts the edited script if it fails the same way, with fewer changes, or as many in fewer steps. */
  #attempt(edited: Script, { evenIfLonger = false } = {}): boolean {
    const candidate = tidy(edited);
    const last = candidate.at(-1);
    const removed = changesOf(this.script) - changesOf(candidate);
    if (!last || removed < 0 || !this.#budget.within()) return false;

    const grace = Math.ceil(GRACE_SECONDS * this.subject.tickRate);
    const extended = candidate.with(-1, { ...last, ticks: last.ticks + grace });
    const played = removed === 0 && !evenIfLonger ? tidy(extended, ticksOf(this.script) - 1) : extended;
    const { hangSeconds } = this.options;
    return this.#adoptIfItFails(
      played,
      this.fault.kind === 'hang' ? Math.min(QUICK_HANG_SECONDS, hangSeconds) : hangSeconds,
    );
  }

  #adoptIfItFails(script: Script, hangSeconds: number, deadline = this.#budget.deadline): boolean {
    const { ticks, steps, fault } = this.#runner.run(script, hangSeconds, deadline);
    this.#budget.spendAttempt(steps);
    if (fault?.kind === 'hang') this.#budget.spendHang(this.fault.kind === 'hang');
    if (!fault || identityOf(fault) !== identityOf(this.fault)) return false;

    this.script = tidy(script, ticks);
    this.fault = fault;
    this.#runner.keepLast();
    return true;
  }
}
