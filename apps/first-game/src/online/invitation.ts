/** This page's address as an invitation to `room`, or with no invitation in it. */
export function linkTo(room: string | null): string {
  return Object.assign(new URL(location.href), { hash: room ? `room=${room}` : '' }).href;
}

/** Puts the room in the address bar, so that a reload comes back to it. */
export function showInAddressBar(room: string | null): void {
  history.replaceState(history.state, '', linkTo(room));
}

// A browser may forbid storage. A reload then takes a new seat, which is no reason to fail.

export function recallSeatToken(room: string): string | null {
  try {
    return sessionStorage.getItem(`orb-run seat ${room}`);
  } catch {
    return null;
  }
}

export function rememberSeatToken(room: string, token: string): void {
  try {
    sessionStorage.setItem(`orb-run seat ${room}`, token);
  } catch {}
}
