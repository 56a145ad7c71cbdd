import type { InputChange, Seats } from './recording.js';

/** Changes this close share a row: repeating a value twice is shorter than starting a new line. */
const MAX_GAP = 3;

/** The rows for the steps from `startTick`, given what was held just before them. */
export function encodeInputs(startTick: number, before: Seats, steps: readonly Seats[]): InputChange[] {
  const rows: InputChange[] = [];
  before.forEach((held, seat) => {
    if (steps.every((seats) => seats[seat] === held)) return;
    for (const [channel, values] of channelsOf([before, ...steps], seat)) {
      for (let first = 1; first < values.length; first++) {
        if (values[first] === values[first - 1]) continue;
        let last = first;
        for (let i = first + 1; i <= last + MAX_GAP && i < values.length; i++) {
          if (values[i] !== values[i - 1]) last = i;
        }
        const value = last === first ? values[first] : values.slice(first, last + 1);
        rows.push([startTick + first - 1, seat, channel, value]);
        first = last;
      }
    }
  });
  return rows.sort((a, b) => a[0] - b[0] || a[1] - b[1] || (a[2] < b[2] ? -1 : 1));
}

/** Each channel that the seat ever sets, with its value at every step. */
function channelsOf(steps: readonly Seats[], seat: number): [string, number[]][] {
  const keys = new Map<string, number[]>();
  const axes = new Map<string, number[]>();
  const others = new Map<string, number[]>();
  const column = (columns: Map<string, number[]>, name: string): number[] => {
    let values = columns.get(name);
    if (!values) {
      values = new Array<number>(steps.length).fill(0);
      columns.set(name, values);
    }
    return values;
  };
  for (let step = 0; step < steps.length; step++) {
    const controls = steps[step][seat];
    if (!controls) {
      column(others, 'empty')[step] = 1;
      continue;
    }
    for (const name of controls.keys) column(keys, name)[step] = 1;
    for (const name in controls.axes) column(axes, name)[step] = controls.axes[name];
    if (controls.pointer) {
      column(others, 'pointer')[step] = 1;
      column(others, 'pointer:x')[step] = controls.pointer.x;
      column(others, 'pointer:y')[step] = controls.pointer.y;
      column(others, 'pointer:down')[step] = controls.pointerDown ? 1 : 0;
    }
  }
  const named = (prefix: string, columns: Map<string, number[]>) =>
    [...columns].map(([name, values]): [string, number[]] => [prefix + name, values]);
  return [...named('key:', keys), ...named('axis:', axes), ...others];
}
