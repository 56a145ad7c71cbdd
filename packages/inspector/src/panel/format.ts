/** Such as `1:05.25`. */
export function clockText(seconds: number, decimals = 2): string {
  const scale = 10 ** decimals;
  const rounded = Math.round(seconds * scale) / scale;
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals > 0 ? decimals + 3 : 2, '0');
  return `${Math.floor(rounded / 60)}:${rest}`;
}

/** A number short enough for a narrow column. Whole numbers stay exact. */
export function numberText(value: number, digits = 5): string {
  if (Object.is(value, -0)) return '-0';
  if (Number.isInteger(value) || !Number.isFinite(value)) return String(value);
  return Math.abs(value) < 1e-3 ? value.toExponential(1) : String(Number(value.toPrecision(digits)));
}

export function millisecondsText(value: number): string {
  if (Number.isNaN(value)) return '–';
  return value < 1 ? `${Math.round(value * 1000)} µs` : `${value.toFixed(1)} ms`;
}
