import { loadModel } from '@drift/gltf';
import { play } from '@drift/play';
import { Importer } from './page/importer.js';
import { byId, showPosition } from './page/panel.js';
import { connectPanel } from './page/panel-events.js';
import { START_PITCH, View } from './view/view.js';
import { buildLevel } from './world/level.js';
import { type Walkabout, walkabout } from './world/walkabout.js';

const starter = Promise.all([loadModel('courtyard.glb'), loadModel('scout.glb')]).then(
  ([courtyard, scout]) => ({
    level: buildLevel([courtyard]),
    scout,
  }),
);

const player = play({
  game: async () => walkabout((await starter).level),
  view: (canvas, { look }) => new View(canvas, look),
  hud: () => ({
    draw: ({ player: { x, y, z, radius, halfHeight } }: Walkabout) =>
      showPosition(x, y - radius - halfHeight, z),
  }),
  parent: byId('stage'),
  title: 'Drift playground',
  bindings: {
    move: {
      up: ['KeyW', 'ArrowUp'],
      down: ['KeyS', 'ArrowDown'],
      left: ['KeyA', 'ArrowLeft'],
      right: ['KeyD', 'ArrowRight'],
      stick: 'left',
    },
    jump: { keys: ['Space'], buttons: ['south'] },
    respawn: { keys: ['KeyR'], buttons: ['north'] },
  },
  touch: { stick: 'move', buttons: [{ action: 'jump', label: 'Jump' }] },
  look: { pitch: START_PITCH, minPitch: -1.4, maxPitch: 0.9 },
  waitForInput: false,
});

const started = player.ready.then(async () => {
  if (player.state.error !== null) return;
  const { level, scout } = await starter;
  importer.showLevel(level, ['courtyard.glb']);
  importer.showCharacter({ name: 'scout.glb', model: scout });
});
const importer = new Importer(player, started);
connectPanel(importer, () => player.view as View | undefined);
