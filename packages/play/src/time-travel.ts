import type { Recording } from '@drift/replay';
import type { World } from '@drift/sim';
import type { Directing } from './directing.js';
import type { TimelineDriver } from './drivers/timeline.js';

/** Opens the inspector over solo play: by its key, for a dropped recording, or for an edit. */
export class TimeTravel<W extends World> {
  #driver: TimelineDriver<W> | undefined;

  constructor(private readonly director: Directing<W>) {
    const { stage, store } = director.page;
    if (!store.state.features.inspector) return;
    for (const type of ['dragover', 'drop'] as const)
      stage.root.addEventListener(type, (event) => this.#onDrag(event));
  }

  get #current(): TimelineDriver<W> | undefined {
    return this.director.driver === this.#driver ? this.#driver : undefined;
  }

  async open(recording?: Recording | Blob): Promise<void> {
    const { director } = this;
    const { store } = director.page;
    if (!store.state.features.inspector) {
      return console.warn(
        'player.inspect: the inspector is off. Pass inspector: { inBuild: true } to play().',
      );
    }
    await director.ready;
    if (store.state.match) return store.notify('Time travel is for solo play');
    const driver = await this.enter();
    if (!driver || !recording) return driver?.inspector.ready;
    await director.prepare(director.options.carry, true).then(
      () => driver.inspector.open(recording),
      () => {},
    );
  }

  async close(): Promise<void> {
    await this.#current?.inspector.close();
  }

  toggle(): void {
    if (this.#current) this.close();
    else if (this.director.page.store.state.features.inspector) this.open();
  }

  /** The inspector's driver, which takes over from solo play if it has not yet. */
  async enter(): Promise<TimelineDriver<W> | undefined> {
    const { director } = this;
    const { page } = director;
    try {
      const { openTimeline } = await import('./drivers/open-timeline.js');
      const { solo } = director;
      if (this.#current || !solo || director.driver !== solo || page.signal.aborted) return this.#current;
      this.#driver = openTimeline(director, solo);
      director.use(this.#driver);
    } catch (error) {
      page.store.apologize('Time travel could not be opened', error);
    }
    return this.#current;
  }

  #onDrag(event: DragEvent): void {
    // An open inspector takes dropped files itself, and a game may have its own use for other kinds.
    const item = event.dataTransfer?.items[0];
    if (this.#current || item?.kind !== 'file') return;
    event.preventDefault();
    const file = item.getAsFile();
    if (event.type === 'drop' && file?.name.endsWith('.json')) this.open(file);
  }
}
