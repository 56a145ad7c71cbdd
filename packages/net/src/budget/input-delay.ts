import { Recent } from '../recent.js';

const SPELL_MS = 250;
const SPELLS = 12;
/** The delay covers this share of spells. In the others the world stands still for a moment. */
const COVERED_SHARE = 0.8;
/** It falls only once it has been too long for this many spells, so that it does not flicker. */
const SPELLS_BEFORE_FALLING = 8;

/** The ticks by which the world trails the player's input, so that rollbacks are no deeper than a frame affords. */
export class InputDelay {
  ticks = 0;
  /** For each spell, the most ticks by which input ran ahead of what was confirmed. */
  readonly #leads = new Recent(SPELLS);
  #lead = 0;
  #spellEnd = 0;
  #spellsTooLong = 0;

  constructor(private readonly mostTicks: number) {}

  /** `depth`: the ticks that may be predicted. */
  observe(lead: number, depth: number, now: number): void {
    this.#lead = Math.max(this.#lead, lead);
    if (now < this.#spellEnd) return;
    this.#leads.add(this.#lead);
    this.#lead = 0;
    this.#spellEnd = now + SPELL_MS;

    const needed = Math.min(Math.max((this.#leads.quantile(COVERED_SHARE) ?? 0) - depth, 0), this.mostTicks);
    this.#spellsTooLong = needed < this.ticks ? this.#spellsTooLong + 1 : 0;
    if (needed > this.ticks) this.ticks = needed;
    else if (this.#spellsTooLong > SPELLS_BEFORE_FALLING) this.ticks -= Math.ceil((this.ticks - needed) / 4);
  }
}
