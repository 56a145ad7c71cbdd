import { WebGL2UnavailableError } from '@drift/render';
import { addOnlinePlay } from './online/add-online-play.js';
import { Stage } from './page/stage.js';
import { firstGame } from './rules/index.js';
import { editAndSee } from './time-travel/edit-and-see.js';
import { TimeTravel } from './time-travel/time-travel.js';

export interface MountOptions {
  /** For a game that is one part of a page: it takes keys only while it has focus. */
  embedded?: boolean;
}

/** Starts the game inside `host`, a positioned box, and returns a function that removes it again. */
export function mount(host: HTMLElement, { embedded = false }: MountOptions = {}): () => void {
  let stage: Stage;
  try {
    stage = new Stage(host, firstGame, embedded);
  } catch (error) {
    if (!(error instanceof WebGL2UnavailableError)) throw error;
    const notice = Object.assign(document.createElement('div'), {
      className: 'orb-run-notice',
      role: 'alert',
    });
    notice.textContent = error.message;
    host.append(notice);
    return () => notice.remove();
  }
  addOnlinePlay(stage);
  const timeTravel = new TimeTravel(stage);
  if (import.meta.hot) import.meta.hot.accept('./rules/index.js', editAndSee(import.meta.hot, timeTravel));
  return () => stage.dispose();
}
