import { Controls } from '@drift/input';
import type { Seats } from '@drift/replay';
import { isNearMiss, MisuseError } from './misuse-error.js';
import type { Subject } from './playtest.js';

/** The names that a world has asked for. */
export interface InputsRead {
  readonly keys: Set<string>;
  readonly axes: Set<string>;
}

const KINDS = ['keys', 'axes'] as const;

class WatchedControls extends Controls {
  readonly #read: InputsRead;

  constructor(controls: Controls, read: InputsRead) {
    super(controls.toJSON());
    this.#read = read;
  }

  override down(name: string): boolean {
    this.#read.keys.add(name);
    return super.down(name);
  }

  override axis(name: string): number {
    this.#read.axes.add(name);
    return super.axis(name);
  }
}

/** Learns which inputs a world reads. A bot that holds other ones tests nothing, and would pass. */
export class InputWatch {
  readonly read: InputsRead = { keys: new Set(), axes: new Set() };
  /** Whether the world has read all that the bot holds. Watching then stops, and costs nothing. */
  hasSeenAll = false;
  readonly #offered: Record<keyof InputsRead, readonly string[]>;
  readonly #hasActions: boolean;
  readonly #plain: (Controls | null)[] = [];
  readonly #watched: (Controls | null)[] = [];

  constructor({ inputs, actions }: Subject) {
    this.#offered = { keys: inputs?.keys ?? [], axes: Object.keys(inputs?.axes ?? {}) };
    this.#hasActions = actions !== undefined;
  }

  /** Equal controls that note what is asked of them, in an array that is reused. */
  over(seats: Seats): Seats {
    if (this.hasSeenAll) return seats;
    this.#watched.length = seats.length;
    for (let seat = 0; seat < seats.length; seat++) {
      const controls = seats[seat];
      if (controls === this.#plain[seat]) continue;
      this.#plain[seat] = controls;
      this.#watched[seat] = controls && new WatchedControls(controls, this.read);
      this.hasSeenAll = this.#offersAny && KINDS.every((kind) => this.#unread(kind).length === 0);
    }
    return this.#watched;
  }

  /** Adds what another thread's watch has learnt. */
  add(read: InputsRead): void {
    for (const kind of KINDS) for (const name of read[kind]) this.read[kind].add(name);
  }

  /** Throws if the world ignores one of the bot's inputs, and reads one like it that the bot lacks. */
  refuseNearMisses(caller: string): void {
    // Declared actions have been compared exactly.
    if (this.#hasActions) return;
    for (const kind of KINDS) {
      for (const name of this.#unread(kind)) {
        for (const readKind of KINDS) {
          const meant = this.#unplayed(readKind).find((read) => isNearMiss(name, read));
          if (meant === undefined) continue;
          const fix = `${JSON.stringify(meant)}${readKind === kind ? '' : ` in inputs.${readKind}`}`;
          throw new MisuseError(
            `${caller}: the world never reads ${JSON.stringify(name)} of inputs.${kind}. Did you mean ${fix}?`,
          );
        }
      }
    }
  }

  warnings(): string[] {
    const list = (names: string[]): string => names.map((name) => JSON.stringify(name)).join(', ');
    const unread = list(KINDS.flatMap((kind) => this.#unread(kind)));
    const unplayed = list(KINDS.flatMap((kind) => this.#unplayed(kind)));
    if (unread) {
      const others = unplayed && ` It read ${unplayed}, which the bot lacks.`;
      return [`The world never read the bot's ${unread}.${others}`];
    }
    return unplayed && !this.#offersAny
      ? [`The bot holds nothing, though the world reads ${unplayed}. Give the module \`inputs\`.`]
      : [];
  }

  get #offersAny(): boolean {
    return KINDS.some((kind) => this.#offered[kind].length > 0);
  }

  #unread(kind: keyof InputsRead): string[] {
    return this.#offered[kind].filter((name) => !this.read[kind].has(name));
  }

  #unplayed(kind: keyof InputsRead): string[] {
    return [...this.read[kind]].filter((name) => !this.#offered[kind].includes(name)).sort();
  }
}
