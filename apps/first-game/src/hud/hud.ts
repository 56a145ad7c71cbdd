import './hud.css';
import { ORB_COUNT } from '../rules/arena.js';
import type { OrbRun } from '../rules/index.js';
import { Card, type CardContent } from './card.js';
import { element } from './element.js';
import { Scoreboard } from './scoreboard.js';

export interface HudButton {
  label: string;
  /** SVG path data, 24 units square, drawn as strokes. */
  icon: string;
  /** The key that does the same. */
  key?: string;
  /** Shows the icon alone, as every button does on a narrow screen. */
  compact?: boolean;
  onClick(): void;
}

const CONTROLS = { Move: ['W', 'A', 'S', 'D'], Jump: ['Space'], Pause: ['P'], Mute: ['M'] };

/** Everything over the canvas. It is plain HTML, so it stays sharp and screen readers can read it. */
export class Hud {
  private readonly root: HTMLElement;
  private readonly scoreboard: Scoreboard;
  private readonly buttons: HTMLElement;
  private readonly notices: HTMLElement;
  private readonly status: HTMLElement;
  private readonly result: Card;
  private readonly pause: Card;
  private readonly dialog: Card;
  private shownPhase: OrbRun['phase'] = 'playing';
  private shownRound = 0;
  private shownMayContinue = false;

  constructor(
    host: HTMLElement,
    private readonly onContinue: () => void,
  ) {
    const root = element('div', 'hud', host);
    this.root = root;
    const top = element('div', 'top', root);
    this.scoreboard = new Scoreboard(top);
    this.buttons = element('div', 'buttons', top);

    const title = element('div', 'title', root);
    element('div', 'logo', title, 'Orb Run');
    element('div', 'pill goal', title, `Gather ${ORB_COUNT} orbs before the clock runs out`);
    element('div', 'pill prompt move', title, 'Move to start');
    element('div', 'pill prompt click', title, 'Click to play');

    this.notices = element('div', 'notices', root);
    this.notices.ariaLive = 'polite';
    this.status = element('div', 'pill', this.notices);
    this.status.ariaLive = 'off';
    this.setStatus(null);

    const controls = element('div', 'pill controls', root);
    for (const [action, keys] of Object.entries(CONTROLS)) {
      for (const key of keys) element('kbd', '', controls, key);
      element('span', '', controls, action);
    }

    this.result = new Card(root, 'result');
    this.pause = new Card(root, 'pause');
    this.dialog = new Card(root, 'dialog');
  }

  update(world: OrbRun, seat: number): void {
    this.scoreboard.update(world, seat);
    if (world.phase !== this.shownPhase || world.round !== this.shownRound) {
      this.shownRound = world.round;
      this.shownPhase = world.phase;
      this.result.show(world.phase === 'playing' ? null : this.describeResult(world, seat));
      this.result.element.dataset.phase = world.phase;
    }
    if (world.mayContinue !== this.shownMayContinue) {
      this.shownMayContinue = world.mayContinue;
      this.result.element.classList.toggle('ready', world.mayContinue);
    }
  }

  addButton({ label, icon, key, compact, onClick }: HudButton): HTMLButtonElement {
    const button = element('button', 'pill tool', this.buttons);
    button.innerHTML = '<svg viewBox="0 0 24 24" aria-hidden="true"><path/></svg>';
    button.querySelector('path')?.setAttribute('d', icon);
    if (!compact) element('span', '', button, label);
    return Object.assign(button, {
      ariaLabel: label,
      title: key ? `${label} (${key})` : label,
      onclick: onClick,
    });
  }

  /** Shows `text` for a few seconds. */
  toast(text: string): void {
    const toast = element('div', 'pill toast', this.notices, text);
    toast.onanimationend = () => toast.remove();
  }

  /** Shows `text` until it is set to `null`. */
  setStatus(text: string | null): void {
    this.status.hidden = text === null;
    this.status.textContent = text;
  }

  showTitle(isShown: boolean): void {
    this.root.classList.toggle('waiting', isShown);
  }

  showPause(content: CardContent | null): void {
    this.pause.show(content);
  }

  /** A card above all the others, until it is set to `null`. */
  showDialog(content: CardContent | null): void {
    this.dialog.show(content);
  }

  private describeResult(world: OrbRun, seat: number): CardContent {
    const { phase, round, gathered, timeLeft, winner, scores } = world;
    const buttons = [{ label: phase === 'won' ? 'Next round' : 'Try again', onClick: this.onContinue }];
    if (phase === 'lost') {
      return { title: "Time's up", text: `${gathered} of ${ORB_COUNT} orbs gathered.`, buttons };
    }
    if (winner === null) return { title: "It's a tie", text: `${Math.max(...scores)} orbs each.`, buttons };
    const hadRivals = world.runners.some((runner, other) => runner && other !== winner);
    const text = hadRivals
      ? `${scores[winner]} of ${ORB_COUNT} orbs in round ${round}.`
      : `Round ${round}, with ${timeLeft.toFixed(1)} seconds to spare.`;
    return { title: winner === seat ? 'You win!' : `Player ${winner + 1} wins`, text, buttons };
  }
}
