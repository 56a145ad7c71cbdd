/** A word in a script that runs from the right. Its letters may join, so the browser must shape it whole. */
const RIGHT_TO_LEFT =
  /([\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}][\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{M}\u0640]*)/u;
const MIRRORS = '()[]{}<>«»';

type Way = 'left' | 'right' | 'number' | null;

/**
 * Cuts a line into the pieces that are drawn, from left to right: single characters, and whole words of scripts
 * that run the other way. Spaces and punctuation go the way of the text on both sides, or else of the line's start.
 */
export function piecesInOrder(line: string, graphemes: Intl.Segmenter): string[] {
  const parts = line.split(RIGHT_TO_LEFT);
  const pieces = parts.flatMap((part, index): { text: string; way: Way }[] =>
    index & 1
      ? [{ text: part, way: 'right' }]
      : Array.from(graphemes.segment(part), ({ segment }) => ({
          text: segment,
          way: /\p{L}/u.test(segment) ? 'left' : /\p{N}/u.test(segment) ? 'number' : null,
        })),
  );
  if (parts.length === 1) return pieces.map(({ text }) => text);

  // Levels as in Unicode's bidirectional algorithm: odd runs from the right, and numbers inside it from the left again.
  const startsRight = pieces.find(({ way }) => way === 'left' || way === 'right')?.way === 'right';
  let isAfterRight = startsRight;
  const strong = pieces.map(({ text, way }, index) => {
    const isInNumber =
      /[.,:/]/.test(text) && pieces[index - 1]?.way === 'number' && pieces[index + 1]?.way === 'number';
    if (way === 'left' || way === 'right') isAfterRight = way === 'right';
    return way || isInNumber
      ? { isRight: isAfterRight, level: way === 'right' ? 1 : isAfterRight || startsRight ? 2 : 0 }
      : null;
  });
  const opened: number[] = [];
  let before = startsRight;
  let next = 0;
  const levelled = pieces.map(({ text }, index) => {
    while (next < strong.length && (next <= index || !strong[next])) next++;
    before = strong[index]?.isRight ?? before;
    const after = strong[next]?.isRight ?? startsRight;
    // A bracket that closes goes the way of the one that opened.
    const mirror = MIRRORS.indexOf(text);
    const paired = mirror > 0 && mirror & 1 ? opened.pop() : undefined;
    const level =
      strong[index]?.level ?? paired ?? ((before === after ? before : startsRight) ? 1 : startsRight ? 2 : 0);
    if (mirror >= 0 && !(mirror & 1)) opened.push(level);
    return { text: level === 1 && mirror >= 0 ? MIRRORS[mirror ^ 1] : text, level };
  });
  for (const level of [2, 1]) {
    for (let start = 0, end = 0; start < levelled.length; start = ++end) {
      while (end < levelled.length && levelled[end].level >= level) end++;
      for (const [i, piece] of levelled.slice(start, end).reverse().entries()) levelled[start + i] = piece;
    }
  }
  return levelled.map(({ text }) => text);
}
