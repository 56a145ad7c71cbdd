import type { Numbers } from '../vectors.js';

/** Splits instances into groups of `size` that lie close together, by halving along the longest side. Only the last is short. */
export function groupNeighbours(instances: number[], matrices: Numbers, size: number): number[][] {
  if (size === 1) return instances.map((instance) => [instance]);
  const groups: number[][] = [];
  const split = (start: number, end: number): void => {
    if (end - start <= size) {
      if (end > start) groups.push(instances.slice(start, end));
      return;
    }
    const spans = [12, 13, 14].map((offset) => {
      let least = Infinity;
      let most = -Infinity;
      for (let i = start; i < end; i++) {
        least = Math.min(least, matrices[16 * instances[i] + offset]);
        most = Math.max(most, matrices[16 * instances[i] + offset]);
      }
      return most - least;
    });
    const middle = start + size * Math.ceil((end - start) / size / 2);
    partition(instances, start, end, middle, matrices, 12 + spans.indexOf(Math.max(...spans)));
    split(start, middle);
    split(middle, end);
  };
  split(0, instances.length);
  return groups;
}

/** Hoare's selection: leaves nothing before `middle` further along than anything from it on. */
function partition(
  instances: number[],
  start: number,
  end: number,
  middle: number,
  matrices: Numbers,
  offset: number,
): void {
  for (let low = start, high = end - 1; low < high; ) {
    // A pivot from a fixed odd place, so that rows and other sorted input do not make it slow.
    const pivot = matrices[16 * instances[low + Math.floor(0.382 * (high - low))] + offset];
    let left = low;
    let right = high;
    while (left <= right) {
      while (matrices[16 * instances[left] + offset] < pivot) left++;
      while (matrices[16 * instances[right] + offset] > pivot) right--;
      if (left > right) break;
      const moved = instances[left];
      instances[left++] = instances[right];
      instances[right--] = moved;
    }
    if (middle <= right) high = right;
    else if (middle >= left) low = left;
    else return;
  }
}
