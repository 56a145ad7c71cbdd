import type { GameAudio } from '@drift/audio';
import type { ActionMapOptions, Binding, LookAnglesOptions } from '@drift/input';
import type { TouchControlsOptions } from '@drift/input/touch';
import type { Actions, EventOf, Game, KeyOf, View, World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import { check } from './check.js';
import type { Player } from './player.js';

/** A HUD or a game's sound: it follows the world as a view does, with only the methods that it needs. */
export type Layer<W> = Partial<Pick<View<W>, 'draw' | 'onEvent' | 'reset' | 'dispose'>>;

/** How devices are read. */
export interface InputOptions extends ActionMapOptions {
  /** Whether a click locks the pointer, for mouse look. Losing the lock opens the menu. */
  pointerLock?: boolean;
}

/** How games are stored. */
export interface SaveOptions {
  /** Seconds of play between autosaves; 10 by default. `false` turns them off. */
  autosaveSeconds?: number | false;
}

/** How matches are played. */
export interface OnlineOptions<W extends World = World> {
  /** The relay's address. By default `/relay` on the page's own server. */
  relay?: string;
  /** Seats in a match. By default the game's `players`, and at least 2. */
  players?: number;
  /** The fewest ticks before local input applies; 0 by default. */
  inputDelay?: number;
  /** Picks the events that cannot be taken back, such as a fanfare. They are played only once confirmed. */
  holdBack?(event: EventOf<W>): boolean;
}

/** How the inspector is opened. */
export interface InspectorOptions<W extends World = World> {
  /** The position that the trails follow after an edit, such as the player's. */
  trail?(world: W): ArrayLike<number> | null | undefined;
  /** Offers it to players too. By default only the development server has it. */
  inBuild?: boolean;
}

/** Options of {@link play}. */
export interface PlayOptions<
  W extends World = World,
  Name extends string = string,
  A extends Actions = Actions,
> {
  /** The rules, or a function that loads them. */
  game: Game<W, A> | ((player: Player) => Game<W, A> | Promise<Game<W, A>>);
  /** Makes the picture. It is called again, with another canvas, to film a video or after an edit. */
  view(canvas: HTMLCanvasElement, player: Player): View<W> | Promise<View<W>>;
  /** What sets off each action. Every key that the game declares needs one. `pause`, `mute` and `inspect` have defaults. */
  bindings?: Readonly<Record<Name, Binding> & NoInfer<Record<KeyOf<A>, Binding>>>;
  /** Fills an element that covers the canvas, and that clicks pass through. */
  hud?(element: HTMLElement, player: Player): Layer<W> | Promise<Layer<W>>;
  /** Makes the sound, on a mixer that follows the mute button. Play does not wait for it. */
  sound?(audio: GameAudio, player: Player): Layer<W> | Promise<Layer<W>>;
  /** The box to fill. By default the window. */
  parent?: HTMLElement;
  /** For a game that is one part of a page: it takes keys only while it has focus. */
  embedded?: boolean;
  /** Shown before play starts. */
  title?: string;
  /** The goal, in a sentence. Shown before play starts, and in the lobby. */
  description?: string;
  /** The seed of a new game. By default 0 alone, and random online. */
  seed?: number;
  /** What a new game's first world gets as `setup.carry`. */
  carry?: unknown;
  /**
   * Loads what a round needs, behind the loading screen, before a new game, a save or a match builds its world.
   *
   * @param carry What that round is built from.
   * @param anyRound True where any round may be built without notice: in a match, a recording or an edit, or
   * from a save whose round had already waited for the next.
   */
  load?(carry: unknown, anyRound: boolean): unknown;
  /** Whether the first step waits for the first input. True by default, if there are bindings. */
  waitForInput?: boolean;
  /** How devices are read. */
  input?: InputOptions;
  /** Turns on mouse, touch and stick look, as `player.look`. The world reads it as the axis `yaw`. */
  look?: LookAnglesOptions;
  /** The on-screen controls. By default the first stick and the first four buttons of `bindings`. */
  touch?: Pick<TouchControlsOptions<NoInfer<Name>>, 'stick' | 'buttons'> | false;
  /** Runs before each frame is drawn: alone, online and in the inspector. Set axes from the view here. */
  onFrame?(player: Player<NoInfer<W>, NoInfer<Name>>, frameDt: number): void;
  /** On by default if the game has a `registry`. */
  saves?: SaveOptions | false;
  /** On by default if the game has more than one seat. */
  online?: OnlineOptions<NoInfer<W>> | false;
  /** On by default under the development server of `@drift/play/vite`. */
  inspector?: InspectorOptions<NoInfer<W>> | false;
  /** With `false` there are no buttons or cards: show `player.state` in your own way. */
  ui?: boolean;
}

/** The options that an edit can replace while the page runs. */
export type Parts<W extends World> = Pick<PlayOptions<W>, 'game' | 'view' | 'hud' | 'sound' | 'load'>;

const TYPES = {
  view: 'function',
  bindings: 'object',
  hud: 'function',
  sound: 'function',
  parent: 'object',
  embedded: 'boolean',
  title: 'string',
  description: 'string',
  seed: 'number',
  waitForInput: 'boolean',
  input: 'object',
  look: 'object',
  load: 'function',
  onFrame: 'function',
  ui: 'boolean',
};

const GROUPS = {
  touch: { stick: 'string', buttons: 'object' },
  saves: { autosaveSeconds: undefined },
  online: { relay: 'string', players: 'number', inputDelay: 'number', holdBack: 'function' },
  inspector: { trail: 'function', inBuild: 'boolean' },
};

function checkTypes(caller: string, options: object, types: Record<string, string | undefined>): void {
  refuseNearMisses(caller, options, Object.keys(types));
  for (const [name, value] of Object.entries(options)) {
    const type = Object.hasOwn(types, name) && value !== undefined && types[name];
    const isRight = !type || (typeof value === type && value !== null);
    check(isRight, `${caller}: ${name}`, `${type === 'object' ? 'an' : 'a'} ${type}`, value);
  }
}

export function checkGame(name: string, game: Game): void {
  check(typeof game?.world === 'function', `${name}.world`, 'a function', game?.world);
  for (const field of ['name', 'version'] as const) {
    check(typeof game[field] === 'string', `${name}.${field}`, 'a string', game[field]);
  }
}

export function checkOptions<W extends World>(options: PlayOptions<W>): void {
  check(Object(options) === options, 'play: options', 'an object', options);
  const untyped = Object.fromEntries(['game', 'carry', ...Object.keys(GROUPS)].map((name) => [name]));
  checkTypes('play', options, { ...TYPES, ...untyped });
  const { game, view, parent, input, saves } = options;
  if (typeof game !== 'function') checkGame('play: game', game);
  check(view !== undefined, 'play: view', 'a function', view);
  check(!parent || parent.nodeType === 1, 'play: parent', 'an element', parent);
  refuseNearMisses('play: input', input, ['pointer', 'pointerLock', 'gamepad', 'deadZone']);
  for (const name of Object.keys(GROUPS) as (keyof typeof GROUPS)[]) {
    const group = options[name];
    if (group === undefined || group === false) continue;
    check(typeof group === 'object' && group !== null, `play: ${name}`, 'an object or false', group);
    checkTypes(`play: ${name}`, group, GROUPS[name]);
  }
  const seconds = (saves ? saves.autosaveSeconds : false) ?? false;
  const isInterval = seconds === false || (typeof seconds === 'number' && seconds > 0);
  check(isInterval, 'play: saves: autosaveSeconds', 'a positive number or false', seconds);
}
