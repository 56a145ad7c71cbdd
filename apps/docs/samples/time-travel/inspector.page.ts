import { ActionMap, InputSource } from '@drift/input';
import { hop } from '../start/hop.js';
import { createView } from './hop-view.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const actions = new ActionMap(new InputSource(canvas), {
  moveX: { negative: ['KeyA'], positive: ['KeyD'] },
  jump: { keys: ['Space'] },
});

// #region open
const { openInspector } = await import('@drift/inspector');
const inspector = openInspector({
  game: hop,
  canvas,
  createView,
  controls: () => actions.sample(),
  trail: ({ player }) => [player.x, player.y, player.z],
});
// #endregion open

export function acceptEdits(): void {
  // #region reload
  import.meta.hot?.accept('../start/hop.js', (edited) => edited && inspector.reload(edited.hop));
  import.meta.hot?.on('vite:error', ({ err }) => inspector.showError(err));
  // #endregion reload
}
