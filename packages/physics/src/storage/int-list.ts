import { withRoom } from './growth.js';

/** A list of integers that keeps its storage, as a JS array does not when it is emptied. */
export class IntList {
  values = new Int32Array(64);
  count = 0;

  push(value: number): void {
    if (this.count === this.values.length) this.values = withRoom(this.values, this.count + 1);
    this.values[this.count++] = value;
  }

  /** Shell sort, which is insertion sort on the usual handful, and needs no view or callback. */
  sort(): void {
    const { values, count } = this;
    let gap = 1;
    while (gap * 9 < count) gap = gap * 3 + 1;
    for (; gap > 0; gap = ((gap - 1) / 3) | 0) {
      for (let i = gap; i < count; i++) {
        const value = values[i];
        let j = i;
        for (; j >= gap && values[j - gap] > value; j -= gap) values[j] = values[j - gap];
        values[j] = value;
      }
    }
  }
}
