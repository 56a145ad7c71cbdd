import { Action } from './action.js';
import { badArgument, checkFields } from './bad-argument.js';
import { type Binding, type BindingKind, checkedBinding, checkedChoice, kindOf } from './bindings.js';
import { Controls, type PointerPosition } from './controls.js';
import { POINTER_SWITCH } from './devices/pointers.js';
import type { InputSource, SwitchListener } from './input-source.js';
import { Latch } from './latch.js';
import { readBindings, writeBindings } from './saved-bindings.js';

/** Options for {@link ActionMap}. */
export interface ActionMapOptions {
  /** Whether the controls include the pointer. False by default, since it fills a recording. */
  pointer?: boolean;
  /** Reads only this player's gamepad, from 0, in the order they were connected. By default, every pad. */
  gamepad?: number;
  /** The radius around a stick's centre that counts as 0, from 0 up to 1. It is 0.2 by default. */
  deadZone?: number;
}

/**
 * Turns devices into named actions, and those into {@link Controls}. It latches, so that no press is
 * lost between steps: a tap shorter than a step is held for one.
 */
export class ActionMap<Name extends string = string> {
  readonly #source: InputSource;
  readonly #actions: Action[];
  readonly #latches: Latch[];
  readonly #pointerLatch: Latch | undefined;
  readonly #deadZone: number;
  readonly #viewAxes = new Map<string, number>();
  readonly #listener: SwitchListener = {
    switched: () => this.#refresh(),
    binds: (id) => this.#actions.some(({ triggers }) => triggers.some((it) => it.switches.includes(id))),
  };
  #controls = Controls.NONE;
  #viewAxesChanged = false;
  /** Counts up whenever `consumePress` is asked for the same action again. */
  #frame = 0;
  #disposed = false;

  /** `bindings` names the actions and gives their default bindings. */
  constructor(
    source: InputSource,
    bindings: Readonly<Record<Name, Binding>>,
    options: ActionMapOptions = {},
  ) {
    if (!source?.listeners) throw badArgument('ActionMap: source must be an InputSource', source);
    checkFields('ActionMap: bindings', bindings);
    checkFields('ActionMap: options', options, ['pointer', 'gamepad', 'deadZone']);
    const { pointer = false, gamepad, deadZone = 0.2 } = options;
    checkedChoice('ActionMap: pointer', pointer, [true, false]);
    if (gamepad !== undefined && !(Number.isInteger(gamepad) && gamepad >= 0)) {
      throw badArgument('ActionMap: gamepad must be a whole number from 0', gamepad);
    }
    if (!(Number.isFinite(deadZone) && deadZone >= 0 && deadZone < 1)) {
      throw badArgument('ActionMap: deadZone must be from 0 up to 1', deadZone);
    }

    this.#actions = Object.entries<Binding>(bindings).map(([name, binding]) => {
      const kind = kindOf(binding) ?? 'button';
      return new Action(name, kind, checkedBinding(`ActionMap: ${name}`, binding, kind), gamepad);
    });
    const axes = this.#actions.flatMap((action) => action.axisNames);
    const shared = axes.find((name, index) => axes.indexOf(name) !== index);
    if (shared) throw badArgument('ActionMap: two actions must not set the same axis', shared);

    this.#source = source;
    this.#deadZone = deadZone;
    this.#latches = this.#actions.flatMap(({ triggers }) => triggers.map(({ latch }) => latch));
    if (pointer) {
      this.#pointerLatch = new Latch();
      this.#latches.push(this.#pointerLatch);
    }
    source.listeners.add(this.#listener);
    this.#refresh();
    this.flush(); // What is already down is held, but nobody pressed it for this map.
  }

  /** The controls for one step. Call it once a step. It returns the same object while nothing changes. */
  sample(): Controls {
    if (this.#disposed) return Controls.NONE;
    this.#poll();
    let changed = this.#viewAxesChanged;
    for (let i = 0; i < this.#actions.length; i++) {
      if (this.#actions[i].step(this.#source.gamepads, this.#deadZone)) changed = true;
    }
    const pointer = this.#stepPointer();
    const pointerDown = this.#pointerLatch?.down ?? false;
    const last = this.#controls;
    if (changed || pointerDown !== last.pointerDown || !samePosition(pointer, last.pointer)) {
      this.#controls = this.#build(pointer, pointerDown);
      this.#viewAxesChanged = false;
    }
    return this.#controls;
  }

  /**
   * True once for each press of a button action. Call it once a frame, for menus: it works while the
   * game is paused, and takes nothing from `sample`. A press that is not consumed expires in a quarter
   * of a second. When it returns true, taps from earlier frames that no step has seen are dropped.
   */
  consumePress(name: Name): boolean {
    const action = this.#find('consumePress', name, 'button');
    this.#poll();
    if (action.askedInFrame === this.#frame) this.#frame++;
    action.askedInFrame = this.#frame;
    if (!action.triggers[0].latch.consumeMenuPress()) return false;
    // A tap carries the number of the frame before the one that first sees it.
    for (const latch of this.#latches) latch.dropTapsBefore(this.#frame - 1);
    return true;
  }

  /** Forgets every press that is waiting, such as when a click resumes the game. What is held stays held. */
  flush(): void {
    this.#source.gamepads.poll();
    for (const latch of this.#latches) latch.flush();
  }

  /**
   * Sets an axis from the view, such as the camera's yaw, until it is set again. Give absolute values,
   * never deltas: online, the last value repeats while the next is on its way. It overrides a bound
   * axis of the same name unless it is 0.
   */
  setAxis(name: string, value: number): void {
    if (typeof name !== 'string') throw badArgument('setAxis: name must be a string', name);
    if (!Number.isFinite(value)) throw badArgument(`setAxis: ${name} must be a finite number`, value);
    if (value === (this.#viewAxes.get(name) ?? 0)) return;
    if (value === 0) this.#viewAxes.delete(name);
    else this.#viewAxes.set(name, value);
    this.#viewAxesChanged = true;
  }

  /** Holds or releases a button action from on-screen controls of your own. It is latched like a key. */
  setButton(name: Name, down: boolean): void {
    const action = this.#find('setButton', name, 'button');
    action.onScreen.x = +checkedChoice('setButton: down', down, [true, false]);
    this.#refresh();
  }

  /** Tilts a stick action from on-screen controls of your own. Right and down are positive. */
  setStick(name: Name, x: number, y: number): void {
    const { onScreen } = this.#find('setStick', name, 'stick');
    if (!Number.isFinite(x)) throw badArgument('setStick: x must be a finite number', x);
    if (!Number.isFinite(y)) throw badArgument('setStick: y must be a finite number', y);
    onScreen.x = x;
    onScreen.y = y;
  }

  /** What the action is bound to now. */
  binding(name: Name): Binding {
    return this.#find('binding', name).binding;
  }

  /** Replaces the action's binding with another of the same kind. */
  rebind(name: Name, binding: Binding): void {
    const action = this.#find('rebind', name);
    action.bind(checkedBinding(`rebind: ${name}`, binding, action.kind));
    this.#refresh();
  }

  /** Goes back to the bindings that the map was made with. */
  resetBindings(): void {
    for (const action of this.#actions) action.bind(action.defaultBinding);
    this.#refresh();
  }

  /** The player's changes, as versioned JSON. Other actions follow the defaults of whichever game loads it. */
  saveBindings(): string {
    const changed = this.#actions.filter(
      ({ binding, defaultBinding }) => JSON.stringify(binding) !== JSON.stringify(defaultBinding),
    );
    return writeBindings(changed.map(({ name, binding }) => [name, binding]));
  }

  /**
   * Applies what `saveBindings` gave, or throws and changes nothing. It skips actions that the game
   * has since removed or changed to another kind. The limit is 100,000 characters.
   */
  loadBindings(text: string): void {
    const saved = readBindings(text);
    const bindings = this.#actions.map(({ name, kind, defaultBinding }) =>
      Object.hasOwn(saved, name) && (kindOf(saved[name]) ?? kind) === kind
        ? checkedBinding(`loadBindings: ${name}`, saved[name], kind)
        : defaultBinding,
    );
    for (const [index, action] of this.#actions.entries()) action.bind(bindings[index]);
    this.#refresh();
  }

  /** Stops listening and gives the bound keys back to the page. The source lives on. */
  dispose(): void {
    this.#disposed = true;
    this.#source.listeners.delete(this.#listener);
    this.flush();
  }

  #find(caller: string, name: string, kind?: BindingKind): Action {
    for (let i = 0; i < this.#actions.length; i++) {
      const action = this.#actions[i];
      if (action.name === name && action.kind === (kind ?? action.kind)) return action;
    }
    throw badArgument(`${caller}: name must be one of the map's ${kind ? `${kind} ` : ''}actions`, name);
  }

  #poll(): void {
    this.#source.gamepads.poll();
    for (let i = 0; i < this.#latches.length; i++) this.#latches[i].age();
  }

  #refresh(): void {
    if (this.#disposed) return;
    const { switches, pointers } = this.#source;
    for (const action of this.#actions) action.refresh(switches, this.#frame);
    const { position } = pointers;
    this.#pointerLatch?.set(switches.has(POINTER_SWITCH), this.#frame, position && { ...position });
  }

  #stepPointer(): PointerPosition | null {
    const latch = this.#pointerLatch;
    if (!latch) return null;
    latch.step();
    // While the steps catch up with quick taps, each is pressed and released where it was made.
    if (latch.pressedAt) return latch.pressedAt;
    if (latch.hasWaitingTap) return this.#controls.pointer;
    return this.#source.pointers.position;
  }

  #build(pointer: PointerPosition | null, pointerDown: boolean): Controls {
    const keys: string[] = [];
    const axes: Record<string, number> = Object.create(null);
    for (const { name, kind, value, axisNames } of this.#actions) {
      if (kind === 'button' && value.x) keys.push(name);
      if (kind !== 'button') axes[axisNames[0]] = value.x;
      if (kind === 'stick') axes[axisNames[1]] = value.y;
    }
    for (const [name, value] of this.#viewAxes) axes[name] = value;
    return new Controls({ keys, axes, pointer, pointerDown });
  }
}

function samePosition(a: PointerPosition | null, b: PointerPosition | null): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
