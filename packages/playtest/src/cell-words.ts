const MOST_WORDS = 32;

/** The words and numbers of a cell's name: `7 orbs at 3,-2` has 7, orbs, at, 3 and -2. */
export function wordsOf(cell: string): string[] {
  return cell.match(/-?[\p{L}\p{N}.]+/gu)?.slice(0, MOST_WORDS) ?? [];
}
