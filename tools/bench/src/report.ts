/** One line of the table that `pnpm bench` prints. */
export interface Row {
  work: string;
  /** Drift's figure. */
  value: number;
  unit: string;
  /** The peer's figure, in the same unit and from the same run. */
  peer?: { name: string; value: number };
  /** The target: for the ratio to the peer when there is one, otherwise for the value. */
  atMost?: number;
  atLeast?: number;
}

/** Hands a row to `pnpm bench`. */
export function report(row: Row): void {
  if (process.send) process.send(row);
  else console.log(row);
}
