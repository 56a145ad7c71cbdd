import { WebGL2UnavailableError } from '@drift/render';
import { type Files, filesByName, readDrop } from './page/dropped-files.js';
import { byId, showStatus } from './page/panel.js';
import { Playground, type Role } from './page/playground.js';

function start(): void {
  const canvas = byId<HTMLCanvasElement>('view');
  const playground = new Playground(canvas, byId('stage'));
  const started = playground.load(['courtyard.glb', 'scout.glb']);
  // A drop replaces only one half, so the starter files must be there first.
  const open = async (files: Files | Promise<Files>, role?: Role): Promise<void> => {
    try {
      await playground.open((await Promise.all([files, started]))[0], role);
    } catch (error) {
      showStatus(`Cannot read the files: ${(error as Error).message}`, 'error');
    }
  };

  for (const type of ['dragenter', 'dragover']) {
    addEventListener(type, (event) => {
      event.preventDefault();
      byId('drop').hidden = false;
    });
  }
  byId('drop').ondragleave = () => {
    byId('drop').hidden = true;
  };
  addEventListener('drop', (event) => {
    event.preventDefault();
    byId('drop').hidden = true;
    if (event.dataTransfer) open(readDrop(event.dataTransfer));
    canvas.focus();
  });

  for (const role of ['level', 'character'] as const) {
    const picker = byId<HTMLInputElement>(`${role}-files`);
    byId(`open-${role}`).onclick = () => picker.click();
    picker.onchange = () => {
      open(filesByName(picker.files ?? []), role);
      // So that the same file can be picked again after a new export.
      picker.value = '';
      canvas.focus();
    };
  }

  const colliders = byId<HTMLInputElement>('colliders');
  colliders.onchange = () => {
    playground.view.showsColliders = colliders.checked;
  };
  // After a click on the panel, Space should jump and not press the control again.
  byId('panel').onclick = ({ detail, target }) => {
    if (detail > 0 && !(target instanceof HTMLSelectElement)) setTimeout(() => canvas.focus());
  };
  byId('clips').onpointerdown = () =>
    byId('clips').addEventListener('change', () => canvas.focus(), { once: true });
  byId<HTMLDetailsElement>('panel').open = matchMedia('(min-width: 700px)').matches;
  canvas.addEventListener('wheel', (event) => playground.zoom(1.1 ** Math.sign(event.deltaY)), {
    passive: true,
  });
}

try {
  start();
} catch (error) {
  if (!(error instanceof WebGL2UnavailableError)) throw error;
  showStatus(error.message, 'error');
}
