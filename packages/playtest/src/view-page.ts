// Runs in the browser. `drift view` bundles it with the playtest module and its view.
import { ActionMap, InputSource } from '@drift/input';
import { openInspector, type View } from '@drift/inspector';
import type { Playtest } from './playtest.js';
import { keyBindings } from './view/key-bindings.js';

type CreateView = (canvas: HTMLCanvasElement) => View;

export async function showRecording(
  game: Playtest,
  viewModule: { default?: CreateView; createView?: CreateView },
): Promise<void> {
  document.title = `${game.name} · drift view`;
  try {
    const createView = viewModule.default ?? viewModule.createView;
    if (!createView) throw new Error(`${game.view} has neither a default export nor createView`);
    const file = await (await fetch('recording.json')).blob();
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const actions = new ActionMap(new InputSource(canvas), keyBindings(game.inputs ?? game.actions));
    const inspector = openInspector({ game, canvas, createView, controls: () => actions.sample() });
    inspector.pause();
    await inspector.open(file);
  } catch (error) {
    document.body.textContent = String(error);
    throw error;
  }
}
