export function checkRange(name: string, value: number, min = 0, max = 100): number {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throw new RangeError(`${name} must be a number from ${min} to ${max}, got ${value}`);
  }
  return value;
}

export type Point = [number, number, number];

export function copyPoint(name: string, value: ArrayLike<number>): Point {
  const point: Point = [value?.[0], value?.[1], value?.[2]];
  if (!point.every(Number.isFinite)) {
    throw new RangeError(`${name} must be three finite numbers, got [${point}]`);
  }
  return point;
}
