const RANDOM = 'It differs from run to run. Keep a mulberry32(seed) in a field of the world.';
const CLOCK = 'It differs from run to run. Count time with step.tick and step.dt.';
const INEXACT = 'JS engines round it differently. Use the function of the same name from @drift/math.';
const POWER = 'It is Math.pow, which JS engines round differently. Multiply, or use pow from @drift/math.';

const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow hypot cbrt';

/** What rules must not call, as it is written, with what to do about it. */
export const FORBIDDEN_CALLS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(INEXACT_MATH.split(' ').map((name) => [`Math.${name}`, INEXACT])),
  '**': POWER,
  'Math.random': RANDOM,
  'crypto.getRandomValues': RANDOM,
  'crypto.randomUUID': RANDOM,
  'Date.now': CLOCK,
  'new Date()': CLOCK,
  'Date()': CLOCK,
  'performance.now': CLOCK,
  'process.hrtime.bigint': CLOCK,
  'process.hrtime': CLOCK,
  'process.uptime': CLOCK,
};

/** For a package's name, or the end of a file's path, the forbidden calls that it may make. */
export type AllowedCalls = Readonly<Record<string, readonly string[]>>;

export function isAllowed(
  allowed: AllowedCalls | undefined,
  name: string,
  { file, dependency }: { readonly file: string; readonly dependency?: string },
): boolean {
  return Object.entries(allowed ?? {}).some(
    ([owner, names]) =>
      names.includes(name) &&
      (dependency ? owner === dependency : file.endsWith(`/${owner.replace(/^(\.\.?\/)+/, '')}`)),
  );
}
