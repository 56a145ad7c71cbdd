/** `rule` reads like `Timeline.seek: tick must be a whole number`. */
export function badArgument(rule: string, value: unknown): TypeError | RangeError {
  if (typeof value === 'number') return new RangeError(`${rule}, got ${value}`);
  if (typeof value === 'string') return new TypeError(`${rule}, got ${JSON.stringify(value.slice(0, 40))}`);
  const isObject = Object(value) === value;
  return new TypeError(`${rule}, got ${isObject ? Object.prototype.toString.call(value) : String(value)}`);
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw badArgument(`${name} must be a whole number from ${min} to ${max}`, value);
}

/** Catches the file's text, or a promise of a recording, passed in place of the recording. */
export function checkRecording(caller: string, recording: { format: string }): void {
  if (recording?.format !== 'drift-recording') {
    throw badArgument(`${caller}: recording must come from parseRecording or a recorder`, recording);
  }
}
