import { Controls } from '@drift/input';
import type { InputChange, Jump, Recording, Seats } from './recording.js';
import { rowFromFile } from './row-text.js';

/** Seats with every channel at 0, as they are before the first row. */
export function idleSeats(players: number): Seats {
  return new Array<Controls>(players).fill(Controls.NONE);
}

/** Turns rows back into `Controls`, one step at a time. */
export class InputReader {
  /** The step that `next` reads. */
  tick: number;
  readonly #rows: readonly InputChange[];
  #channels: SeatChannels[];
  /** The rows that still have values to give, oldest first, so that a later row wins. */
  readonly #running: InputChange[] = [];
  #nextRow = 0;
  #seats: Seats;

  constructor(rows: readonly InputChange[], before: Seats, startTick = 0) {
    this.tick = startTick;
    this.#rows = rows;
    this.#seats = before;
    this.#channels = before.map((controls) => new SeatChannels(controls));
  }

  /** Goes on at a later tick, with every channel at 0. */
  protected restartAt(tick: number): void {
    this.tick = tick;
    while (this.#rows[this.#nextRow]?.[0] < tick) this.#nextRow++;
    this.#running.length = 0;
    this.#seats = idleSeats(this.#seats.length);
    this.#channels = this.#seats.map((controls) => new SeatChannels(controls));
  }

  /** What is held in the next step: the same array as last time, unless a row touched it. */
  next(): Seats {
    const tick = this.tick++;
    const running = this.#running;
    while (this.#rows[this.#nextRow]?.[0] === tick) running.push(rowFromFile(this.#rows[this.#nextRow++]));
    if (running.length === 0) return this.#seats;

    let kept = 0;
    for (const row of running) {
      const [start, seat, channel, value] = row;
      const isSingle = typeof value === 'number';
      this.#channels[seat].set(channel, isSingle ? value : value[tick - start]);
      if (!isSingle && tick - start + 1 < value.length) running[kept++] = row;
    }
    running.length = kept;
    this.#seats = this.#channels.map((channels) => channels.controls());
    return this.#seats;
  }
}

/** Reads a whole recording, across its jumps. */
export class RecordingReader extends InputReader {
  readonly #jumps: readonly Jump[];
  #nextJump = 0;

  constructor({ inputs, players, start = 0, jumps = [] }: Recording) {
    super(inputs, idleSeats(players), start);
    this.#jumps = jumps;
  }

  /** Call it after each step. If the recording jumps there, it moves on and gives the jump. */
  jump(): Jump | undefined {
    const jump = this.#jumps[this.#nextJump];
    if (jump?.[0] !== this.tick) return undefined;
    this.#nextJump++;
    this.restartAt(jump[1]);
    return jump;
  }
}

class SeatChannels {
  readonly #keys: Set<string>;
  readonly #axes: Record<string, number>;
  readonly #others: Record<string, number>;
  #controls: Controls | null | undefined;

  constructor(controls: Controls | null) {
    this.#controls = controls;
    this.#keys = new Set(controls?.keys);
    this.#axes = Object.assign(Object.create(null), controls?.axes);
    this.#others = {
      empty: controls ? 0 : 1,
      pointer: controls?.pointer ? 1 : 0,
      'pointer:x': controls?.pointer?.x ?? 0,
      'pointer:y': controls?.pointer?.y ?? 0,
      'pointer:down': controls?.pointerDown ? 1 : 0,
    };
  }

  set(channel: string, value: number): void {
    this.#controls = undefined;
    if (channel.startsWith('key:')) this.#keys[value ? 'add' : 'delete'](channel.slice(4));
    else if (!channel.startsWith('axis:')) this.#others[channel] = value;
    else if (value) this.#axes[channel.slice(5)] = value;
    else delete this.#axes[channel.slice(5)];
  }

  controls(): Controls | null {
    const others = this.#others;
    if (others.empty) return null;
    this.#controls ??= new Controls({
      keys: [...this.#keys],
      axes: this.#axes,
      pointer: others.pointer ? { x: others['pointer:x'], y: others['pointer:y'] } : null,
      pointerDown: others['pointer:down'] === 1,
    });
    return this.#controls;
  }
}
