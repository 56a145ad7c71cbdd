/** A list that is cloned for nothing. Clones share their items until one adds where another already has. */
export class Trail<Item> {
  constructor(
    private items: Item[] = [],
    /** Lower it to drop items from the end. */
    public length: number = items.length,
  ) {}

  at(index: number): Item | undefined {
    return index < this.length ? this.items[index] : undefined;
  }

  get last(): Item | undefined {
    return this.items[this.length - 1];
  }

  push(item: Item): void {
    if (this.items.length > this.length) this.items = this.slice();
    this.items[this.length++] = item;
  }

  slice(start = 0, end: number = this.length): Item[] {
    return this.items.slice(start, Math.min(end, this.length));
  }

  clone(): Trail<Item> {
    return new Trail(this.items, this.length);
  }
}
