import './hud.css';
import type { Layer, Player } from '@drift/play';
import type { OrbRun } from '../rules/index.js';
import { element } from './element.js';
import { describeResult } from './result.js';
import { Scoreboard } from './scoreboard.js';

// #region hud
/** The scoreboard and the result. They are plain HTML, so they stay sharp and screen readers can read them. */
export function createHud(layer: HTMLElement, { actions }: Player): Layer<OrbRun> {
  const root = element('div', 'orb-run', layer);
  const scoreboard = new Scoreboard(root);
  const card = Object.assign(element('div', 'result', root), { role: 'dialog', ariaLive: 'polite' });
  const [heading, text] = [element('div', 'heading', card), element('div', 'text', card)];
  const button = element('button', '', card);
  let phase = '';
  // The rules start the next round on a jump, so that it replays and works online.
  const jump = (): void => {
    actions.setButton('jump', true);
    actions.setButton('jump', false);
  };
  button.onclick = jump;
  button.onpointerdown = ({ isPrimary }) => isPrimary || jump(); // A second finger makes no click.

  return {
    draw(world, _alpha, _frameDt, seat = 0) {
      const hasChanged = scoreboard.update(world, seat);
      if (hasChanged || phase !== world.phase) {
        card.dataset.phase = phase = world.phase;
        card.hidden = world.phase === 'playing';
        const result = describeResult(world, seat);
        card.ariaLabel = heading.textContent = card.hidden ? '' : result.title;
        text.textContent = card.hidden ? '' : result.text;
        button.textContent = result.button;
      }
      if (button.disabled === world.mayContinue) button.disabled = !world.mayContinue;
    },
  };
}
// #endregion hud
