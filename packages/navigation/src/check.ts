export function checkRange(caller: string, name: string, value: number, min: number, max: number): void {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throw new RangeError(`${caller}: ${name} must be a number from ${min} to ${max}, got ${value}`);
  }
}
