/** Throws `exportVideo: fps must be …, got 0` unless `isValid`. */
export function check(isValid: boolean, name: string, expected: string, value: unknown): void {
  if (isValid) return;
  const isObject = Object(value) === value;
  const shown = typeof value === 'string' ? JSON.stringify(value) : isObject ? typeof value : String(value);
  throw new (typeof value === 'number' ? RangeError : TypeError)(`${name} must be ${expected}, got ${shown}`);
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  check(
    Number.isInteger(value) && value >= min && value <= max,
    name,
    `a whole number from ${min} to ${max}`,
    value,
  );
}
