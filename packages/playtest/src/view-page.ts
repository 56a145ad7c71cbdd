// Runs in the browser. `drift view` serves it with the playtest module and its view.
import { type PlayOptions, play } from '@drift/play';
import type { Playtest } from './playtest.js';
import { keyBindings } from './view/key-bindings.js';

type CreateView = PlayOptions['view'];

export async function showRecording(
  game: Playtest,
  viewModule: { default?: CreateView; createView?: CreateView },
): Promise<void> {
  document.title = `${game.name} · drift view`;
  const player = play({
    game,
    view(canvas, player) {
      const createView = viewModule.default ?? viewModule.createView;
      if (!createView) throw new Error(`${game.view} has neither a default export nor createView`);
      return createView(canvas, player);
    },
    bindings: keyBindings(game.inputs ?? game.actions),
    waitForInput: true,
    saves: false,
    online: false,
    inspector: { inBuild: true },
  });
  const response = await player.waitFor(fetch('/@drift-view/recording.json'));
  await player.inspect(await response.blob());
  if (response.headers.has('drift-mended')) player.notify('The recorded failure no longer happens');
}
