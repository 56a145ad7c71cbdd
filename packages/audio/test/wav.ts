/** Stereo at 22,050 Hz, with a steady level on each side. */
export function wav([left, right] = [0.5, -0.25], seconds = 0.5) {
  const levels = Int16Array.from({ length: 44_100 * seconds }, (_, i) => 32_768 * (i % 2 ? right : left));
  const samples = Buffer.from(levels.buffer);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 1 + (2 << 16), 22_050, 22_050 * 4, 4 + (16 << 16));
  const parts = [
    'RIFF',
    words(36 + samples.length),
    'WAVEfmt ',
    format,
    'data',
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
