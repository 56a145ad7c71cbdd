import type { Workbench } from '../workbench.js';

/** For the help tab. */
export const SHORTCUTS: readonly (readonly [keys: readonly string[], meaning: string])[] = [
  [['Space'], 'Play or pause'],
  [['F8'], 'The same, from inside the game'],
  [['Enter'], 'Take over from this tick'],
  [['←', '→'], 'One tick; with Shift, a second'],
  [['[', ']'], 'Previous or next event'],
  [['Home', 'End'], 'First or last tick'],
  [['+', '−'], 'Zoom the scrubber, as the wheel does'],
  [['P'], 'In the tree: pin a number'],
  [['L'], 'In the tree: go to the last change'],
  [['Esc'], 'Cancel, or dismiss a message'],
];

/** What a key does anywhere in the panel, if anything. Keys that the focused control uses are left to it. */
export function shortcutFor(
  event: KeyboardEvent,
  { transport, history }: Workbench,
  zoom: (factor: number) => void,
): (() => void) | undefined {
  const target = event.target as Element;
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isChord || event.defaultPrevented || target.matches('input, select')) return undefined;
  if ((event.key === ' ' || event.key === 'Enter') && target.matches('button, summary, a')) return undefined;

  const second = Math.ceil(history.session.tickRate);
  const by = (ticks: number) => () => transport.seek(history.tick + ticks);
  const toMark = (direction: 1 | -1) => () =>
    transport.seek(history.lanes.nextMark(history.tick, direction) ?? history.tick);
  const forward = event.shiftKey ? by(second) : () => transport.stepForward();
  const back = by(event.shiftKey ? -second : -1);
  const shortcuts: Record<string, () => void> = {
    ' ': () => !event.repeat && (transport.mode === 'paused' ? transport.play() : transport.pause()),
    Enter: () => transport.takeOver(),
    ArrowLeft: back,
    ArrowRight: forward,
    PageDown: by(-10 * second),
    PageUp: by(10 * second),
    Home: () => transport.seek(history.start),
    End: () => transport.seek(history.end),
    '[': toMark(-1),
    ']': toMark(1),
    '+': () => zoom(0.5),
    '=': () => zoom(0.5),
    '-': () => zoom(2),
    ...(target.matches('[role=slider]') && { ArrowDown: back, ArrowUp: forward }),
  };
  return shortcuts[event.key];
}
