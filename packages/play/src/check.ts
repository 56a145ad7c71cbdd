/** Throws `play: view must be a function, got undefined` unless `isValid`. */
export function check(isValid: boolean, name: string, expected: string, value: unknown): void {
  if (isValid) return;
  const shown =
    typeof value === 'string'
      ? JSON.stringify(value)
      : Object(value) === value
        ? typeof value
        : String(value);
  throw new TypeError(`${name} must be ${expected}, got ${shown}`);
}

/** The words of anything that was thrown. */
export function messageOf(error: unknown): string {
  const { message } = Object(error);
  if (typeof message === 'string') return message;
  return Object(error) === error ? 'Something that is not an Error was thrown.' : String(error);
}
