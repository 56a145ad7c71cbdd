import type { World } from '@drift/sim';
import type { Directing } from '../directing.js';
import type { MatchDriver } from '../drivers/match.js';
import type { Saves } from '../saves/saves.js';
import type { TimeTravel } from '../time-travel.js';
import { invitedRoom, linkTo } from './invitation.js';

/** Enters and leaves matches, in step with the address bar. The rest of online play loads on first use. */
export class Online<W extends World> {
  driver: MatchDriver<W> | undefined;
  /** Counts up whenever the player changes their mind, so that a slow load does not act on an old wish. */
  #wish = 0;

  constructor(
    private readonly director: Directing<W>,
    private readonly saves: Saves<W>,
    private readonly timeTravel: TimeTravel<W>,
  ) {}

  start(): void {
    const { options, game, page } = this.director;
    if (options.online === false || !(options.online || (game.players ?? 1) > 1)) return;
    page.store.set({ features: { ...page.store.state.features, online: true } });
    addEventListener('hashchange', () => this.#followAddress(), { signal: page.signal });
    this.#followAddress();
  }

  async invite(slot?: string): Promise<void> {
    const { director } = this;
    await director.ready;
    const { features, match } = director.page.store.state;
    if (!features.online)
      return console.warn('player.invite: online play is off. Pass online: {} to play().');
    if (match && !match.end && slot === undefined) return director.setMenuOpen(true);
    const save = slot === undefined ? undefined : await this.saves.read(slot);
    if (save !== null) await this.#enter(null, save);
  }

  leave(): void {
    this.#wish++;
    if (!this.driver) return;
    if (invitedRoom() !== null) history.replaceState(history.state, '', linkTo(null));
    this.driver = undefined;
    this.director.returnToSolo();
  }

  #followAddress(): void {
    const room = invitedRoom();
    if (room === null) this.leave();
    else if (room !== this.driver?.room) this.#enter(room);
  }

  /** Joins `room`, or opens a new one. */
  async #enter(room: string | null, save?: Uint8Array): Promise<void> {
    const { director } = this;
    const { store, signal } = director.page;
    const wish = ++this.#wish;
    try {
      const [{ MatchDriver }] = await Promise.all([
        import('../drivers/match.js'),
        director.prepare(director.options.carry, true),
        director.ready,
      ]);
      await this.timeTravel.close();
      if (wish !== this.#wish || signal.aborted) return;
      const driver = new MatchDriver(director, room, save);
      // An entry of its own in the history, so that Back leaves the match and a reload returns to it.
      if (room === null)
        history[this.driver ? 'replaceState' : 'pushState'](history.state, '', linkTo(driver.room));
      this.driver = driver;
      director.use(driver);
    } catch (error) {
      store.apologize('Online play could not be started', error);
    }
  }
}
