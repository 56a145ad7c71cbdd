import type { Player } from '../player.js';
import type { PlayerState } from '../state.js';

const needsPointer = ({ status, menuOpen }: PlayerState): boolean =>
  menuOpen || /^(returning|inspecting|connecting|lobby|ended|crashed|failed)$/.test(status);

/** Keeps the menu and the pointer lock in step. Esc ends a lock without reaching the page as a key. */
export function followPointerLock(player: Player, isWanted = false): void {
  if (!isWanted) return;
  const isLocked = (): boolean => player.element.contains(document.pointerLockElement);
  let wasLocked = false;
  let wasOpen = false;
  const onChange = (): void => {
    if (wasLocked && !isLocked() && !needsPointer(player.state)) player.pause();
    wasLocked = isLocked();
  };
  document.addEventListener('pointerlockchange', onChange, { signal: player.signal });
  player.subscribe((state) => {
    if (needsPointer(state) && isLocked()) document.exitPointerLock();
    else if (wasOpen && !needsPointer(state)) player.source.lockPointer();
    wasOpen = state.menuOpen;
  });
}
