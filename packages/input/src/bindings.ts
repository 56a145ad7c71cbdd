import { badArgument, checkFields } from './bad-argument.js';
import { PAD_BUTTONS, type PadButton, type PadStick } from './devices/gamepads.js';
import { MOUSE_BUTTONS, type MouseButton } from './devices/pointers.js';

/** An action that is held while any of these is. */
export interface ButtonBinding {
  /** Values of `KeyboardEvent.code`, such as `KeyW` or `Space`: positions, whatever the layout. */
  keys?: readonly string[];
  /** Gamepad buttons. */
  buttons?: readonly PadButton[];
  /** Mouse buttons, pressed over the canvas. */
  mouse?: readonly MouseButton[];
}

/**
 * Two axes, named after the action with `X` and `Y` added, whose length is at most 1. Right and
 * **down** are positive, as on a gamepad, so `Y` is the Z of a camera that looks down −Z.
 */
export interface StickBinding {
  /** Key codes for −Y. */
  up?: readonly string[];
  /** Key codes for +Y. */
  down?: readonly string[];
  /** Key codes for −X. */
  left?: readonly string[];
  /** Key codes for +X. */
  right?: readonly string[];
  /** A gamepad stick. */
  stick?: PadStick;
  /** Whether the gamepad's direction pad counts too. */
  dpad?: boolean;
}

/** One axis from −1 to 1, named after the action. */
export interface AxisBinding {
  /** Key codes for +1. */
  positive?: readonly string[];
  /** Key codes for −1. */
  negative?: readonly string[];
  /** Whether the gamepad's triggers count too, by how far they are pulled. The right one is positive. */
  triggers?: boolean;
}

/** What sets off one action. Its fields say which kind it is, and `{}` binds nothing. */
export type Binding = ButtonBinding | StickBinding | AxisBinding;

export type BindingKind = 'button' | 'stick' | 'axis';

const FIELDS: Readonly<Record<BindingKind, readonly string[]>> = {
  button: ['keys', 'buttons', 'mouse'],
  stick: ['up', 'down', 'left', 'right', 'stick', 'dpad'],
  axis: ['positive', 'negative', 'triggers'],
};

/** The kind that the binding's first known field belongs to, if it has one. */
export function kindOf(binding: Binding): BindingKind | undefined {
  for (const field in binding) {
    for (const kind of ['button', 'stick', 'axis'] as const) if (FIELDS[kind].includes(field)) return kind;
  }
  return undefined;
}

/** A frozen copy of `binding`, or an error that starts with `what`. */
export function checkedBinding(what: string, binding: Binding, kind: BindingKind): Binding {
  checkFields(what, binding, FIELDS[kind]);
  const fields = Object.entries(binding).filter(([, value]) => value !== undefined);
  return Object.freeze(
    Object.fromEntries(
      fields.map(([field, value]) => [field, checkedField(`${what}.${field}`, field, value)]),
    ),
  );
}

function checkedField(what: string, field: string, value: unknown): unknown {
  if (field === 'stick') return checkedChoice(what, value, ['left', 'right']);
  if (field === 'dpad' || field === 'triggers') return checkedChoice(what, value, [true, false]);
  if (!Array.isArray(value)) throw badArgument(`${what} must be an array`, value);
  return Object.freeze(
    Array.from(value, (item: unknown, index) => {
      if (field === 'buttons') return checkedChoice(`${what}[${index}]`, item, PAD_BUTTONS);
      if (field === 'mouse') return checkedChoice(`${what}[${index}]`, item, MOUSE_BUTTONS);
      if (isKeyCode(item)) return item;
      throw badArgument(`${what}[${index}] must be a key code such as KeyW, ArrowUp or ShiftLeft`, item);
    }),
  );
}

export function checkedChoice<Choice>(what: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw badArgument(`${what} must be one of ${choices.join(', ')}`, value);
}

/** Keyboards have codes that no list knows, so this refuses only what cannot be one. */
function isKeyCode(value: unknown): boolean {
  return (
    typeof value === 'string' &&
    /^[A-Z][A-Za-z\d]+$/.test(value) &&
    !/^(Shift|Control|Ctrl|Alt|Meta|Up|Down|Left|Right|Esc|Return|Spacebar|Key[a-z\d])$/.test(value)
  );
}
