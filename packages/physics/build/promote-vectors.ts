// Keeps the kernel's local vectors in registers. Each `Vector.local()` is a cell of static data, marked by its first
// byte. Once calls are inlined, most are only ever loaded and stored by a constant address: those become three locals.

const VECTOR_BYTES = 24;
const CELL = / \(data \S+ \(i32\.const (\d+)\) "V"\)\n/g;
const ACCESS = /\(f64\.(load|store)(?: offset=(\d+))?\s+\(i32\.const (\d+)\)/g;

/** Rewrites a module in WebAssembly's text format. */
export function promoteVectors(text: string): string {
  const cells = Array.from(text.matchAll(CELL), ([, address]) => Number(address));
  const module = text.replace(CELL, '');
  // Any other mention of an address in a cell may be a pointer to it.
  const mentions = module.replace(ACCESS, '').matchAll(/(?:i32\.const |offset=)(\d+)/g);
  const mentioned = new Set(Array.from(mentions, ([, address]) => Number(address)));
  const isPrivate = (cell: number): boolean =>
    Array.from({ length: VECTOR_BYTES }).every((_, byte) => !mentioned.has(cell + byte));
  const promoted = new Set(cells.filter(isPrivate).flatMap((cell) => [cell, cell + 8, cell + 16]));

  return module.replace(/^( \(func .*\n)((?: {2}.*\n)*)/gm, (_, heading: string, body: string) => {
    const locals = new Set<string>();
    const rewritten = body.replace(ACCESS, (access, verb: string, offset = '0', base: string) => {
      const address = Number(base) + Number(offset);
      if (!promoted.has(address)) return access;
      locals.add(`(local $at${address} f64)`);
      return `(local.${verb === 'load' ? 'get' : 'set'} $at${address}`;
    });
    return `${heading}${[...locals].join('')}\n${rewritten}`;
  });
}
