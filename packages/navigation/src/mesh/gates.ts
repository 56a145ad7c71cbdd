import { getNodeByRef, type NavMesh, type NodeRef, type QueryFilter, type Vec3 } from 'navcat';
import { digestText } from './digest.js';

/** Which areas of a mesh are closed for the query in hand. Each query sets it before it reads it. */
export class Gates implements QueryFilter {
  /** Polygons that have been looked at: a measure of work that is the same on every machine. */
  visits = 0;
  /** Tells one set of closed areas from another, whatever their order. */
  key = 0;
  readonly #areaByName: ReadonlyMap<string, number>;
  readonly #isClosed: Uint8Array;

  constructor(names: readonly string[]) {
    this.#areaByName = new Map(names.map((name, index) => [name, index + 1]));
    this.#isClosed = new Uint8Array(names.length + 1);
  }

  close(caller: string, names: Iterable<string> | undefined): void {
    this.visits = this.key = 0;
    this.#isClosed.fill(0);
    if (names === undefined) return;
    if (typeof names !== 'object' || !names?.[Symbol.iterator]) {
      throw new TypeError(`${caller}: closed must be a list of area names, got ${JSON.stringify(names)}`);
    }
    for (const name of names) {
      const area = this.#areaByName.get(name);
      if (area === undefined) {
        const known = [...this.#areaByName.keys()].join(', ') || 'none';
        throw new RangeError(`${caller}: the mesh has no area ${JSON.stringify(name)}. It has: ${known}`);
      }
      if (!this.#isClosed[area]) this.key ^= digestText(name);
      this.#isClosed[area] = 1;
    }
  }

  passFilter(polygon: NodeRef, mesh: NavMesh): boolean {
    this.visits++;
    return this.#isClosed[getNodeByRef(mesh, polygon).area] === 0;
  }

  getCost(from: Vec3, to: Vec3): number {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const z = to[2] - from[2];
    return Math.sqrt(x * x + y * y + z * z);
  }
}
