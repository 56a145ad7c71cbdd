import { Controls } from '@drift/input';
import type { InputChange, Seats } from './recording.js';

/** About what a new row takes beside its value. An amount is repeated up to its next change if that is shorter. */
const ROW_CHARACTERS = 26;
/** A press reads better on a line of its own, unless it is this close to the last change. */
const MAX_SWITCH_GAP = 3;
/** Keeps a line short enough to read. */
const MAX_ROW_VALUES = 60;

type Row = [tick: number, seat: number, channel: string, values: number[]];

/** The rows for the steps from `startTick`, given what was held just before them. */
export function encodeInputs(startTick: number, before: Seats, steps: readonly Seats[]): InputChange[] {
  const rows: Row[] = [];
  before.forEach((held, seat) => {
    const latestRows = new Map<string, Row>();
    let tick = startTick;
    const change = (channel: string, was: number, value: number, isAmount?: boolean): void => {
      if (value === was) return;
      const row = latestRows.get(channel);
      if (row && tick - row[0] < MAX_ROW_VALUES) {
        let repeats = tick - row[0] - row[3].length;
        const isClose = isAmount
          ? repeats * (`${was}`.length + 1) < ROW_CHARACTERS
          : repeats < MAX_SWITCH_GAP;
        if (isClose) {
          for (; repeats > 0; repeats--) row[3].push(was);
          row[3].push(value);
          return;
        }
      }
      latestRows.set(channel, rows[rows.push([tick, seat, channel, [value]]) - 1]);
    };
    for (let step = 0; step < steps.length; step++, tick++) {
      const controls = steps[step][seat];
      if (controls === held) continue;
      change('empty', +!held, +!controls);
      compareChannels(held ?? Controls.NONE, controls ?? Controls.NONE, change);
      held = controls;
    }
  });
  return rows
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || (a[2] < b[2] ? -1 : 1))
    .map((row) => (row[3].length > 1 ? row : [row[0], row[1], row[2], row[3][0]]));
}

/** Visits each channel that either one sets, once. */
function compareChannels(
  was: Controls,
  now: Controls,
  visit: (channel: string, was: number, value: number, isAmount?: boolean) => void,
): void {
  for (const name of now.keys) if (!was.down(name)) visit(`key:${name}`, 0, 1);
  for (const name of was.keys) if (!now.down(name)) visit(`key:${name}`, 1, 0);
  for (const name in now.axes) visit(`axis:${name}`, was.axis(name), now.axis(name), true);
  for (const name in was.axes) if (!now.axis(name)) visit(`axis:${name}`, was.axis(name), 0, true);
  if (!was.pointer && !now.pointer) return;
  visit('pointer', +!!was.pointer, +!!now.pointer);
  visit('pointer:x', was.pointer?.x ?? 0, now.pointer?.x ?? 0, true);
  visit('pointer:y', was.pointer?.y ?? 0, now.pointer?.y ?? 0, true);
  visit('pointer:down', +was.pointerDown, +now.pointerDown);
}
