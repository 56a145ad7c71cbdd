// A browser may forbid storage, or have no room. Forgetting a preference is no reason to stop a game.

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): string | null {
  try {
    return window[area].getItem(`drift:${key}`);
  } catch {
    return null;
  }
}

export function remember(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(`drift:${key}`, value);
  } catch {}
}

export function forget(area: Area, key: string): void {
  try {
    window[area].removeItem(`drift:${key}`);
  } catch {}
}

/** True once for each game, and never where the browser cannot remember that it was asked. */
export function isFirstVisit(game: string): boolean {
  const key = `${game}:visited`;
  if (recall('localStorage', key) !== null) return false;
  remember('localStorage', key, 'true');
  return recall('localStorage', key) !== null;
}
