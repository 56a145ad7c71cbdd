// A room's id stays in the fragment, which a browser never sends to a web server.

export function invitedRoom(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('room');
}

/** This page's address as an invitation to `room`, or with no invitation in it. */
export function linkTo(room: string | null): string {
  return Object.assign(new URL(location.href), { hash: room ? `room=${room}` : '' }).href;
}
