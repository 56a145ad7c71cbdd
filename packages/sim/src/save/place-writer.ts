import type Pbf from 'pbf';
import { type Allowance, Cost } from './allowance.js';
import type { Atlas, Place } from './atlas.js';
import { markOf } from './marks.js';
import type { ValueWriter } from './value-writer.js';

/** Writes the paths at which a new world holds a save's objects. */
export class PlaceWriter {
  readonly #numbers = new Map<Place, number>();
  /** The places of what only the builder can make, and all that lead to them. */
  readonly #unique = new Set<Place | undefined>();

  constructor(
    readonly out: Pbf,
    private readonly values: ValueWriter,
    private readonly allowance: Allowance,
  ) {}

  /** From 1; or 0 for no place. */
  numberOf(place: Place | undefined): number {
    if (!place) return 0;
    const unnumbered: Place[] = [];
    for (let at: Place | undefined = place; at && !this.#numbers.has(at); at = at.parent) unnumbered.push(at);
    for (const each of unnumbered.reverse()) {
      this.#write((each.parent && this.#numbers.get(each.parent)) ?? 0, each.segment);
      this.#numbers.set(each, this.#numbers.size + 1);
    }
    return this.#numbers.get(place) ?? 0;
  }

  /** Notes that a save cannot make what is at this place, so a patch must not mistake another for it. */
  noteUnique(place: Place): void {
    for (let at: Place | undefined = place; at && !this.#unique.has(at); at = at.parent) this.#unique.add(at);
  }

  /** Marks the elements of each list that leads to something unique. Returns how many records there are in all. */
  finish(atlas: Atlas): number {
    const lists = new Set<Place | undefined>();
    for (const place of this.#unique) if (typeof place?.segment === 'number') lists.add(place.parent);
    let count = this.#numbers.size;
    if (lists.size === 0) return count;
    for (const [place, number] of this.#numbers) {
      if (typeof place.segment !== 'number' || !lists.has(place.parent)) continue;
      place.mark ??= markOf(place.value, atlas);
      this.#write(number, -1 - place.mark);
      count++;
    }
    return count;
  }

  #write(parent: number, segment: string | number): void {
    this.allowance.spend(Cost.Value);
    this.out.writeVarint(parent);
    this.values.value(this.out, segment);
  }
}
