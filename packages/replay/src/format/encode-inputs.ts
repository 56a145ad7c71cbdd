import type { InputChange, Seats } from './recording.js';

/** Changes this close share a row: repeating a value twice is shorter than starting a new line. */
const MAX_GAP = 3;
/** Keeps a line short enough to read. */
const MAX_ROW_VALUES = 60;

/** The rows for the steps from `startTick`, given what was held just before them. */
export function encodeInputs(startTick: number, before: Seats, steps: readonly Seats[]): InputChange[] {
  const rows: InputChange[] = [];
  before.forEach((held, seat) => {
    if (steps.every((seats) => seats[seat] === held)) return;
    for (const [channel, values] of channelsOf([before, ...steps], seat)) {
      for (let first = 1; first < values.length; first++) {
        if (values[first] === values[first - 1]) continue;
        let last = first;
        const end = Math.min(first + MAX_ROW_VALUES, values.length);
        for (let i = first + 1; i <= last + MAX_GAP && i < end; i++) {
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
function channelsOf(steps: readonly Seats[], seat: number): [channel: string, values: number[]][] {
  // One map for each prefix spares joining and hashing a new string on every step.
  const keys = new Map<string, number[]>();
  const axes = new Map<string, number[]>();
  const others = new Map<string, number[]>();
  let from = 0;
  let to = 0;
  const hold = (columns: Map<string, number[]>, name: string, value: number): void => {
    let values = columns.get(name);
    if (!values) {
      values = new Array<number>(steps.length).fill(0);
      columns.set(name, values);
    }
    for (let step = from; step < to; step++) values[step] = value;
  };

  for (; from < steps.length; from = to) {
    const controls = steps[from][seat];
    while (to < steps.length && steps[to][seat] === controls) to++;
    if (!controls) {
      hold(others, 'empty', 1);
      continue;
    }
    for (const name of controls.keys) hold(keys, name, 1);
    for (const name in controls.axes) hold(axes, name, controls.axes[name]);
    if (controls.pointer) {
      hold(others, 'pointer', 1);
      hold(others, 'pointer:x', controls.pointer.x);
      hold(others, 'pointer:y', controls.pointer.y);
      hold(others, 'pointer:down', controls.pointerDown ? 1 : 0);
    }
  }
  const channels = [...others];
  for (const [name, values] of keys) channels.push([`key:${name}`, values]);
  for (const [name, values] of axes) channels.push([`axis:${name}`, values]);
  return channels;
}
