/** FNV-1a over a text's UTF-16 units, continuing from `digest`. */
export function digestText(text: string, digest = 0x811c9dc5): number {
  let mixed = digest;
  for (let at = 0; at < text.length; at++) mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x01000193);
  return mixed | 0;
}
