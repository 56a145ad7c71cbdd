// A registered symbol, so that a Restart from another copy of this package is one too.
const BRAND = /* @__PURE__ */ Symbol.for('drift.restart');

/** Thrown from anywhere inside `update`, it replaces the world within that step. */
export class Restart extends Error {
  /** Plain data for the next world's builder, such as a score. */
  readonly carry: unknown;

  /** @param carry Plain data for the next world's builder. */
  constructor(carry?: unknown) {
    super("Restart replaces the world only when it is thrown inside a world's update");
    this.name = 'Restart';
    this.carry = carry;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Throws a {@link Restart}. */
export function restart(carry?: unknown): never {
  throw new Restart(carry);
}

export function isRestart(thrown: unknown): thrown is Restart {
  return typeof thrown === 'object' && thrown !== null && BRAND in thrown;
}
