import type { WorldCore } from '../../dynamics/world-core.js';
import { CONTACT_EVENTS, IMPULSE_THRESHOLD, PROPERTY_STRIDE, SENSOR } from '../../storage/body-layout.js';
import { withRoom } from '../../storage/growth.js';
import { Table } from '../../storage/table.js';
import type { PhysicsEvent } from './physics-events.js';

// A report of one manifold, or the sum of a pair's. Point and normal are summed by weight.
export const REPORT_IMPULSE = 0;
export const REPORT_POINT = 1;
export const REPORT_NORMAL = 4;
const WEIGHT = 7;
const STATUS = 8;
const STRIDE = 9;

// Values of STATUS.
const UNSEEN = 0;
const CONTINUES = 1;
const BEGINS = 2;

/** Compares the pairs that touch in this step with the world's record of the last, and turns changes into events. */
export class TouchLog {
  /** The caller fills this before each `report`. The normal runs from `a` to `b`. */
  readonly draft = new Float64Array(WEIGHT);
  /** By edge of the touch graph. */
  #sums = new Float64Array(0);
  readonly #seen = new Table();

  report({ touches }: WorldCore, a: number, b: number): void {
    const known = touches.find(a, b);
    const edge = known >= 0 ? known : touches.add(a, b);
    this.#sums = withRoom(this.#sums, touches.edges.rowCount * STRIDE);
    const { draft } = this;
    const sums = this.#sums;
    const at = edge * STRIDE;
    if (sums[at + STATUS] === UNSEEN) {
      sums[at + STATUS] = known >= 0 ? CONTINUES : BEGINS;
      this.#seen.push(edge);
    }
    const weight = draft[REPORT_IMPULSE] + 1e-12;
    const sign = touches.other(2 * edge) === b ? 1 : -1;
    sums[at + REPORT_IMPULSE] += draft[REPORT_IMPULSE];
    sums[at + WEIGHT] += weight;
    for (let i = 0; i < 3; i++) {
      sums[at + REPORT_POINT + i] += weight * draft[REPORT_POINT + i];
      sums[at + REPORT_NORMAL + i] += sign * weight * draft[REPORT_NORMAL + i];
    }
  }

  isReported(edge: number): boolean {
    return edge * STRIDE < this.#sums.length && this.#sums[edge * STRIDE + STATUS] !== UNSEEN;
  }

  end(core: WorldCore, edge: number): void {
    if (this.#flagsOf(core, edge) & (SENSOR | CONTACT_EVENTS)) this.#emit(core, 'end', edge);
    core.touches.remove(edge);
  }

  /** Emits the events of the pairs that were reported, and forgets the reports. */
  flush(core: WorldCore): void {
    const sums = this.#sums;
    const seen = this.#seen;
    const { touches } = core;
    const properties = core.bodies.properties.doubles;
    for (let i = 0; i < seen.count; i++) {
      const edge = seen.words[i];
      const at = edge * STRIDE;
      const threshold = Math.min(
        properties[touches.other(2 * edge) * PROPERTY_STRIDE + IMPULSE_THRESHOLD],
        properties[touches.other(2 * edge + 1) * PROPERTY_STRIDE + IMPULSE_THRESHOLD],
      );
      const isWatched = (this.#flagsOf(core, edge) & (SENSOR | CONTACT_EVENTS)) !== 0;
      if (sums[at + STATUS] === BEGINS && isWatched) this.#emit(core, 'begin', edge);
      if (sums[at + REPORT_IMPULSE] > threshold) this.#emit(core, 'impulse', edge);
      for (let k = 0; k < STRIDE; k++) sums[at + k] = 0;
    }
    seen.count = 0;
    core.events.sort();
  }

  #flagsOf({ bodies, touches }: WorldCore, edge: number): number {
    return bodies.flags(touches.other(2 * edge)) | bodies.flags(touches.other(2 * edge + 1));
  }

  #emit(core: WorldCore, type: PhysicsEvent['type'], edge: number): void {
    const { bodies, touches } = core;
    const first = bodies.handles[touches.other(2 * edge + 1)];
    const second = bodies.handles[touches.other(2 * edge)];
    const isSensor = (this.#flagsOf(core, edge) & SENSOR) !== 0;
    const isSwapped = isSensor ? (bodies.flags(second.slot) & SENSOR) !== 0 : second.id < first.id;
    const event = core.events.add(type, isSensor, isSwapped ? second : first, isSwapped ? first : second);
    if (isSensor || type === 'end') return;
    const sums = this.#sums;
    const at = edge * STRIDE;
    let squared = 0;
    for (let i = 0; i < 3; i++) squared += sums[at + REPORT_NORMAL + i] * sums[at + REPORT_NORMAL + i];
    const scale = squared > 0 ? (isSwapped ? -1 : 1) / Math.sqrt(squared) : 0;
    event.impulse = sums[at + REPORT_IMPULSE];
    for (let i = 0; i < 3; i++) {
      event.point[i] = sums[at + REPORT_POINT + i] / sums[at + WEIGHT];
      event.normal[i] = scale * sums[at + REPORT_NORMAL + i] + 0;
    }
  }
}
