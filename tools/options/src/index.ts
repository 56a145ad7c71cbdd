// Bundled into each package that imports it, so that no package depends on another for it.

/**
 * Throws if a key of `options` looks like a slip for one of `names`, such as `tickrate` for `tickRate`.
 * Other keys pass, since whole games and configurations are spread into options. A call whose keys are
 * all in `names` allocates nothing, so keep `names` in a constant.
 */
export function refuseNearMisses(
  caller: string,
  options: object | undefined,
  names: readonly string[],
): void {
  for (const key in options) if (!names.includes(key)) refuseIfNear(caller, key, options, names);
}

function refuseIfNear(caller: string, key: string, options: object, names: readonly string[]): void {
  const typed = plain(key);
  for (const name of names) {
    // Short words are often one letter from other words: beside a `seed`, a `speed` is no slip.
    const slips = name.length > 9 ? 2 : name.length > 4 || (name.length > 2 && !(name in options)) ? 1 : 0;
    if (isWithin(typed, plain(name), slips)) {
      throw new TypeError(`${caller}: there is no option "${key}". Did you mean "${name}"?`);
    }
  }
}

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');

/** Whether `slips` added, dropped, changed or swapped letters turn `a` into `b`. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b || slips === 0) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const after = (inA: number, inB: number): boolean =>
    isWithin(a.slice(at + inA), b.slice(at + inB), slips - 1);
  return (
    after(1, 0) || after(0, 1) || after(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && after(2, 2))
  );
}
