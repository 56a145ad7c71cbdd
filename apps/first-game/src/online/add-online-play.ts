import type { Stage } from '../page/stage.js';
import type { OnlinePlay } from './online-play.js';

const ICON = 'M9.5 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20a6.5 6.5 0 0 1 13 0M19 8v6m-3-3h6';

/** Adds "Invite a friend", and follows an invitation in the page's URL. The rest loads on first use. */
export function addOnlinePlay(stage: Stage): void {
  let online: OnlinePlay | undefined;

  async function load(): Promise<OnlinePlay | undefined> {
    const loaded = await import('./online-play.js').catch(() =>
      stage.hud.toast('Online play could not be loaded'),
    );
    if (!loaded || stage.signal.aborted) return undefined;
    online ??= new loaded.OnlinePlay(stage);
    return online;
  }

  async function followInvitation(): Promise<void> {
    // The id stays in the fragment, which a browser never sends to a web server.
    const room = new URLSearchParams(location.hash.slice(1)).get('room');
    if (room !== null) (await load())?.join(room);
  }

  stage.hud.addButton({
    label: 'Invite a friend',
    icon: ICON,
    onClick: async () => (await load())?.invite(),
  });
  addEventListener('hashchange', followInvitation, { signal: stage.signal });
  followInvitation();
}
