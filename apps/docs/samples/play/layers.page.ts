import { type GameAudio, synthesize } from '@drift/audio';
import { type Layer, play } from '@drift/play';
import { type Hop, hop } from '../start/hop.js';
import { createView } from '../time-travel/hop-view.js';

// #region layers
function createHud(element: HTMLElement): Layer<Hop> {
  const score = element.appendChild(document.createElement('p'));
  score.style.cssText = 'margin: 12px var(--drift-toolbar-width) 0 12px; font: bold 24px system-ui';
  return {
    draw({ jumps }) {
      score.textContent = `${jumps} jumps`;
    },
  };
}

function createSounds(audio: GameAudio): Layer<Hop> {
  const blip = synthesize({ frequency: 660 });
  return { onEvent: () => audio.play(blip), reset: () => audio.stopAll('effects') };
}
// #endregion layers

// #region state
const player = play({ game: hop, view: createView, hud: createHud, sound: createSounds, ui: false });

const button = player.element.appendChild(document.createElement('button'));
button.style.cssText = 'position: absolute; top: 12px; right: 12px';
button.onclick = () => (player.state.menuOpen ? player.resume() : player.pause());
player.subscribe(({ status }) => {
  button.textContent = status === 'paused' ? 'Resume' : 'Pause';
});
// #endregion state
