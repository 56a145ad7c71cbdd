import type { Binding, ButtonBinding, PadButton } from '@drift/input';
import type { TouchControlsOptions } from '@drift/input/touch';

export type Bindings = Readonly<Record<string, Binding>>;

const SYSTEM: Record<string, { keys: string[]; buttons: PadButton[] }> = {
  pause: { keys: ['KeyP', 'Escape'], buttons: ['start'] },
  mute: { keys: ['KeyM'], buttons: ['select'] },
  inspect: { keys: ['KeyT', 'F8'], buttons: [] },
};
const MOST_TOUCH_BUTTONS = 4;

export const isSystemAction = (name: string): boolean => Object.hasOwn(SYSTEM, name);

const hasAny = (binding: Binding, fields: readonly string[]): boolean => fields.some((it) => it in binding);
const isStick = (binding: Binding): boolean =>
  hasAny(binding, ['up', 'down', 'left', 'right', 'stick', 'dpad']);
const isAxis = (binding: Binding): boolean => hasAny(binding, ['positive', 'negative', 'triggers']);

/** Adds the system's actions, on whichever of their keys the game has left free. */
export function withSystemActions(bindings: Bindings, unused: readonly string[]): Bindings {
  const taken = Object.values(bindings).flatMap((binding) => Object.values(binding ?? {}).flat());
  const free = <T>(all: T[], name: string): T[] =>
    unused.includes(name) ? [] : all.filter((one) => !taken.includes(one));
  const added = Object.entries(SYSTEM)
    .filter(([name]) => !Object.hasOwn(bindings, name))
    .map(([name, { keys, buttons }]): [string, ButtonBinding] => [
      name,
      { keys: free(keys, name), buttons: free(buttons, name) },
    ]);
  return { ...bindings, ...Object.fromEntries(added) };
}

/** The axes that devices set, as opposed to those that the view does. */
export function boundAxes(bindings: Bindings): string[] {
  return Object.entries(bindings).flatMap(([name, binding]) =>
    isStick(binding) ? [`${name}X`, `${name}Y`] : isAxis(binding) ? [name] : [],
  );
}

/** The game's own button actions. */
export function boundButtons(bindings: Bindings): string[] {
  return Object.keys(bindings).filter(
    (name) => !isSystemAction(name) && !isStick(bindings[name]) && !isAxis(bindings[name]),
  );
}

/** `dropBomb` as "Drop bomb". */
export function labelOf(name: string): string {
  const words = name.replace(/(?<lower>[a-z\d])(?=[A-Z])/g, '$<lower> ').replace(/[-_]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export function defaultTouch(bindings: Bindings): TouchControlsOptions {
  return {
    stick: Object.keys(bindings).find((name) => isStick(bindings[name])),
    buttons: boundButtons(bindings)
      .slice(0, MOST_TOUCH_BUTTONS)
      .map((action) => ({ action, label: labelOf(action) })),
  };
}
