import { Controls } from '@drift/input';
import { restOf } from '../bot.js';
import type { Subject } from '../playtest.js';

/** One key or axis of one seat. A key's range is [0, 1]. */
export interface Channel {
  readonly seat: number;
  readonly name: string;
  readonly isKey: boolean;
  readonly range: readonly number[];
  readonly rest: number;
}

/** A value for each channel, held for some steps. */
export interface Hold {
  readonly ticks: number;
  readonly values: readonly number[];
}

/** Input in the form that is easy to edit. */
export type Script = readonly Hold[];

export function channelsOf({ inputs = {}, players }: Subject): Channel[] {
  return Array.from({ length: players }, (_, seat): Channel[] => [
    ...[...new Set(inputs.keys)].map((name) => ({ seat, name, isKey: true, range: [0, 1], rest: 0 })),
    ...Object.entries(inputs.axes ?? {}).map(([name, range]) => ({
      seat,
      name,
      isKey: false,
      range,
      rest: restOf(range),
    })),
  ]).flat();
}

export function scriptOf(inputs: Iterable<readonly Controls[]>, channels: readonly Channel[]): Script {
  const holds: Hold[] = [];
  for (const seats of inputs) {
    const values = channels.map(({ seat, name, isKey }) =>
      isKey ? Number(seats[seat].down(name)) : seats[seat].axis(name),
    );
    append(holds, { ticks: 1, values });
  }
  return holds;
}

export function controlsOf({ values }: Hold, channels: readonly Channel[], players: number): Controls[] {
  return Array.from({ length: players }, (_, seat) => {
    const own = channels
      .map((channel, index) => ({ ...channel, value: values[index] }))
      .filter((it) => it.seat === seat);
    return new Controls({
      keys: own.filter(({ isKey, value }) => isKey && value).map(({ name }) => name),
      axes: Object.fromEntries(own.filter(({ isKey }) => !isKey).map(({ name, value }) => [name, value])),
    });
  });
}

export function* inputsOf(
  script: Script,
  channels: readonly Channel[],
  players: number,
): Generator<Controls[]> {
  for (const hold of script) {
    const seats = controlsOf(hold, channels, players);
    for (let tick = 0; tick < hold.ticks; tick++) yield seats;
  }
}

export function sameValues(a: Hold, b: Hold): boolean {
  return a.values.every((value, channel) => value === b.values[channel]);
}

function append(holds: Hold[], hold: Hold): void {
  const last = holds.at(-1);
  if (last && sameValues(last, hold)) holds[holds.length - 1] = { ...last, ticks: last.ticks + hold.ticks };
  else if (hold.ticks > 0) holds.push(hold);
}

/** Joins equal neighbours, drops empty holds, and ends after `ticks` steps. */
export function tidy(script: Script, ticks = Number.POSITIVE_INFINITY): Script {
  const holds: Hold[] = [];
  let left = ticks;
  for (const hold of script) {
    const kept = Math.max(0, Math.min(hold.ticks, left));
    append(holds, { ...hold, ticks: kept });
    left -= kept;
  }
  return holds;
}

export function ticksOf(script: Script): number {
  return script.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** One for each key or axis that takes a new value. */
export function changesOf(script: Script): number {
  let changes = 0;
  script.forEach(({ values }, index) => {
    changes += values.filter((value, channel) => value !== (script[index - 1]?.values[channel] ?? 0)).length;
  });
  return changes;
}
