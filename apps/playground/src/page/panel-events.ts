import type { View } from '../view/view.js';
import { filesByName, readDrop } from './dropped-files.js';
import type { Importer } from './importer.js';
import { byId, showStatus } from './panel.js';

/** Hears drops and the panel's controls. There is no view until the page has loaded. */
export function connectPanel(importer: Importer, view: () => View | undefined): void {
  const stage = byId('stage');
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
    if (event.dataTransfer) importer.open(readDrop(event.dataTransfer));
    stage.focus();
  });

  for (const role of ['level', 'character'] as const) {
    const picker = byId<HTMLInputElement>(`${role}-files`);
    byId(`open-${role}`).onclick = () => picker.click();
    picker.onchange = () => {
      importer.open(filesByName(picker.files ?? []), role);
      // So that the same file can be picked again after a new export.
      picker.value = '';
      stage.focus();
    };
  }

  byId('dismiss').onclick = () => showStatus('');
  const colliders = byId<HTMLInputElement>('colliders');
  colliders.onchange = () => {
    view()?.showColliders(colliders.checked);
  };
  // After a click on the panel, Space should jump and not press the control again.
  byId('panel').onclick = ({ detail, target }) => {
    if (detail > 0 && !(target instanceof HTMLSelectElement)) setTimeout(() => stage.focus());
  };
  byId('clips').onpointerdown = () =>
    byId('clips').addEventListener('change', () => stage.focus(), { once: true });
  byId<HTMLDetailsElement>('panel').open = matchMedia('(min-width: 700px)').matches;
  stage.addEventListener('wheel', (event) => view()?.zoom(1.1 ** Math.sign(event.deltaY)), {
    passive: true,
  });
}
