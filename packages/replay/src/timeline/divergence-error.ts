/** The same inputs gave another state when they were run again: the game is not repeatable. */
export class DivergenceError extends Error {
  /** Always `'DivergenceError'`. */
  override readonly name = 'DivergenceError';
  /** The tick from which the steps were run again. */
  readonly fromTick: number;
  /** The tick at which the state was found to differ. */
  readonly toTick: number;

  /** Makes the error. */
  constructor(fromTick: number, toTick: number) {
    super(
      `Tick ${toTick}, run again from tick ${fromTick}, differs from what was played. The world reads ` +
        'something that a snapshot cannot reach, such as a closure or module variable, a #private ' +
        'field, Math.random or a clock. Run `drift check` to find it.',
    );
    this.fromTick = fromTick;
    this.toTick = toTick;
  }
}
