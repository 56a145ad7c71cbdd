// #region play
import { play } from '@drift/play';
import { Crates } from './crates.js';
import { createView } from './crates-view.js';

export default function mount(parent: HTMLElement): () => void {
  const player = play({
    game: { name: 'crates', version: '1', world: (setup) => new Crates(setup) },
    view: createView,
    parent,
    embedded: true,
    inspector: { inBuild: true },
  });
  return player.dispose;
}
// #endregion play
