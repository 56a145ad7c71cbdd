import type { Random } from '@drift/sim';
import { drawAxis } from '../bot.js';
import { type Channel, type Hold, type Script, ticksOf } from './script.js';

/** Holds from `start` up to `end`. */
export type Span = readonly [start: number, end: number];

const STEPS_PER_UNIT = 64;

function replace(script: Script, [start, end]: Span, ...holds: Hold[]): Script {
  return script.toSpliced(start, end - start, ...holds);
}

function fit(value: number, { isKey, range: [min, max] }: Channel): number {
  if (isKey) return Math.round(value);
  const unit = Math.min(1, max - min) / STEPS_PER_UNIT;
  return Math.min(Math.max(min, unit > 0 ? Math.round(value / unit) * unit + 0 : min), max);
}

/** Cuts the span out, time and all. */
export function drop(script: Script, span: Span): Script {
  return replace(script, span);
}

/** One hold of the span's mean values. Where axes set a velocity, it ends up in the same place. */
export function average(
  script: Script,
  span: Span,
  channels: readonly Channel[],
  { hurry = false } = {},
): Script {
  const holds = script.slice(...span);
  const ticks = ticksOf(holds);
  const means = channels.map(
    (_, index) => holds.reduce((sum, hold) => sum + hold.ticks * hold.values[index], 0) / ticks,
  );
  // In a hurry it goes the same way at full stretch, for less time.
  const stretches = channels.map(({ isKey, range }, index) =>
    isKey ? 0 : means[index] / range[means[index] < 0 ? 0 : 1] || 0,
  );
  const stretch = (hurry && Math.max(...stretches)) || 1;
  const values = channels.map((channel, index) =>
    fit(channel.isKey ? means[index] : means[index] / stretch, channel),
  );
  return replace(script, span, { ticks: Math.ceil(ticks * stretch), values });
}

/** Gives one channel one value throughout the span. */
export function level(script: Script, span: Span, channel: number, value: number): Script {
  return replace(
    script,
    span,
    ...script.slice(...span).map((hold) => ({ ...hold, values: hold.values.with(channel, value) })),
  );
}

export function resize(script: Script, index: number, ticks: number): Script {
  return script.with(index, { ...script[index], ticks: Math.max(1, Math.round(ticks)) });
}

/** The holds around `index` through which a channel keeps its value. */
export function runAround(script: Script, index: number, channel: number): Span {
  const value = script[index].values[channel];
  let [start, end] = [index, index + 1];
  while (script[start - 1]?.values[channel] === value) start--;
  while (script[end]?.values[channel] === value) end++;
  return [start, end];
}

/** The same edits as the orderly passes make, at a random place, or a new guess at the way there. */
export function simplifyAtRandom(script: Script, channels: readonly Channel[], random: Random): Script {
  const start = random.int(0, script.length - 1);
  const span: Span = [start, Math.min(script.length, start + random.pick([1, 2, 2, 3, 4, 8]))];
  const channel = random.int(0, channels.length - 1);
  const roll = random();
  if (roll < 0.15) return drop(script, span);
  if (roll < 0.45) return average(script, span, channels, { hurry: random() < 0.5 });
  if (roll < 0.8) {
    const run = runAround(script, start, channel);
    const neighbour = random() < 0.5 ? script[run[0] - 1] : script[run[1]];
    return level(script, run, channel, neighbour?.values[channel] ?? channels[channel].rest);
  }
  const values = channels.map(({ isKey, range }) => (isKey ? 0 : drawAxis(random, range)));
  return replace(script, span, {
    ticks: Math.ceil(ticksOf(script.slice(...span)) * random.range(0.3, 1.5)),
    values,
  });
}

/** Changes one duration or value a little, which may make up for what a simplification lost. */
export function nudge(script: Script, channels: readonly Channel[], random: Random): Script {
  if (script.length === 0) return script;
  const index = random.int(0, script.length - 1);
  const chosen = random.int(0, channels.length - 1);
  const channel = channels[chosen];
  if (channel.isKey || random() < 0.5)
    return resize(script, index, script[index].ticks * random.range(0.5, 1.6) + random.range(-2, 4));
  const [min, max] = channel.range;
  const value = script[index].values[chosen] + (max - min) * random.range(-0.15, 0.15);
  return level(script, runAround(script, index, chosen), chosen, fit(value, channel));
}
