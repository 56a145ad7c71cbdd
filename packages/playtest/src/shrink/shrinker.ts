import { mulberry32 } from '@drift/sim';
import { type Fault, identityOf } from '../fault.js';
import type { Subject } from '../playtest.js';
import { average, drop, level, nudge, resize, runAround, type Span, simplifyAtRandom } from './edits.js';
import { type Channel, changesOf, type Script, ticksOf, tidy } from './script.js';
import { ScriptRunner } from './script-runner.js';

/** Counted in steps, so that a seed always shrinks the same way. */
const MOST_STEPS = 1_500_000;
/** An attempt costs about this many steps besides its own. */
const STEPS_PER_ATTEMPT = 20;
/** Random edits go on until this many in a row, for each change that is left, have removed none. */
const PATIENCE = 120;
/** An edit may put the fault off, so each attempt holds its last input this much longer. */
const GRACE_SECONDS = 2;
/** Attempts that hang are waited for, so they get a short limit, and there are few of them. */
const QUICK_HANG_SECONDS = 0.15;
const MOST_HANGS = 16;

/** Edits a failing script towards the fewest input changes, then the fewest steps, that fail the same way. */
export class Shrinker {
  readonly #runner: ScriptRunner;
  readonly #random = mulberry32(1);
  #attempts = 0;
  #hangs = 0;

  constructor(
    private readonly subject: Subject,
    private readonly channels: readonly Channel[],
    public script: Script,
    public fault: Fault,
    private readonly limits: { readonly hangSeconds: number; readonly deadline: number },
  ) {
    this.#runner = new ScriptRunner(subject, channels);
  }

  /** Returns false if the script, played from a new world, does not fail in the first place. */
  shrink(): boolean {
    const { script, fault } = this;
    if (fault.kind !== 'hang' && !this.#attempt(script, true)) return false;
    this.#attempt([{ ticks: ticksOf(script), values: this.channels.map(({ rest }) => rest) }]);
    this.#simplifyInOrder();
    this.#simplifyAtRandom();
    this.#polish();

    if (fault.kind !== 'hang') return true;

    // A step that was only slow may have passed for a hang, above all under the short limit.
    this.fault = fault;
    const hangs = (candidate: Script): boolean =>
      this.#runner.run(candidate, this.limits.hangSeconds).fault?.kind === 'hang';
    if (this.script !== script && hangs(this.script)) return true;
    this.script = script;
    return hangs(script);
  }

  #hasBudget(share = 1): boolean {
    const spent = this.#runner.steps + this.#attempts * STEPS_PER_ATTEMPT;
    return spent < MOST_STEPS * share && this.#hangs < MOST_HANGS && Date.now() < this.limits.deadline;
  }

  /** Tries each edit on halves of the script, then on quarters, and so on, until nothing more goes. */
  #simplifyInOrder(): void {
    for (let before = Number.POSITIVE_INFINITY; changesOf(this.script) < before; ) {
      before = changesOf(this.script);
      for (let size = this.script.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        // From the end, where attempts share the most with the script and so cost the least.
        for (
          let end = this.script.length;
          end > 0 && this.#hasBudget(0.6);
          end = Math.min(end - size, this.script.length)
        ) {
          this.#simplifySpan([Math.max(0, end - size), end]);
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

  /** Gets out of corners: a removal that fails alone often works with a neighbour adjusted. */
  #simplifyAtRandom(): void {
    const { channels } = this;
    const random = this.#random;
    for (let idle = 0; idle < PATIENCE * changesOf(this.script) && this.#hasBudget(0.95); idle++) {
      const before = changesOf(this.script);
      let edited = random() < 0.8 ? simplifyAtRandom(this.script, channels, random) : this.script;
      for (let nudges = random.int(0, 2); nudges > 0; nudges--) edited = nudge(edited, channels, random);
      this.#attempt(edited);
      if (changesOf(this.script) < before) idle = 0;
    }
  }

  /** Makes holds short and values round. */
  #polish(): void {
    for (let index = 0; index < this.script.length && this.#hasBudget(); index++) {
      this.channels.forEach(({ range, rest }, channel) => {
        const { script } = this;
        const value = script[index]?.values[channel];
        const round = [rest, ...range].sort((a, b) => Math.abs(a - value) - Math.abs(b - value))[0];
        if (value !== undefined && value !== round)
          this.#attempt(level(script, runAround(script, index, channel), channel, round), true);
      });
      for (
        let cut = this.script[index]?.ticks ?? 0;
        cut >= 1 && index < this.script.length - 1;
        cut = Math.floor(cut / 2)
      ) {
        const { ticks } = this.script[index];
        if (ticks > 1) this.#attempt(resize(this.script, index, ticks - cut));
      }
    }
  }

  /** Adopts the edited script if it fails the same way and is simpler; with `evenIfLonger`, if it has no more changes. */
  #attempt(edited: Script, evenIfLonger = false): boolean {
    const isFirst = this.#attempts++ === 0 && edited === this.script;
    const candidate = tidy(edited);
    const last = candidate.at(-1);
    const changes = changesOf(this.script);
    const removed = changes - changesOf(candidate);
    if (!last || removed < 0 || !(isFirst || this.#hasBudget())) return false;

    const extended = candidate.with(-1, {
      ...last,
      ticks: last.ticks + Math.ceil(GRACE_SECONDS * this.subject.tickRate),
    });
    const mustBeShorter = removed === 0 && !evenIfLonger;
    const played = mustBeShorter ? tidy(extended, ticksOf(this.script) - 1) : extended;
    const { hangSeconds } = this.limits;
    const { ticks, fault } = this.#runner.run(
      played,
      this.fault.kind === 'hang' ? Math.min(QUICK_HANG_SECONDS, hangSeconds) : hangSeconds,
    );
    if (fault?.kind === 'hang') this.#hangs += this.fault.kind === 'hang' ? 1 : MOST_HANGS;
    if (!fault || identityOf(fault) !== identityOf(this.fault)) return false;

    this.script = tidy(played, ticks);
    this.fault = fault;
    this.#runner.keepLast();
    return true;
  }
}
